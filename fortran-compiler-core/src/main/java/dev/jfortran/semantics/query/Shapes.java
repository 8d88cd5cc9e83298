package dev.jfortran.semantics.query;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shapes and lengths of expressions, as far as they are constant. */
public final class Shapes {
    /** An extent or a length that is not constant. */
    public static final long UNKNOWN = -1;

    public static final int MAX_RANK = 15;

    private Shapes() {}

    public static int rank(Expr expression) {
        return DataTypes.rank(expression.type());
    }

    public static List<Long> extents(Expr expression) {
        return DataTypes.extents(expression.type());
    }

    public static DataType element(Expr expression) {
        return DataTypes.element(expression.type());
    }

    /** The length of a character type, or of its elements; unknown for any other type. */
    public static long length(DataType type) {
        return DataTypes.element(type) instanceof DataType.CharacterType character ? character.length() : UNKNOWN;
    }

    /** An array type, or with no extents the element type. */
    public static DataType shaped(DataType element, List<Long> extents) {
        return extents.isEmpty() ? element : new DataType.ArrayType(element, extents);
    }

    public static DataType vector(DataType element, long extent) {
        return new DataType.ArrayType(element, List.of(extent));
    }

    public static List<Long> unknown(int rank) {
        return Collections.nCopies(rank, UNKNOWN);
    }

    /** The extents without those of one dimension, counted from 0. */
    public static List<Long> without(List<Long> extents, int dimension) {
        List<Long> rest = new ArrayList<>(extents);
        rest.remove(dimension);
        return rest;
    }

    /** The shape of an elemental operation on operands of two shapes, or null if they cannot conform. */
    public static @Nullable List<Long> conform(List<Long> left, List<Long> right) {
        if (left.isEmpty() || right.isEmpty()) {
            return left.isEmpty() ? right : left;
        }
        if (left.size() != right.size()) {
            return null;
        }
        List<Long> merged = new ArrayList<>(left.size());
        for (int i = 0; i < left.size(); i++) {
            long a = left.get(i);
            long b = right.get(i);
            if (a != b && a != UNKNOWN && b != UNKNOWN) {
                return null;
            }
            merged.add(Math.max(a, b));
        }
        return merged;
    }

    /** The number of values from {@code start} to {@code end} by a step that is not zero. */
    public static long tripCount(long start, long end, long step) {
        BigInteger stride = BigInteger.valueOf(step);
        BigInteger count = BigInteger.valueOf(end)
                .subtract(BigInteger.valueOf(start))
                .add(stride)
                .divide(stride);
        return count.max(BigInteger.ZERO)
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    /** How many elements of a size it takes to hold a number of bytes. */
    public static long elementsToHold(long bytes, long elementSize) {
        return elementSize == 0 ? 0 : -Math.floorDiv(-bytes, elementSize);
    }

    /** The type of a value that has one of two types, which agree in everything but length, extents and polymorphism. */
    public static DataType either(DataType a, DataType b) {
        DataType element = DataTypes.element(DataTypes.isPolymorphic(b) ? b : a);
        if (element instanceof DataType.CharacterType character && length(a) != length(b)) {
            element = character.withLength(UNKNOWN);
        }
        List<Long> extents = DataTypes.extents(a);
        return extents.equals(DataTypes.extents(b))
                ? DataTypes.withElement(a, element)
                : shaped(element, unknown(extents.size()));
    }

    /** A shape for a message, such as {@code [2,:]}. */
    public static String describe(List<Long> extents) {
        List<String> parts = new ArrayList<>();
        for (long extent : extents) {
            parts.add(extent == UNKNOWN ? ":" : Long.toString(extent));
        }
        return "[" + String.join(",", parts) + "]";
    }
}
