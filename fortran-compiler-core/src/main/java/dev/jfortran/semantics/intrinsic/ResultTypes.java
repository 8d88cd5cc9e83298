package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import org.jspecify.annotations.Nullable;

/** The type and the type parameters of an intrinsic function's result. */
final class ResultTypes {
    private static final int DATE_LENGTH = 24;

    private final Context context;
    private final Match match;

    ResultTypes(Context context, Match match) {
        this.context = context;
        this.match = match;
    }

    /** The kind that a row states as a number, as {@code double}, or as {@code default} or nothing. */
    static int kind(Context context, Category category, String notation) {
        return switch (notation) {
            case "", "default" -> category.defaultKind(context.scope().options());
            case "double" -> context.scope().options().doubleKind();
            default -> Integer.parseInt(notation);
        };
    }

    /** The scalar type; null after an error. */
    @Nullable
    DataType of(Signature.TypePattern pattern) {
        return switch (pattern.basis()) {
            case SAME, PROMOTED -> Shapes.element(match.get(pattern.detail()));
            case COMMON -> common();
            case OWN -> own();
            case CATEGORIES -> stated(pattern.categories().get(0), pattern.detail());
        };
    }

    /** Whether the argument at a position is one of those that are converted to a common type. */
    boolean isPromoted(int position) {
        Signature row = match.row();
        boolean any = row.dummies().size() > 1 && row.dummy(1).type().basis() == Signature.Basis.PROMOTED;
        return any
                && (position == 0 || row.dummy(position).type().basis() == Signature.Basis.PROMOTED)
                && !(match.arguments().get(position) instanceof Expr.Absent);
    }

    DataType common() {
        DataType common = null;
        for (int i = 0; i < match.arguments().size(); i++) {
            Expr argument = match.arguments().get(i);
            if (isPromoted(i) && Category.of(argument) != Category.BOZ) {
                common = common == null ? Shapes.element(argument) : TypeRelations.common(common, argument.type());
            }
        }
        return common == null ? context.defaultType(Category.INTEGER) : common;
    }

    private @Nullable DataType stated(Category category, String detail) {
        if (category == Category.SYMBOLIC) {
            return new DataType.SymbolicType();
        } else if (category == Category.DERIVED) {
            int separator = detail.indexOf("::");
            return new DataType.DerivedType(
                    SymbolRef.intrinsicModule(detail.substring(0, separator)).child(detail.substring(separator + 2)),
                    false);
        }
        if (!match.has("kind")) {
            return category.withKind(
                    match.has(detail) ? DataTypes.kind(match.get(detail).type()) : kind(context, category, detail));
        }
        Long kind = context.folder().integer(match.get("kind"));
        if (kind == null) {
            match.require(context, false, "kind", "a constant");
        } else if (!category.hasKind(kind)) {
            context.error(match.get("kind").range(), IntrinsicMessage.NO_SUCH_KIND, category.spelling(), kind);
        } else {
            return category.withKind(kind.intValue());
        }
        return null;
    }

    private DataType own() {
        return switch (match.row().name()) {
            case "max", "min" -> character(longest());
            case "merge" -> merged(Shapes.element(match.first()), Shapes.element(match.get("fsource")));
            case "repeat" -> character(repeated());
            case "complex" -> Category.COMPLEX.withKind(DataTypes.kind(common()));
            case "null" -> match.first().type();
            case "ctime", "fdate" -> new DataType.CharacterType(1, DATE_LENGTH);
            case "trim" -> character(Shapes.UNKNOWN);
            default -> new DataType.CharacterType(1, Shapes.UNKNOWN);
        };
    }

    private DataType character(long length) {
        return new DataType.CharacterType(DataTypes.kind(match.first().type()), length);
    }

    private DataType merged(DataType a, DataType b) {
        if (Category.of(a) == Category.CHARACTER) {
            return character(Shapes.length(a) < 0 ? Shapes.length(b) : Shapes.length(a));
        }
        return DataTypes.isPolymorphic(b) ? a : b;
    }

    private long longest() {
        long longest = 0;
        for (Expr argument : match.arguments()) {
            if (!(argument instanceof Expr.Absent)) {
                long length = Shapes.length(argument.type());
                if (length < 0 || context.designators().isOptional(argument)) {
                    return Shapes.UNKNOWN;
                }
                longest = Math.max(longest, length);
            }
        }
        return longest;
    }

    private long repeated() {
        long length = Shapes.length(match.first().type());
        Long copies = context.folder().integer(match.get("ncopies"));
        boolean known = length >= 0 && copies != null && copies >= 0 && Math.max(copies, length) <= Integer.MAX_VALUE;
        return known && copies != null ? length * copies : Shapes.UNKNOWN;
    }
}
