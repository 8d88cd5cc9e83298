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
import dev.jfortran.semantics.table.ConstantIntegers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The requirements on arguments that the table's notation does not express (F2018 16.9). */
final class IntrinsicChecks {
    private static final int LARGEST_CHARACTER = 255;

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
            if (!isMeaningful(row.dummy(i).keyword(), match.arguments().get(i))) {
                return false;
            }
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

    /** What has no value, or no known type, may only be asked about (F2018 C710, 16.9.144). */
    private boolean isMeaningful(String keyword, Expr argument) {
        String name = match.row().generic();
        boolean onlyAsks = match.row().form() == Signature.Form.INQUIRY
                || name.equals("null")
                || name.equals("c_loc")
                || keyword.equals("mold");
        return onlyAsks
                || (require(
                                !(argument instanceof Expr.NullPointer) || name.equals("c_funloc"),
                                keyword,
                                "an object, not NULL()")
                        && require(
                                !(Shapes.element(argument) instanceof DataType.AssumedType),
                                keyword,
                                "of known type, not TYPE(*)"));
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
            case "ishft" -> isWithin("shift", -bitSize(), bitSize());
            case "ishftc" -> checkRotation();
            case "dshiftl", "dshiftr" -> isWithin("shift", 0, bitSize());
            case "mvbits" ->
                isWithin("frompos", 0, bitSize()) && isWithin("len", 0, bitSize()) && isWithin("topos", 0, bitSize());
            case "char" -> match.has("kind") || isWithin("i", Byte.MIN_VALUE, LARGEST_CHARACTER);
            case "merge" -> checkSameLength("fsource");
            case "pack" -> checkSameLength("vector");
            case "unpack" -> checkSameLength("field");
            case "reshape" -> checkSameLength("pad") && checkOrder(match.get("order"));
            case "transfer" -> checkTransfer();
            case "random_seed" -> checkOneOf(List.of("size", "put", "get"));
            case "shifta", "shiftl", "shiftr" -> isWithin("shift", 0, bitSize());
            case "repeat" -> isWithin("ncopies", 0, Long.MAX_VALUE);
            case "ichar", "iachar" ->
                require(Math.abs(Shapes.length(match.first().type())) == 1, "c", "of length 1");
            case "cshift", "eoshift" ->
                checkShift("shift") && checkShift("boundary") && checkBoundary() && checkSameLength("boundary");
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
            case "c_f_pointer" ->
                require(!DataTypes.isPolymorphic(match.get("fptr").type()), "fptr", "a pointer that is not polymorphic")
                        && checkShapeOfPointer(Shapes.rank(match.get("fptr")));
            case "mod", "modulo" -> checkDivisor(match.get("p"));
            case "reduce", "co_reduce" -> checkOperation();
            default -> true;
        };
    }

    private long bitSize() {
        return (long) Byte.SIZE * DataTypes.kind(match.first().type());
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
        Long dim = match.has("dim") ? context.folder().integer(match.get("dim")) : Long.valueOf(1);
        List<Long> lines = match.shapeWithout(dim);
        Expr argument = match.get(keyword);
        boolean fits = Shapes.rank(argument) == 0
                || (!lines.isEmpty() && Shapes.conform(lines, Shapes.extents(argument)) != null);
        return require(fits, keyword, "a scalar, or of the shape of 'array' without dimension 'dim'");
    }

    /** An optional dummy argument may turn out to be absent. */
    private boolean checkOneOf(List<String> keywords) {
        List<String> given = new ArrayList<>(keywords);
        given.removeIf(keyword -> !match.has(keyword) || designators.isOptional(match.get(keyword)));
        return given.size() < 2 || require(false, given.get(1), "the only argument");
    }

    private boolean checkRotation() {
        Long size = context.folder().integer(match.get("size"));
        long limit = size == null ? bitSize() : size;
        return isWithin("size", 1, bitSize()) && isWithin("shift", -limit, limit);
    }

    private boolean checkSameLength(String keyword) {
        long first = Shapes.length(match.first().type());
        long other = Shapes.length(match.get(keyword).type());
        return require(first < 0 || other < 0 || first == other, keyword, "of the length of the first argument");
    }

    private boolean checkOrder(Expr order) {
        List<Long> rank = Shapes.extents(match.get("shape"));
        List<Long> dimensions = context.folder().integers(order);
        boolean isPermutation = true;
        for (long dim = 1; dimensions != null && dim <= dimensions.size(); dim++) {
            isPermutation &= dimensions.contains(dim);
        }
        return require(
                isPermutation && Shapes.conform(rank, Shapes.extents(order)) != null,
                "order",
                "a permutation of the result's dimensions");
    }

    private boolean checkTransfer() {
        Expr mold = match.get("mold");
        boolean cannotHoldSource = !match.has("size")
                && Shapes.rank(mold) != 0
                && context.folder().sizeOf(Shapes.element(mold)) == 0
                && context.folder().sizeOf(match.first().type()) > 0;
        return require(!cannotHoldSource, "mold", "of a storage size above zero")
                && isWithin("size", 0, Long.MAX_VALUE);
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
                && require(Shapes.rank(to) == Shapes.rank(from), "to", "of the rank of 'from'")
                && require(!designators.isWithin(to, from), "to", "neither 'from' nor a part of it");
    }

    /** Only a warning: the reference may never be executed. */
    private boolean checkDivisor(Expr divisor) {
        if (!(match.first() instanceof Expr.Literal) && Objects.equals(ConstantIntegers.valueOf(divisor), 0L)) {
            context.diagnostics()
                    .warning(
                            divisor.range(),
                            IntrinsicMessage.ZERO_DIVISOR,
                            match.row().name());
        }
        return true;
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
