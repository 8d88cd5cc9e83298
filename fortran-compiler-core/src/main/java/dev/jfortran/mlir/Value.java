package dev.jfortran.mlir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An SSA value: the result of an operation or the argument of a block. */
public sealed class Value {
    private final Type type;
    private final @Nullable Operation definer;

    int number = -1;

    Value(Type type, @Nullable Operation definer) {
        this.type = type;
        this.definer = definer;
    }

    /** A class of its own, so that the far more numerous results need no field for their block. */
    static final class Argument extends Value {
        Block owner;

        Argument(Type type, Block owner) {
            super(type, null);
            this.owner = owner;
        }
    }

    public static List<Type> typesOf(List<Value> values) {
        Type[] types = new Type[values.size()];
        for (int i = 0; i < types.length; i++) {
            types[i] = values.get(i).type;
        }
        return List.of(types);
    }

    public Type type() {
        return type;
    }

    /** The operation that gives this value, or null for a block argument. */
    public @Nullable Operation definer() {
        return definer;
    }

    /** The operation that gives this value, if it is of that kind. */
    public @Nullable Operation definer(OpKind kind) {
        return definer != null && definer.kind() == kind ? definer : null;
    }

    /** The block in which this value is defined. */
    public Block block() {
        return definer != null ? definer.block() : ((Argument) this).owner;
    }

    /** A dense index for side tables, given by {@link IrModule#number}. */
    public int number() {
        return number;
    }
}
