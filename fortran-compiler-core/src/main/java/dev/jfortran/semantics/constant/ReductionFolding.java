package dev.jfortran.semantics.constant;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.RelationalOperator;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFunctions;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reductions, locations, and the products of vectors and matrices. */
final class ReductionFolding {
    private final ConstantCall call;
    private final Value array;
    private final Operations operations;

    private ReductionFolding(ConstantCall call) {
        this.call = call;
        this.array = call.get(0);
        this.operations = call.operations();
        call.limits().checkSize(array.size());
    }

    static @Nullable Value fold(ConstantCall call) {
        return switch (call.name()) {
            case "all",
                    "any",
                    "count",
                    "iall",
                    "iany",
                    "iparity",
                    "maxval",
                    "minval",
                    "norm2",
                    "parity",
                    "product",
                    "sum" -> new ReductionFolding(call).reduce();
            case "maxloc", "minloc" -> new ReductionFolding(call).locate(1);
            case "findloc" -> new ReductionFolding(call).locate(2);
            case "dot_product", "matmul" -> new ReductionFolding(call).multiply(call.get(1));
            default -> null;
        };
    }

    private Lines lines(int dimPosition) {
        return call.has(dimPosition)
                ? Lines.along(array.extents(), call.within(dimPosition, 1, array.rank()))
                : Lines.whole(array.extents());
    }

    private boolean isSelected(int maskPosition, int index) {
        if (!call.has(maskPosition)) {
            return true;
        }
        Value mask = call.get(maskPosition);
        if (Shapes.conform(array.extents(), mask.extents()) == null) {
            throw call.badArgument();
        }
        return mask.at(index).isTrue();
    }

    private Value reduce() {
        Lines lines = lines(1);
        List<Constant> results = new ArrayList<>();
        for (int line = 0, count = call.limits().checkSize(lines.rest()); line < count; line++) {
            List<Value> items = new ArrayList<>();
            for (int position = 0; position < lines.length(); position++) {
                int index = lines.index(line, position);
                if (isSelected(2, index)) {
                    items.add(array.at(index));
                }
            }
            results.add(combine(items).constant());
        }
        return Value.array(call.name().equals("count") ? call.type() : array.element(), lines.rest(), results);
    }

    private Value combine(List<Value> items) {
        if (call.name().equals("norm2")) {
            List<Real> reals = items.stream().map(Value::real).toList();
            return Value.of(Operations.computed(call.name(), RealFunctions.norm(array.format(), reals)));
        }
        boolean isExtremum = call.name().endsWith("val");
        Value result = isExtremum && !items.isEmpty() ? items.get(0) : identity();
        for (Value item : items) {
            result = switch (call.name()) {
                case "sum" -> operations.arithmetic(ArithmeticOperator.ADD, result, item);
                case "product" -> operations.arithmetic(ArithmeticOperator.MULTIPLY, result, item);
                case "all" -> call.result(result.isTrue() && item.isTrue());
                case "any" -> call.result(result.isTrue() || item.isTrue());
                case "parity" -> call.result(result.isTrue() != item.isTrue());
                case "count" -> call.result(result.toLong() + (item.isTrue() ? 1 : 0));
                case "iall" -> Value.of(call.type(), result.integer().and(item.integer()));
                case "iany" -> Value.of(call.type(), result.integer().or(item.integer()));
                case "iparity" -> Value.of(call.type(), result.integer().xor(item.integer()));
                default -> isBetter(item, result, false) ? item : result;
            };
        }
        return result;
    }

    private Value identity() {
        return switch (call.name()) {
            case "product" -> operations.convert(Value.of(new DataType.IntegerType(1), 1), call.type());
            case "all" -> call.result(true);
            case "iall" -> call.result(-1);
            case "maxval", "minval" -> worst(call.name().equals("maxval"));
            default -> NumericFolding.zero(operations, call.type());
        };
    }

