package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.numeric.RealFormat;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inquiry functions, whose results are constant whenever the properties that they ask about are. */
final class InquiryFolding {
    private final Evaluator evaluator;
    private final Expr.IntrinsicCall call;
    private final DataType type;

    InquiryFolding(Evaluator evaluator, Expr.IntrinsicCall call) {
        this.evaluator = evaluator;
        this.call = call;
        this.type = Shapes.element(call);
    }

    @Nullable
    Value fold() {
        return switch (call.name()) {
            case "kind" -> Value.of(type, DataTypes.kind(subject().type()));
            case "bit_size" -> Value.of(type, (long) Byte.SIZE * DataTypes.kind(type));
            case "radix" -> Value.of(type, 2);
            case "digits", "epsilon", "huge", "maxexponent", "minexponent", "precision", "range", "tiny" ->
                Category.of(subject()) == Category.INTEGER ? integerModel() : realModel();
            case "new_line" -> Value.ofText(DataTypes.kind(type), new int[] {'\n'});
            case "rank" -> known(Shapes.rank(subject()));
            case "len" -> known(Shapes.length(subjectType()));
            case "size" -> isAbsent(1) ? known(DataTypes.constantSize(subjectType())) : ofDimensions();
            case "shape", "lbound", "ubound" -> ofDimensions();
            case "storage_size" -> known(Byte.SIZE * Transfers.sizeOf(Shapes.element(subject()), evaluator.symbols()));
            case "c_sizeof" -> known(Transfers.sizeOf(subject().type(), evaluator.symbols()));
            case "is_contiguous" -> designators().isSimplyContiguous(subject()) ? Value.of(type, true) : null;
            case "same_type_as", "extends_type_of" -> typeRelation();

            case "ieee_support_underflow_control" ->
                Value.of(type, DataTypes.kind(subject().type()) <= Double.BYTES);
            default -> call.name().startsWith("ieee_support_") ? Value.of(type, true) : null;
        };
    }

    private Expr subject() {
        return call.arguments().get(0);
    }

    private boolean isAbsent(int position) {
        return position >= call.arguments().size() || call.arguments().get(position) instanceof Expr.Absent;
    }

    private Designators designators() {
        return new Designators(evaluator.symbols());
    }

    private @Nullable Value known(long value) {
        return value < 0 ? null : Value.of(type, value);
    }

    /** The type of the first argument. Only its value shows how it depends on an implied-DO variable. */
    private DataType subjectType() {
        DataType declared = subject().type();
        boolean complete = DataTypes.constantSize(declared) >= 0
                && (Category.of(declared) != Category.CHARACTER || Shapes.length(declared) >= 0);
        Value value = complete ? null : evaluator.operand(subject());
        return value == null ? declared : value.type();
    }

    private Value integerModel() {
        int digits = Byte.SIZE * DataTypes.kind(subject().type()) - 1;
        return switch (call.name()) {
            case "digits" -> Value.of(type, digits);
            case "huge" -> Value.of(type, BigInteger.ONE.shiftLeft(digits).subtract(BigInteger.ONE));
            default ->
                Value.of(
                        type,
                        KindSelection.integerRange(DataTypes.kind(subject().type())));
        };
    }

    private Value realModel() {
        RealFormat format = RealFormat.ofKind(DataTypes.kind(subject().type()));
        return switch (call.name()) {
            case "digits" -> Value.of(type, format.digits());
            case "epsilon" -> Value.of(format.powerOfTwo(1 - format.digits()));
            case "huge" -> Value.of(format.huge());
            case "maxexponent" -> Value.of(type, format.maxExponent());
            case "minexponent" -> Value.of(type, format.minExponent());
            case "precision" -> Value.of(type, format.precision());
            case "range" -> Value.of(type, format.range());
            default -> Value.of(format.tiny());
        };
    }

    private @Nullable Value ofDimensions() {
        if (Shapes.rank(subject()) < 0) {
            return null;
        }
        List<Long> extents = DataTypes.extents(subjectType());
        if (!isAbsent(1)) {
            Long dim = evaluator.integer(call.arguments().get(1), 0);
            Long answer =
                    dim == null || dim < 1 || dim > extents.size() ? null : ofDimension(extents, dim.intValue() - 1);
            return answer == null ? null : Value.of(type, answer);
        }
        List<Long> answers = new ArrayList<>();
        for (int dimension = 0; dimension < extents.size(); dimension++) {
            Long answer = ofDimension(extents, dimension);
            if (answer == null) {
                return null;
            }
            answers.add(answer);
        }
        return Value.ofIntegers(type, answers);
    }

    /** An empty dimension has bounds 1 and 0, whatever it was declared with. */
    private @Nullable Long ofDimension(List<Long> extents, int dimension) {
        long extent = extents.get(dimension);
        Long lower = extent == 0 ? Long.valueOf(1) : designators().lowerBound(subject(), dimension);
        if (call.name().equals("lbound")) {
            boolean open = dimension == extents.size() - 1 && designators().isAssumedSize(subject());
            return lower != null && (extent >= 0 || lower == 1 || open) ? lower : null;
        }
        if (extent < 0) {
            return null;
        }
        if (call.name().equals("ubound")) {
            return lower == null ? null : Long.valueOf(lower + extent - 1);
        }
        return extent;
    }

    private @Nullable Value typeRelation() {
        if (Shapes.element(subject()) instanceof DataType.DerivedType a
                && Shapes.element(call.arguments().get(1)) instanceof DataType.DerivedType b
                && !a.polymorphic()
                && !b.polymorphic()) {
            TypeRelations types = new TypeRelations(evaluator.symbols());
            boolean same = call.name().equals("same_type_as");
            return Value.of(type, same ? types.sameType(a, b) : types.isExtensionOf(a.definition(), b.definition()));
        }
        return null;
    }
}
