package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** DOT_PRODUCT and MATMUL. */
final class Products {
    /** The most multiplications for which a product of matrices of constant shape is inline. */
    private static final long INLINE_LIMIT = 512;

    private final Invocation call;
    private final Context c;
    private final Builder b;
    private final Element element;

    /** An argument of MATMUL in memory. A vector is a single row or column. */
    private record Matrix(ArrayPlace stored, boolean transposed) {
        Value rows() {
            return stored.extents().get(transposed ? 1 : 0);
        }

        Value columns() {
            return stored.extents().get(transposed ? 0 : 1);
        }
    }

    private Products(Invocation call) {
        this.call = call;
        this.c = call.context();
        this.b = call.builder();
        this.element = Element.of(call.type());
    }

    static Entity dotProduct(Invocation call) {
        Context c = call.context();
        Entity left = call.data(0);
        Entity right = call.data(1);
        return new Products(call)
                .innerProduct(
                        Elementwise.extents(List.of(left, right)).get(0),
                        k -> {
                            Value x = Operands.load(c, left, List.of(k));
                            return x.type() instanceof ComplexType
                                    ? call.builder().conjugate(x)
                                    : x;
                        },
                        k -> Operands.load(c, right, List.of(k)));
    }

    static Entity matmul(Invocation call) {
        return new Products(call).matmul();
    }

    private Entity matmul() {
        Matrix left = matrix(0);
        Matrix right = matrix(1);
        c.failIf(
                b.compare(Comparison.NE, left.columns(), right.rows()),
                "the arguments of MATMUL have shapes that do not fit");
        Value inner = Builder.constantValue(right.rows()).isPresent() ? right.rows() : left.columns();
        List<Value> shape = List.of(left.rows(), right.columns());
        ArrayPlace product = Temporaries.array(c, element, shape);
        RuntimeEntry kernel = kernel(b.mul(b.size(shape), inner));
        if (kernel != null) {
            List<Value> arguments = new ArrayList<>(List.of(
                    ArrayEntities.address(c, product),
                    b.i32(element.type() instanceof DataType.ComplexType ? 2 : 1),
                    left.rows(),
                    inner,
                    right.columns()));
            arguments.addAll(layout(left));
            arguments.addAll(layout(right));
            b.call(kernel, arguments.toArray(new Value[0]));
        } else if (left.transposed()) {
            b.forEachIndex(
                    shape,
                    at -> Scalars.copy(
                            c,
                            innerProduct(inner, k -> load(left, at.get(0), k), k -> load(right, k, at.get(1))),
                            b.element(product.view(), at)));
        } else {
            sumColumns(product, left, right, inner);
        }
        return DataTypes.rank(call.type()) == 2
                ? product
                : ArrayEntities.contiguous(c, element, ArrayEntities.address(c, product), List.of(b.size(shape)));
    }

    /** TRANSPOSE costs nothing here, as its argument is read with the subscripts exchanged. */
    private Matrix matrix(int position) {
        ExprOp argument = call.argument(position);
        boolean transposed =
                argument instanceof ExprOp.IntrinsicCall inner && inner.name().equals("transpose");
        Entity data = c.data(
                transposed ? ((ExprOp.IntrinsicCall) argument).arguments().get(0) : argument);
        if (!data.element().type().equals(element.type())
                || (data instanceof ArrayPlace array && array.view().type().isVolatile())) {
            data = call.elemental(List.of(data), values -> values.get(0));
        }
        ArrayPlace stored = Operands.stored(c, data);
        if (stored.rank() == 2) {
            return new Matrix(stored, transposed);
        }
        Value column = b.view(
                b.baseOf(stored.view()),
                List.of(stored.extents().get(0), b.i64(1)),
                List.of(b.stridesOf(stored.view()).get(0), b.i64(0)));
        return new Matrix(new ArrayPlace(element, column, ArrayEntities.ones(c, 2), false), position == 0);
    }

    /** The runtime's kernel, if it has one that pays. A product with a vector is limited by memory, and stays inline. */
    private @Nullable RuntimeEntry kernel(Value multiplications) {
        DataType type = element.type();
        if (DataTypes.rank(call.type()) == 1
                || Builder.constantValue(multiplications).orElse(Long.MAX_VALUE) <= INLINE_LIMIT
                || !(type instanceof DataType.RealType || type instanceof DataType.ComplexType)) {
            return null;
        }
        return switch (DataTypes.kind(type)) {
            case Float.BYTES -> RuntimeEntry.MATMUL4;
            case Double.BYTES -> RuntimeEntry.MATMUL8;
            default -> null;
        };
    }

    /** The address, and the bytes to the next row and to the next column. */
    private List<Value> layout(Matrix matrix) {
        List<Value> strides = b.stridesOf(matrix.stored().view());
        int row = matrix.transposed() ? 1 : 0;
        return List.of(b.baseOf(matrix.stored().view()), strides.get(row), strides.get(1 - row));
    }

    /** Makes each column a sum of columns of the left matrix, so that the innermost loop follows memory. */
    private void sumColumns(ArrayPlace product, Matrix left, Matrix right, Value inner) {
        b.forLoop(right.columns(), j -> {
            b.forLoop(
                    left.rows(),
                    i -> Scalars.store(c, b.zero(call.valueType()), b.element(product.view(), List.of(i, j))));
            b.forLoop(inner, k -> {
                Value factor = load(right, k, j);
                b.forLoop(left.rows(), i -> {
                    Place sum = (Place) ArrayEntities.element(c, product, List.of(i, j));
                    Scalars.store(c, addProduct(Scalars.load(c, sum), load(left, i, k), factor), sum.address());
                });
            });
        });
    }

    private Value load(Matrix matrix, Value row, Value column) {
        return Operands.load(c, matrix.stored(), matrix.transposed() ? List.of(column, row) : List.of(row, column));
    }

    private Entity innerProduct(Value length, UnaryOperator<Value> left, UnaryOperator<Value> right) {
        return call.result(b.forLoop(
                        length,
                        List.of(b.zero(call.valueType())),
                        (k, sum) -> List.of(addProduct(sum.get(0), left.apply(k), right.apply(k))))
                .get(0));
    }

    private Value addProduct(Value sum, Value x, Value y) {
        Type type = sum.type();
        return type == IntegerType.I1
                ? b.or(sum, b.and(x, y))
                : b.addReassoc(sum, b.mul(b.convert(x, type), b.convert(y, type)));
    }
}
