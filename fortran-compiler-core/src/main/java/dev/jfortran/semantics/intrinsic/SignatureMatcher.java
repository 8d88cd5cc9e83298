package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.CallMessage;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.call.Correspondence;
import dev.jfortran.semantics.call.Mismatch;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the row of the table that suits the arguments of one reference. */
final class SignatureMatcher {
    private final Context context;
    private final long range;
    private final List<Actual> actuals;

    /** Why the rows that came nearest failed, and how many of their dummies were satisfied. */
    private @Nullable Mismatch nearest;

    private int progress = Integer.MIN_VALUE;
    /** The types that those rows wanted in place of the one that they were given. */
    private final Set<String> wantedTypes = new LinkedHashSet<>();

    SignatureMatcher(Context context, long range, List<Actual> actuals) {
        this.context = context;
        this.range = range;
        this.actuals = actuals;
    }

    @Nullable
    Match match(String name, boolean isFunction) {
        for (Signature row : IntrinsicTable.rows(name)) {
            Match match = row.isFunction() == isFunction ? match(row) : null;
            if (match != null) {
                return match;
            }
        }
        return null;
    }

    /** Why nothing matched; null if the name has no row of the right kind at all. */
    @Nullable
    Mismatch mismatch() {
        return nearest;
    }

    private @Nullable Match match(Signature row) {
        List<String> keywords = new ArrayList<>();
        for (int i = 0, count = dummyCount(row); i < count; i++) {
            keywords.add(row.dummy(i).keyword());
        }
        Correspondence pairs = Correspondence.of(row.name(), keywords, actuals);
        Mismatch unpaired = pairs.mismatch();
        if (unpaired != null) {
            fail(-1, unpaired);
            return null;
        }
        Match match = new Match(range, row, pairs.arguments());
        for (int i = 0; i < keywords.size(); i++) {
            if (!accepts(match, i)) {
                return null;
            }
        }
        return match;
    }

    /** The keywords of MAX and MIN may skip some of A3, A4 and so on. */
    private int dummyCount(Signature row) {
        int count = row.dummies().size();
        if (row.variadic()) {
            boolean named =
                    !actuals.isEmpty() && actuals.get(actuals.size() - 1).keyword() != null;
            count = Math.max(count, actuals.size()) + (named ? Byte.MAX_VALUE : 0);
        }
        return count;
    }

    private void fail(int satisfied, Mismatch mismatch) {
        if (satisfied > progress) {
            progress = satisfied;
            nearest = mismatch;
            wantedTypes.clear();
        }
    }

    private boolean accepts(Match match, int position) {
        Signature.Dummy dummy = match.row().dummy(position);
        Expr actual = match.arguments().get(position);
        String name = match.row().name();
        // A row that accepts an argument's type has come nearer than one that does not.
        int satisfied = 2 * position;
        if (actual instanceof Expr.Absent) {
            if (!dummy.optional()) {
                fail(satisfied, Mismatch.of(range, CallMessage.MISSING_ARGUMENT, dummy.keyword(), name));
            }
            return dummy.optional();
        }
        if (!hasType(match, dummy.type(), actual)) {
            failOnType(match, dummy, actual, satisfied);
            return false;
        }
        String unmet = unmetRequirement(match, dummy, actual);
        if (unmet != null) {
            fail(
                    satisfied + 1,
                    Mismatch.of(actual.range(), CallMessage.ARGUMENT_MUST_BE, dummy.keyword(), name, unmet));
        }
        return unmet == null;
    }

    private void failOnType(Match match, Signature.Dummy dummy, Expr actual, int satisfied) {
        if (satisfied < progress) {
            return;
        }
        if (satisfied > progress) {
            wantedTypes.clear();
        }
        progress = satisfied;
        wantedTypes.addAll(describe(match, dummy.type()));
        nearest = Mismatch.of(
                actual.range(),
                CallMessage.ARGUMENT_TYPE,
                dummy.keyword(),
                match.row().name(),
                String.join(" or ", withoutSymbolic(wantedTypes)),
                DataTypes.describe(Shapes.element(actual)));
    }

