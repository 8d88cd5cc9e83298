package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.asr.layout.ConstantReader;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.asr.layout.ImageBuilder;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Members;
import dev.jfortran.semantics.query.Shapes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Constants seen as bytes: TRANSFER, and the elements of packed arrays. */
final class Transfers {
    private Transfers() {}

    /** The size in bytes of an object of a type, or -1 if that is not constant. */
    static long sizeOf(DataType type, SymbolSource symbols) {
        if (DataTypes.element(type) instanceof DataType.DerivedType derived) {
            for (TypeParameter parameter : new Members(symbols).parameters(derived.definition())) {
                if (parameter.isLength()) {
                    return Shapes.UNKNOWN;
                }
            }
        }
        return DataTypes.isPolymorphic(type) ? Shapes.UNKNOWN : new DataLayout(symbols).size(type);
    }

    static Constant unpack(Constant.PackedValue array, DataType element, int index) {
        DataLayout intrinsicTypes = new DataLayout(ref -> null);
        return new ConstantReader(intrinsicTypes)
                .read(element, array.data(), index * (int) intrinsicTypes.size(element));
    }

    /** Only the type of MOLD matters, so it need not be constant. */
    static @Nullable Value transfer(Evaluator evaluator, Expr.IntrinsicCall call) {
        DataLayout layout = new DataLayout(evaluator.symbols());
        Image image = transferred(evaluator, layout, call);
        if (image == null) {
            return null;
        }
        Value result = new Value(image.type(), new ConstantReader(layout).read(image.type(), image.bytes(), 0));
        // A constant cannot hold every bit pattern: a logical is only true or false.
        return evaluator.limits().isRequired() || image.bytes().equals(bytesOf(evaluator, layout, result))
                ? result
                : null;
    }

    /** The bytes of a value of a type. */
    private record Image(DataType type, Bytes bytes) {}

    private static @Nullable Bytes bytesOf(Evaluator evaluator, DataLayout layout, Value value) {
        int size = evaluator.limits().checkLength(layout.size(value.type()));
        ImageBuilder builder = new ImageBuilder(layout);
        builder.write(0, value.type(), value.constant());
        return builder.toBytes(size);
    }

    /** A TRANSFER that undoes another must see every bit that the first one moved. */
    private static @Nullable Bytes sourceBytes(Evaluator evaluator, DataLayout layout, Expr source) {
        if (source instanceof Expr.IntrinsicCall inner && inner.name().equals("transfer")) {
            Image image = transferred(evaluator, layout, inner);
            return image == null ? null : image.bytes();
        }
        Value value = evaluator.operand(source);
        return value == null ? null : bytesOf(evaluator, layout, value);
    }

    private static @Nullable Image transferred(Evaluator evaluator, DataLayout layout, Expr.IntrinsicCall call) {
        Bytes source = sourceBytes(evaluator, layout, call.arguments().get(0));
        Expr size = call.arguments().get(2);
        Long count = evaluator.integer(size instanceof Expr.Absent ? null : size, -1);
        DataType element = Shapes.element(call);
        boolean isIntrinsic = Category.of(element).isIntrinsic();
        // A derived type whose definition is in error has no layout to rely on.
        if (source == null || count == null || (evaluator.hasErrors() && !isIntrinsic)) {
            return null;
        }
        long elementSize = sizeOf(element, evaluator.symbols());
        if (elementSize < 0) {
            return null;
        }
        long extent =
                size instanceof Expr.Absent ? Shapes.elementsToHold(source.length(), elementSize) : Math.max(0, count);
        DataType type = Shapes.rank(call) == 0 ? element : Shapes.vector(element, extent);
        if (!isIntrinsic) {
            evaluator.limits().checkSize(DataTypes.extents(type));
        }
        return new Image(
                type,
                Bytes.of(Arrays.copyOf(source.toArray(), evaluator.limits().checkLength(layout.size(type)))));
    }
}
