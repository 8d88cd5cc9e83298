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
        Value source = evaluator.operand(call.arguments().get(0));
        Expr size = call.arguments().get(2);
        Long count = evaluator.integer(size instanceof Expr.Absent ? null : size, -1);
        DataType element = Shapes.element(call);
        long elementSize = sizeOf(element, evaluator.symbols());
        // A derived type whose definition is in error has no layout to rely on.
        boolean isDoubtful = evaluator.hasErrors() && !Category.of(element).isIntrinsic();
        if (source == null || count == null || elementSize < 0 || isDoubtful) {
            return null;
        }
        DataLayout layout = new DataLayout(evaluator.symbols());
        long sourceSize = layout.size(source.type());
        DataType type = Shapes.rank(call) == 0
                ? element
                : Shapes.vector(
                        element,
                        size instanceof Expr.Absent
                                ? Shapes.elementsToHold(sourceSize, elementSize)
                                : Math.max(0, count));
        evaluator.limits().checkLength(sourceSize);
        if (!Category.of(element).isIntrinsic()) {
            evaluator.limits().checkSize(DataTypes.extents(type));
        }
        ImageBuilder image = new ImageBuilder(layout);
        image.write(0, source.type(), source.constant());
        Bytes bytes = image.toBytes(evaluator.limits().checkLength(layout.size(type)));
        if (bytes == null) {
            return null;
        }
        Value result = new Value(type, new ConstantReader(layout).read(type, bytes, 0));
        // A constant cannot hold every bit pattern: a logical is only true or false.
        ImageBuilder again = new ImageBuilder(layout);
        again.write(0, type, result.constant());
        return evaluator.limits().isRequired() || bytes.equals(again.toBytes(bytes.length())) ? result : null;
    }
}
