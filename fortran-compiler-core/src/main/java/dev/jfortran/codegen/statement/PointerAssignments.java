package dev.jfortran.codegen.statement;

import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.data.SizedComponents;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.DimensionOp;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import java.util.List;

/** Lowers pointer assignment, with new lower bounds or a new shape. */
public final class PointerAssignments {
    private PointerAssignments() {}

    public static void lower(Context c, StmtOp.PointerAssignment statement) {
        assign(c, (Indirect) c.lower(statement.target()), statement);
    }

    /** Points any pointer at the statement's target, as the statement would its own. */
    public static void assign(Context c, Indirect pointer, StmtOp.PointerAssignment statement) {
        List<DimensionOp> bounds = statement.bounds();
        if (statement.value() instanceof ExprOp.NullPointer) {
            Indirects.nullify(c, pointer);
            if (pointer.hasDeferredLength()) {
                // As with gfortran, a string with no target reads as an empty one.
                c.builder()
                        .boxSet(
                                pointer.storage(),
                                BoxField.ELEMENT_LENGTH,
                                c.builder().i64(0));
            }
            return;
        }
        if (SizedComponents.isScattered(c, statement.value())) {
            throw c.unsupported("a pointer to a component of an array whose size depends on a LEN parameter");
        }
        Entity value = c.lower(statement.value());
        if (bounds.isEmpty()) {
            Indirects.associate(c, pointer, value);
            return;
        }
        Builder b = c.builder();
        Shapes shape = Shapes.evaluate(c, pointer.element(), bounds);
        Entity data = Indirects.data(c, value);
        if (bounds.get(0).upper() == null) {
            Indirects.set(c, pointer, ((ArrayPlace) data).withLowerBounds(shape.lowerBounds()));
            return;
        }
        // The target of a remapping is contiguous, or of rank one with any stride.
        Value stride = data instanceof ArrayPlace array && array.rank() == 1
                ? b.stridesOf(array.view()).get(0)
                : c.sizeOf(data.element());
        Value view = b.contiguousView(ArrayEntities.address(c, data), shape.extents(), stride);
        Indirects.set(c, pointer, new ArrayPlace(data.element(), view, shape.lowerBounds(), false));
    }
}