    private Value worst(boolean lowest) {
        if (array.category() == Category.REAL) {
            return Value.of(array.format().huge().withSign(lowest));
        }
        if (array.category() == Category.INTEGER) {
            BigInteger least =
                    BigInteger.ONE.shiftLeft(Byte.SIZE * array.kind() - 1).negate();
            return Value.of(call.type(), lowest ? least : least.not());
        }
        int[] text = new int[(int) Shapes.length(array.element())];
        Arrays.fill(text, lowest ? 0 : -1);
        return Value.ofText(array.kind(), text);
    }

    private boolean isBetter(Value item, Value best, boolean orEqual) {
        RelationalOperator operator =
                call.name().startsWith("max") ? RelationalOperator.GREATER : RelationalOperator.LESS;
        return (Operations.isNan(best) && !Operations.isNan(item))
                || Operations.compare(operator, item, best)
                || (orEqual && Operations.compare(RelationalOperator.EQUAL, item, best));
    }

    /** MASK and BACK follow DIM. */
    private Value locate(int dimPosition) {
        Lines lines = lines(dimPosition);
        List<Constant> results = new ArrayList<>();
        for (int line = 0, count = call.limits().checkSize(lines.rest()); line < count; line++) {
            int found = find(lines, line, dimPosition + 1, call.isTrue(dimPosition + 2));
            if (!call.has(dimPosition)) {
                return Value.ofIntegers(call.type(), subscripts(found));
            }
            results.add(call.result(found + 1L).constant());
        }
        return Value.array(call.type(), lines.rest(), results);
    }

    private int find(Lines lines, int line, int maskPosition, boolean back) {
        boolean byValue = call.name().equals("findloc");
        int found = -1;
        for (int position = 0; position < lines.length(); position++) {
            int index = lines.index(line, position);
            Value item = array.at(index);
            boolean wanted = byValue
                    ? (found < 0 || back) && Operations.compare(RelationalOperator.EQUAL, item, call.get(1))
                    : found < 0 || isBetter(item, array.at(lines.index(line, found)), back);
            found = wanted && isSelected(maskPosition, index) ? position : found;
        }
        return found;
    }

    private List<Long> subscripts(int index) {
        List<Long> subscripts = new ArrayList<>();
        long rest = index;
        for (long extent : array.extents()) {
            subscripts.add(index < 0 ? 0 : rest % extent + 1);
            rest /= Math.max(1, extent);
        }
        return subscripts;
    }

    private Value multiply(Value right) {
        long inner = right.extents().get(0);
        if (array.extents().get(array.rank() - 1) != inner) {
            throw new FoldException(
                    FoldMessage.SHAPES_DIFFER, Shapes.describe(array.extents()), Shapes.describe(right.extents()));
        }
        List<Long> extents = Shapes.without(array.extents(), array.rank() - 1);
        long rows = Value.sizeOf(extents);
        extents.addAll(Shapes.without(right.extents(), 0));
        int size = call.limits().checkSize(extents);
        call.limits().checkSize(size * inner);
        List<Constant> results = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Value sum = NumericFolding.zero(operations, call.type());
            for (long k = 0; k < inner; k++) {
                sum = addProduct(sum, array.at(i % rows + k * rows), right.at(k + i / rows * inner));
            }
            results.add(sum.constant());
        }
        return Value.array(call.type(), extents, results);
    }

    private Value addProduct(Value sum, Value a, Value b) {
        if (a.category() == Category.LOGICAL) {
            return call.result(sum.isTrue() || (a.isTrue() && b.isTrue()));
        }
        boolean conjugate = a.category() == Category.COMPLEX && call.name().equals("dot_product");
        Value product = operations.arithmetic(
                ArithmeticOperator.MULTIPLY, conjugate ? Value.of(a.complex().conjugate()) : a, b);
        return operations.arithmetic(ArithmeticOperator.ADD, sum, product);
    }
}
