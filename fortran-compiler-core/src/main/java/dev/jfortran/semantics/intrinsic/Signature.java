package dev.jfortran.semantics.intrinsic;

import dev.jfortran.semantics.query.Category;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row of the intrinsic table.
 *
 * @param generic the name that the reference has in ASR
 * @param variadic whether the last dummy repeats, as A3, A4 and so on
 * @param result null for a subroutine
 * @param family the name of the file that holds the row
 */
record Signature(
        String name,
        String generic,
        Form form,
        List<Dummy> dummies,
        boolean variadic,
        @Nullable Result result,
        String family) {
    /** The class of a procedure (F2018 16.1). */
    enum Form {
        ELEMENTAL,
        INQUIRY,
        TRANSFORMATIONAL,
        FUNCTION,
        ELEMENTAL_SUBROUTINE,
        PURE_SUBROUTINE,
        SUBROUTINE;

        boolean isElemental() {
            return this == ELEMENTAL || this == ELEMENTAL_SUBROUTINE;
        }

        boolean isPure() {
            return this != FUNCTION && this != SUBROUTINE;
        }
    }

    /** The ranks that an argument may have. */
    enum Rank {
        SCALAR("0", "a scalar"),
        VECTOR("1", "an array of rank 1"),
        MATRIX("2", "an array of rank 2"),
        ARRAY("+", "an array of known rank"),
        KNOWN("*", "of known rank"),
        CONFORMING("~", "conformable with the first argument"),
        /** This and the next also admit an assumed rank or size. */
        ANY_ARRAY("+..", "an array"),
        ANY("..", "of any rank");

        final String notation;
        final String description;

        Rank(String notation, String description) {
            this.notation = notation;
            this.description = description;
        }
    }

    /** What else an argument must be. */
    enum Requirement {
        OUT,
        ALLOCATABLE,
        POINTER,
        TARGET,
        OPTIONAL,
        COARRAY
    }

    /** How the result's shape follows from the arguments. */
    enum Shape {
        /** A scalar, or the shape of an elemental function's arguments. */
        PLAIN,
        FIRST,
        REDUCED,
        LOCATION,
        BOUNDS,
        COBOUNDS,
        OWN
    }

    /** How a type is stated. */
    enum Basis {
        /** By categories, and perhaps a kind or a derived type's name. */
        CATEGORIES,
        /** It has the type and kind of another argument. */
        SAME,
        /** It is drawn from the same categories as another argument, and both are converted to their common type. */
        PROMOTED,
        COMMON,
        OWN
    }

    /** @param detail the other argument's keyword, or what stands in parentheses after the categories */
    record TypePattern(Basis basis, List<Category> categories, String detail) {}

    record Dummy(String keyword, boolean optional, TypePattern type, Rank rank, Set<Requirement> requirements) {}

    record Result(TypePattern type, Shape shape) {}

    boolean isFunction() {
        return result != null;
    }

    /** The position of a dummy, or -1. */
    int position(String keyword) {
        for (int i = 0; i < dummies.size(); i++) {
            if (dummies.get(i).keyword().equals(keyword)) {
                return i;
            }
        }
        return -1;
    }

    /** The dummy at a position, which for a variadic procedure may lie beyond the last. */
    Dummy dummy(int position) {
        if (position < dummies.size()) {
            return dummies.get(position);
        }
        Dummy last = dummies.get(dummies.size() - 1);
        return new Dummy("a" + (position + 1), true, last.type(), last.rank(), last.requirements());
    }
}
