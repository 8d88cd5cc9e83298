package dev.jfortran.codegen.symbolic;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ForeignType;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.emit.TypeHelper;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.List;

/**
 * Handles SymEngine's {@code basic}, which is one counted pointer. It is null after {@code basic_new_stack}, so zeros
 * in static storage are a {@code basic} with no value, and moving the bytes moves the expression.
 */
final class Basics implements ForeignType {
    static final Element ELEMENT = Element.of(new DataType.SymbolicType());

    @Override
    public void apply(Context c, TypeHelper helper, List<Value> arguments) {
        Builder b = c.builder();
        Value object = arguments.get(0);
        switch (helper) {
            case INITIALIZE -> SymEngine.BASIC_NEW_STACK.run(c, object);
            case ASSIGN -> SymEngine.BASIC_ASSIGN.run(c, object, arguments.get(1));
            case DUPLICATE -> {
                Place borrowed = Temporaries.scalar(c, ELEMENT);
                b.copy(borrowed.address(), object, c.sizeOf(ELEMENT));
                SymEngine.BASIC_NEW_STACK.run(c, object);
                SymEngine.BASIC_ASSIGN.run(c, object, borrowed.address());
            }
            case RELEASE, DESTROY -> {
                SymEngine.BASIC_FREE_STACK.run(c, object);
                // What has been destroyed may be assigned to, as an unallocated component may.
                b.fill(object, b.constant(IntegerType.I8, 0), c.sizeOf(ELEMENT));
            }
            case DESTROY_ARRAY, REINITIALIZE, SETTLE ->
                throw new IllegalArgumentException(helper + " is for derived types alone");
        }
    }

    @Override
    public Place text(Context c, Place value) {
        Builder b = c.builder();
        Value text = SymEngine.BASIC_STR.get(c, defined(c, value));
        c.failIf(b.isNull(text), "SymEngine: basic_str failed");
        c.cleanups().add(() -> SymEngine.BASIC_STR_FREE.run(c, text));
        Value length = b.call("strlen", List.of(IntegerType.I64), List.of(text)).get(0);
        return new Place(Element.character(new DataType.CharacterType(1, -1), length), text);
    }

    /** A new {@code basic}, which is freed when the innermost cleanup scope ends. */
    static Place temporary(Context c) {
        Place basic = Temporaries.scalar(c, ELEMENT);
        Lifetimes.initialize(c, basic);
        Lifetimes.releaseLater(c, basic);
        return basic;
    }

    /** The address of an operand, after a check that it has a value; SymEngine would crash. */
    static Value defined(Context c, Place basic) {
        Builder b = c.builder();
        c.failIf(
                b.isNull(b.load(RefType.BYTES, basic.address())),
                "a symbolic expression is used before it has a value");
        return basic.address();
    }
}
