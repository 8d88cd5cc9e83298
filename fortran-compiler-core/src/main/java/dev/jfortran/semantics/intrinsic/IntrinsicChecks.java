package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.call.Definability;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.util.List;
import java.util.Set;

/** The requirements on arguments that the table's notation does not express (F2018 16.9). */
final class IntrinsicChecks {
    private final Context context;
    private final Match match;
    private final Designators designators;

    IntrinsicChecks(Context context, Match match) {
        this.context = context;
        this.match = match;
        this.designators = context.designators();
    }

    /** Whether the reference is free of errors. */
    boolean check() {
        Signature row = match.row();
        for (int i = 0; i < row.dummies().size(); i++) {
            Set<Signature.Requirement> requirements = row.dummy(i).requirements();
            if (requirements.contains(Signature.Requirement.OUT)
                    && !(match.arguments().get(i) instanceof Expr.Absent)) {
                new Definability(context)
                        .checkArgument(
                                match.arguments().get(i),
                                row.dummy(i).keyword(),
                                row.name(),
                                requirements.contains(Signature.Requirement.POINTER));
            }
        }
        return (!match.has("dim") || checkDim()) && checkOwnRules();
    }

    private boolean require(boolean met, String keyword, String requirement) {
        return match.require(context, met, keyword, requirement);
    }

    private boolean checkDim() {
        int rank = Shapes.rank(match.first());
        int limit = switch (match.row().generic()) {
            case "spread" -> rank + 1;
            case "lcobound", "ucobound", "this_image" -> designators.corank(match.first());
            default -> rank < 0 ? Shapes.MAX_RANK : rank;
        };
        Long dim = context.folder().integer(match.get("dim"));
        if (dim != null && (dim < 1 || dim > limit)) {
            context.error(
                    match.get("dim").range(),
                    IntrinsicMessage.NO_SUCH_DIMENSION,
                    match.row().name(),
                    limit,
                    dim);
            return false;
        }
        return true;
    }

    private boolean checkOwnRules() {
        return switch (match.row().generic()) {
            case "size", "shape", "ubound", "c_sizeof" -> checkLastExtent();
            case "associated" -> checkAssociated(match.get("target"));
            case "btest", "ibclr", "ibset" -> isWithin("pos", 0, bitSize() - 1);
            case "ibits" -> isWithin("pos", 0, bitSize()) && isWithin("len", 0, bitSize());
            case "ishft", "ishftc" -> isWithin("shift", -bitSize(), bitSize());
            case "shifta", "shiftl", "shiftr" -> isWithin("shift", 0, bitSize());
            case "repeat" -> isWithin("ncopies", 0, Long.MAX_VALUE);
            case "ichar", "iachar" ->
                require(Math.abs(Shapes.length(match.first().type())) == 1, "c", "of length 1");
            case "cshift", "eoshift" -> checkShift("shift") && checkShift("boundary") && checkBoundary();
            case "dot_product" ->
                require(
                        Shapes.conform(Shapes.extents(match.first()), Shapes.extents(match.get("vector_b"))) != null,
                        "vector_b",
                        "of the size of 'vector_a'");
            case "findloc" ->
                require(isComparable(match.first(), match.get("value")), "value", "comparable with 'array'");
            case "move_alloc" -> checkMoveAlloc(match.first(), match.get("to"));
            case "null" ->
                require(
                        !match.has("mold")
                                || designators.isPointer(match.first())
                                || designators.isAllocatable(match.first()),
                        "mold",
                        "a pointer or allocatable");
            case "c_f_pointer" -> checkShapeOfPointer(Shapes.rank(match.get("fptr")));
            case "reduce", "co_reduce" -> checkOperation();
            default -> true;
        };
    }

    private long bitSize() {
        return Category.of(match.first()) == Category.BOZ
                ? Byte.MAX_VALUE + 1
                : (long) Byte.SIZE * DataTypes.kind(match.first().type());
    }

    private boolean isWithin(String keyword, long least, long most) {
        Long value = context.folder().integer(match.get(keyword));
        if (value != null && (value < least || value > most)) {
            context.error(
                    match.get(keyword).range(),
                    IntrinsicMessage.OUT_OF_RANGE,
                    keyword,
                    match.row().name(),
                    least,
                    most,
                    value);
            return false;
        }
        return true;
    }

    private boolean checkLastExtent() {
        if (!designators.isAssumedSize(match.first())) {
            return true;
        }
        Long dim = context.folder().integer(match.get("dim"));
        if (!match.has("dim") || (dim != null && dim == Shapes.rank(match.first()))) {
            context.error(
                    match.range(), IntrinsicMessage.ASSUMED_SIZE, match.row().name());
            return false;
        }
        return true;
    }

    private boolean checkAssociated(Expr target) {
        if (Category.of(target) == Category.NONE) {
            return true;
        }
        Expr pointer = match.first();
        if (Category.of(pointer) == Category.PROCEDURE) {
            return require(Category.of(target) == Category.PROCEDURE, "target", "a procedure");
        }
        boolean related = context.types().isTypeCompatible(pointer.type(), target.type())
                || context.types().isTypeCompatible(target.type(), pointer.type());
        return require(designators.isTarget(target), "target", "a pointer or a target")
                && require(related, "target", "of the type of 'pointer'")
                && require(
                        Shapes.rank(pointer) < 0 || Shapes.rank(pointer) == Shapes.rank(target),
                        "target",
                        "of the rank of 'pointer'");
    }

    private boolean checkShift(String keyword) {
        int rank = Shapes.rank(match.get(keyword));
        return require(
                rank == 0 || rank == Shapes.rank(match.first()) - 1,
                keyword,
                "a scalar, or of one rank less than 'array'");
    }

    private boolean checkBoundary() {
        boolean needed = match.row().generic().equals("eoshift")
                && !Category.of(match.first()).isIntrinsic();
        return require(!needed || match.has("boundary"), "boundary", "given for an array of derived type");
    }

    private boolean isComparable(Expr a, Expr b) {
        Category category = Category.of(a);
        if (category == Category.CHARACTER) {
            return context.types().sameType(a.type(), b.type());
        }
        return category.isNumeric() ? Category.of(b).isNumeric() : Category.of(b) == category;
    }

    private boolean checkMoveAlloc(Expr from, Expr to) {
        return require(context.types().isTypeCompatible(to.type(), from.type()), "to", "type compatible with 'from'")
                && require(
                        DataTypes.isPolymorphic(to.type()) || !DataTypes.isPolymorphic(from.type()),
                        "to",
                        "polymorphic, as 'from' is")
                && require(Shapes.rank(to) == Shapes.rank(from), "to", "of the rank of 'from'");
    }

    private boolean checkShapeOfPointer(int rank) {
        if (rank == 0) {
            return require(!match.has("shape"), "shape", "absent for a scalar pointer");
        }
        return require(match.has("shape"), "shape", "given for an array pointer")
                && require(
                        Shapes.conform(List.of((long) rank), Shapes.extents(match.get("shape"))) != null,
                        "shape",
                        "of a size that is the rank of 'fptr'");
    }

    private boolean checkOperation() {
        DataType.ProcedureType operation =
                (DataType.ProcedureType) match.get("operation").type();
        SymbolRef signature = operation.signature();
        DataType result = operation.result();
        return require(
                signature != null
                        && result != null
                        && context.types().sameType(result, match.first().type())
                        && context.symbols().procedure(signature).dummies().size() == 2,
                "operation",
                "a function of two arguments, with a result of the type of the first argument");
    }
}
