package dev.jfortran.codegen.io;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.DefinedTransfer;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.TypeRecords;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import org.jspecify.annotations.Nullable;

/**
 * A defined input/output procedure, as the runtime needs it.
 *
 * @param typeRecord the item's dynamic type, or the null address if the procedure's dummy is not polymorphic
 */
record DefinedProcedure(Value address, Value typeRecord) {

    /** The procedure that a statement has for items of a type, if any. It lasts until the cleanup scope ends. */
    static @Nullable DefinedProcedure find(Context c, StmtOp.InputOutput op, Element element) {
        for (DefinedTransfer transfer : op.definedTransfers()) {
            if (element.type() instanceof DataType.DerivedType type
                    && type.definition().equals(transfer.itemType())) {
                Symbol.Procedure procedure = c.symbols().procedure(transfer.procedure());
                boolean isPolymorphic = DataTypes.isPolymorphic(
                        c.symbols().variable(procedure.dummies().get(0)).type());
                Value typeRecord =
                        isPolymorphic ? TypeRecords.of(c, element) : c.builder().zero(RefType.BYTES);
                Integer slot = transfer.slot();
                return new DefinedProcedure(
                        slot == null ? addressOf(c, procedure) : TypeRecords.binding(c, typeRecord, slot), typeRecord);
            }
        }
        return null;
    }

    private static Value addressOf(Context c, Symbol.Procedure procedure) {
        Builder b = c.builder();
        boolean isInternal = procedure.form() == ProcedureForm.INTERNAL;
        Value code =
                b.addressOf(isInternal ? c.module().name(procedure) : c.module().use(procedure), ProcedureType.ADDRESS);
        Value frame = c.frame();
        if (!isInternal || frame == null) {
            return code;
        }
        Value stub = b.callValue(RuntimeEntry.STUB_ACQUIRE, code, frame);
        c.cleanups().add(() -> b.call(RuntimeEntry.STUB_RELEASE, stub));
        return stub;
    }
}
