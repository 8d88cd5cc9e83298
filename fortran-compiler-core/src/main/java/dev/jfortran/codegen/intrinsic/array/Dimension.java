package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import java.util.ArrayList;
import java.util.List;

/** A DIM argument, which picks from lists of indices or extents. All of it folds if DIM is constant. */
final class Dimension {
    private final Builder b;
    private final Value position;

    private Dimension(Builder b, Value position) {
        this.b = b;
        this.position = position;
    }

    /** The argument at a position of a call; the first dimension if it is absent. */
    static Dimension of(Invocation call, int argument, int rank) {
        Builder b = call.builder();
        Value dim = call.scalarOr(argument, b.i64(1));
        return new Dimension(b, call.choose(dim, rank, b::i64));
    }

    /** Whether it is known at compile time not to be the first. */
    boolean isOuter() {
        return Builder.constantValue(position).orElse(0) > 0;
    }

    /** Its own item. */
    Value item(List<Value> items) {
        Value item = items.get(0);
        for (int i = 1; i < items.size(); i++) {
            item = b.select(is(Comparison.EQ, i), items.get(i), item);
        }
        return item;
    }

    /** The items of the other dimensions. */
    List<Value> others(List<Value> items) {
        List<Value> others = new ArrayList<>();
        for (int i = 0; i < items.size() - 1; i++) {
            others.add(b.select(is(Comparison.GT, i), items.get(i), items.get(i + 1)));
        }
        return others;
    }

    /** The items of all dimensions, given those of the others and its own. */
    List<Value> join(List<Value> others, Value own) {
        List<Value> items = new ArrayList<>();
        for (int i = 0; i <= others.size(); i++) {
            Value item = i < others.size() ? b.select(is(Comparison.GT, i), others.get(i), own) : own;
            items.add(i > 0 ? b.select(is(Comparison.LT, i), others.get(i - 1), item) : item);
        }
        return items;
    }

    private Value is(Comparison relation, int dimension) {
        return b.compare(relation, position, dimension);
    }
}
