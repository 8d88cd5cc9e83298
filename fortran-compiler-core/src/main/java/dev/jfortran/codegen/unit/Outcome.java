package dev.jfortran.codegen.unit;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.Symbol;
import dev.jfortran.codegen.call.Convention;
import dev.jfortran.codegen.call.Parameter;
import dev.jfortran.codegen.call.Passing;
import dev.jfortran.codegen.call.StructurePieces;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a subprogram leaves what it gives back.
 *
 * @param storage of the function result, or of the number of the alternate return; null if it has neither
 * @param length the length that the caller gave for a character result, or 0
 */
record Outcome(@Nullable Value storage, Value length) {
    /** Large enough for any result that is returned in registers. */
    private static final RecordType ANY_RESULT = new RecordType("", 32, 16);

    /** The caller's storage for the result, or new storage on the stack. */
    static Outcome of(Context c, Symbol.Procedure procedure, Convention convention, List<Value> values) {
        Builder b = c.builder();
        Parameter result = convention.result();
        if (result == null) {
            return procedure.traits().contains(ProcedureAttribute.ALTERNATE_RETURNS)
                    ? new Outcome(b.alloca(IntegerType.I32, ""), b.i64(0)).asAlternateReturn(c)
                    : new Outcome(null, b.i64(0));
        } else if (!result.isReturned()) {
            return new Outcome(values.get(0), result.hasLength() ? values.get(result.lengthPosition()) : b.i64(0));
        }
        return new Outcome(
                b.alloca(
                        c.type(result.dummy().type()),
                        requireNonNull(procedure.result()).sourceName()),
                b.i64(0));
    }

    /** As {@link #of}, for one of several entries, whose results of different types share storage. */
    static Outcome shared(Context c, Convention convention, List<Value> values) {
        Builder b = c.builder();
        Parameter result = convention.result();
        if (result == null || result.isReturned()) {
            return new Outcome(b.alloca(ANY_RESULT, ""), b.i64(0));
        }
        return new Outcome(values.get(0), result.hasLength() ? values.get(result.lengthPosition()) : b.i64(0));
    }

    /** Has RETURN statements write to the storage. */
    Outcome asAlternateReturn(Context c) {
        Value address = c.builder().cast(requireNonNull(storage), RefType.of(IntegerType.I32));
        c.builder().store(c.builder().i32(0), address);
        c.jumps().setAlternateReturn(address);
        return this;
    }

    /** Binds a result variable to the storage. */
    Entity bind(Context c, Symbol.Variable variable, boolean shared) {
        Shapes shape = Shapes.evaluate(c, (SymbolOp.Variable) c.module().declaration(variable.self()));
        if (variable.lengthForm() == LengthForm.ASSUMED) {
            shape = shape.withElement(Element.character(variable.type(), length));
        }
        Entity entity =
                shape.variableAt(c, variable, NamedVariables.declare(c, variable, requireNonNull(storage), shared));
        c.variables().bind(variable.self(), entity);
        return entity;
    }

    /** Returns from the function. */
    void leave(Context c, Convention convention) {
        Builder b = c.builder();
        List<Type> types = convention.signature().type().results();
        Parameter result = convention.result();
        if (types.isEmpty()) {
            b.returnValues(List.of());
        } else if (result != null && result.passing() == Passing.PIECES) {
            b.returnValues(StructurePieces.load(
                    c, new Place(c.fixedElement(result.dummy().type()), requireNonNull(storage)), types));
        } else {
            b.returnValues(List.of(b.load(types.get(0), requireNonNull(storage))));
        }
    }
}