    /** Few programs have symbolic expressions, so they are only named where nothing else will do. */
    private static List<String> withoutSymbolic(Collection<String> types) {
        List<String> named = new ArrayList<>(types);
        if (named.size() > 1) {
            named.remove(DataTypes.describe(new DataType.SymbolicType()));
        }
        return named;
    }

    private static Signature.TypePattern partner(Match match, Signature.TypePattern pattern) {
        return match.row().dummy(match.row().position(pattern.detail())).type();
    }

    private List<String> describe(Match match, Signature.TypePattern pattern) {
        if (pattern.basis() == Signature.Basis.SAME) {
            return List.of(DataTypes.describe(Shapes.element(match.get(pattern.detail()))));
        } else if (pattern.basis() == Signature.Basis.PROMOTED) {
            return describe(match, partner(match, pattern));
        } else if (pattern.categories().containsAll(List.of(Category.DERIVED, Category.SYMBOLIC))) {
            return List.of("a data object");
        }
        List<String> types = new ArrayList<>();
        for (Category category : pattern.categories()) {
            if (category == Category.SYMBOLIC) {
                types.add(DataTypes.describe(new DataType.SymbolicType()));
            } else if (category == Category.DERIVED) {
                types.add(pattern.detail().isEmpty() ? "of derived type" : "type(" + pattern.detail() + ")");
            } else {
                types.add(
                        pattern.detail().isEmpty()
                                ? category.spelling()
                                : category.spelling() + "(" + ResultTypes.kind(context, category, pattern.detail())
                                        + ")");
            }
        }
        return types;
    }

    private boolean hasType(Match match, Signature.TypePattern pattern, Expr actual) {
        if (pattern.basis() == Signature.Basis.SAME) {
            return context.types().sameType(match.get(pattern.detail()).type(), actual.type());
        } else if (pattern.basis() == Signature.Basis.PROMOTED) {
            return hasType(match, partner(match, pattern), actual);
        }
        Category category = Category.of(actual);
        if (category == Category.BOZ) {
            return pattern.categories().contains(Category.INTEGER);
        } else if (category == Category.NONE) {
            return pattern.categories().contains(Category.PROCEDURE) && actual != match.first();
        } else if (!pattern.categories().contains(category) || pattern.detail().isEmpty()) {
            return pattern.categories().contains(category);
        } else if (Shapes.element(actual) instanceof DataType.DerivedType derived) {
            return derived.definition().sourceName().equals(pattern.detail())
                    && !derived.definition().intrinsicModuleName().isEmpty();
        }
        return category != Category.DERIVED
                && DataTypes.kind(actual.type()) == ResultTypes.kind(context, category, pattern.detail());
    }

    private @Nullable String unmetRequirement(Match match, Signature.Dummy dummy, Expr actual) {
        Designators designators = context.designators();
        if (!hasRank(dummy.rank(), actual, match.first())) {
            return dummy.rank().description;
        }
        if (designators.isAssumedSize(actual)
                && dummy.rank() != Signature.Rank.ANY
                && dummy.rank() != Signature.Rank.ANY_ARRAY) {
            return "of known shape, not an assumed-size array";
        }
        for (Signature.Requirement requirement : dummy.requirements()) {
            String unmet = switch (requirement) {
                case ALLOCATABLE -> designators.isAllocatable(actual) ? null : "allocatable";
                case POINTER -> designators.isPointer(actual) ? null : "a pointer";
                case TARGET -> designators.isTarget(actual) ? null : "a pointer or a target";
                case OPTIONAL -> designators.isOptional(actual) ? null : "an optional dummy argument";
                case COARRAY -> designators.corank(actual) > 0 ? null : "a coarray";
                case OUT -> null;
            };
            if (unmet != null) {
                return unmet;
            }
        }
        return null;
    }

    private static boolean hasRank(Signature.Rank wanted, Expr actual, Expr first) {
        int rank = Shapes.rank(actual);
        return switch (wanted) {
            case SCALAR -> rank == 0;
            case VECTOR -> rank == 1;
            case MATRIX -> rank == 2;
            case ARRAY -> rank > 0;
            case KNOWN -> rank >= 0;
            case CONFORMING -> rank >= 0 && Shapes.conform(Shapes.extents(first), Shapes.extents(actual)) != null;
            case ANY_ARRAY -> rank != 0;
            case ANY -> true;
        };
    }
}
