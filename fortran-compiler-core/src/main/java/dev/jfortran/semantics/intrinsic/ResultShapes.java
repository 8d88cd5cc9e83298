package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The extents of an intrinsic function's result, as far as they are constant. They are null after an error. */
final class ResultShapes {
    private final Context context;
    private final Match match;

    ResultShapes(Context context, Match match) {
        this.context = context;
        this.match = match;
    }

    @Nullable
    List<Long> of(Signature.Shape shape) {
        return switch (shape) {
            case PLAIN -> List.of();
            case FIRST -> Shapes.extents(match.first());
            case REDUCED -> match.has("dim") ? withoutDim() : List.of();
            case LOCATION -> match.has("dim") ? withoutDim() : List.of((long) Shapes.rank(match.first()));
            case BOUNDS -> match.has("dim") ? List.of() : List.of((long) Shapes.rank(match.first()));
            case COBOUNDS ->
                match.has("dim")
                        ? List.of()
                        : List.of((long) context.designators().corank(match.first()));
            case OWN -> own();
        };
    }

    private @Nullable Long constant(String keyword) {
        return context.folder().integer(match.get(keyword));
    }

    /** The value of an argument that gives an extent. */
    private long extent(String keyword) {
        Long value = constant(keyword);
        return value == null ? Shapes.UNKNOWN : Math.max(0, value);
    }

    private List<Long> withoutDim() {
        return match.shapeWithout(constant("dim"));
    }

    private @Nullable List<Long> own() {
        List<Long> first = Shapes.extents(match.first());
        return switch (match.row().generic()) {
            case "bessel_jn", "bessel_yn" -> {
                Long from = constant("n1");
                Long to = constant("n2");
                yield List.of(from == null || to == null ? Shapes.UNKNOWN : Shapes.tripCount(from, to, 1));
            }
            case "matmul" -> matmul(first, Shapes.extents(match.get("matrix_b")));
            case "pack" -> match.has("vector") ? Shapes.extents(match.get("vector")) : Shapes.unknown(1);
            case "reshape" -> reshape(match.get("shape"));
            case "spread" -> spread(first);
            case "transfer" -> transfer();
            case "transpose" -> List.of(first.get(1), first.get(0));
            case "unpack" -> {
                List<Long> extents =
                        Shapes.conform(Shapes.extents(match.get("mask")), Shapes.extents(match.get("field")));
                match.require(context, extents != null, "field", "conformable with 'mask'");
                yield extents;
            }
            default -> Shapes.unknown(1);
        };
    }

    private @Nullable List<Long> matmul(List<Long> a, List<Long> b) {
        boolean fine = match.require(context, a.size() <= 2, "matrix_a", "of rank 1 or 2")
                && match.require(
                        context,
                        b.size() == 2 || (b.size() == 1 && a.size() == 2),
                        "matrix_b",
                        a.size() == 1 ? "of rank 2" : "of rank 1 or 2")
                && match.require(
                        context,
                        Shapes.conform(a.subList(a.size() - 1, a.size()), b.subList(0, 1)) != null,
                        "matrix_b",
                        "of as many rows as 'matrix_a' has columns");
        if (!fine) {
            return null;
        }
        List<Long> extents = Shapes.without(a, a.size() - 1);
        extents.addAll(Shapes.without(b, 0));
        return extents;
    }

    private @Nullable List<Long> reshape(Expr shape) {
        List<Long> extents = context.folder().integers(shape);
        long rank = extents != null ? extents.size() : Shapes.extents(shape).get(0);
        if (!match.require(
                context,
                rank >= 1 && rank <= Shapes.MAX_RANK,
                "shape",
                "of a constant size from 1 to " + Shapes.MAX_RANK)) {
            return null;
        }
        if (extents == null) {
            return knownItems(shape, (int) rank);
        }
        if (!match.require(context, Collections.min(extents) >= 0, "shape", "free of negative extents")) {
            return null;
        }
        long available = DataTypes.constantSize(match.first().type());
        long needed = DataTypes.constantSize(Shapes.shaped(Shapes.element(match.first()), extents));
        if (!match.has("pad") && available >= 0 && available < needed) {
            context.error(match.range(), IntrinsicMessage.TOO_FEW_ELEMENTS, needed, available);
            return null;
        }
        return extents;
    }

    /** The constant items of a shape such as {@code [3, n]}. */
    private List<Long> knownItems(Expr shape, int rank) {
        if (!(shape instanceof Expr.ArrayConstructor items)) {
            return Shapes.unknown(rank);
        }
        List<Long> extents = new ArrayList<>();
        for (Expr item : items.values()) {
            if (item instanceof Expr.ImpliedDo || Shapes.rank(item) != 0) {
                return Shapes.unknown(rank);
            }
            Long extent = context.folder().integer(item);
            extents.add(extent == null || extent < 0 ? Shapes.UNKNOWN : extent);
        }
        return extents;
    }

    private @Nullable List<Long> spread(List<Long> source) {
        if (!match.require(context, source.size() < Shapes.MAX_RANK, "source", "of a rank below " + Shapes.MAX_RANK)) {
            return null;
        }
        Long dim = constant("dim");
        if (dim == null) {
            return Shapes.unknown(source.size() + 1);
        }
        List<Long> extents = new ArrayList<>(source);
        extents.add(dim.intValue() - 1, extent("ncopies"));
        return extents;
    }

    private List<Long> transfer() {
        if (match.has("size")) {
            return List.of(extent("size"));
        }
        if (Shapes.rank(match.get("mold")) == 0) {
            return List.of();
        }
        long sourceSize = context.folder().sizeOf(match.first().type());
        long elementSize = context.folder().sizeOf(Shapes.element(match.get("mold")));
        return List.of(
                sourceSize < 0 || elementSize < 0 ? Shapes.UNKNOWN : Shapes.elementsToHold(sourceSize, elementSize));
    }
}
