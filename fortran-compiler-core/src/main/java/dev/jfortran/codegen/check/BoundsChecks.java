package dev.jfortran.codegen.check;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SubscriptOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks subscripts, substrings and that the operands of an array operation conform. */
final class BoundsChecks {
    private final Context c;
    private final Builder b;
    private final Function<ExprOp, Entity> operands;

    /** @param operands lowers an operand ahead of its parent */
    BoundsChecks(Context c, Function<ExprOp, Entity> operands) {
        this.c = c;
        this.b = c.builder();
        this.operands = operands;
    }

    void check(NodeOp node) {
        if (node instanceof ExprOp.ArrayElement element) {
            checkElement(element);
        } else if (node instanceof ExprOp.ArraySection section) {
            checkSection(section);
        } else if (node instanceof ExprOp.Substring substring) {
            checkSubstring(substring);
        } else if (node instanceof StmtOp.Assignment assignment && !DataChecks.isAllocatable(c, assignment.target())) {
            String target = Names.explaining(assignment.target(), " to '%s'");
            checkConformance(
                    List.of(assignment.value(), assignment.target()), "the two sides of an assignment" + target);
        } else if (node instanceof ExprOp.Arithmetic
                || node instanceof ExprOp.Compare
                || node instanceof ExprOp.Logical
                || node instanceof ExprOp.Concat) {
            checkConformance(node.children(), "the operands of an array operation");
        } else if (node instanceof ExprOp.IntrinsicCall call) {
            checkArguments(call);
        }
    }

    private void checkArguments(ExprOp.IntrinsicCall call) {
        List<Integer> positions = switch (call.name()) {
            case "dot_product", "pack" -> List.of(0, 1);
            case "sum", "product", "maxval", "minval", "maxloc", "minloc", "iall", "iany", "iparity" -> List.of(0, 2);
            case "findloc", "reduce" -> List.of(0, 3);
            case "unpack" -> List.of(1, 2);
            case "merge" -> List.of(0, 1, 2);
            default -> List.of();
        };
        List<ExprOp> arguments = new ArrayList<>();
        for (int position : positions) {
            ExprOp argument = call.arguments().get(position);
            // An optional MASK that is absent or unallocated has no shape.
            boolean optional = position > 1 && (NamedVariables.presence(c, argument) != null || isIndirect(argument));
            if (!optional) {
                arguments.add(argument);
            }
        }
        checkConformance(arguments, "the arguments of '" + call.name() + "'");
    }

    private boolean isIndirect(ExprOp expression) {
        return expression instanceof ExprOp.Var named
                ? Indirects.isIndirect(c.symbols().variable(named.variable()))
                : expression instanceof ExprOp.ComponentRef part
                        && Indirects.isIndirect(c.symbols().variable(part.component()));
    }

    private void checkElement(ExprOp.ArrayElement element) {
        Shapes shape = Shapes.of(c, operands.apply(element.base()));
        List<ExprOp> subscripts = element.subscripts();
        for (int i = 0; i < subscripts.size(); i++) {
            checkIndex(element.base(), shape, i, index(subscripts.get(i)));
        }
    }

    private void checkSection(ExprOp.ArraySection section) {
        ExprOp array = section.base();
        Shapes shape = Shapes.of(c, operands.apply(array));
        List<SubscriptOp> subscripts = section.subscripts();
        for (int i = 0; i < subscripts.size(); i++) {
            int dimension = i;
            if (subscripts.get(i) instanceof SubscriptOp.Single single) {
                checkIndex(array, shape, i, index(single.index()));
            } else if (subscripts.get(i) instanceof SubscriptOp.Triplet triplet) {
                checkTriplet(array, shape, i, triplet);
            } else if (subscripts.get(i) instanceof SubscriptOp.Vector vector) {
                ArrayEntities.forEach(
                        c, operands.apply(vector.indices()), each -> checkIndex(array, shape, dimension, wide(each)));
            }
        }
    }

    private void checkTriplet(ExprOp array, Shapes shape, int dimension, SubscriptOp.Triplet triplet) {
        if (triplet.start() == null && triplet.end() == null && triplet.step() == null) {
            return;
        }
        Value start = index(triplet.start(), shape.lowerBounds().get(dimension));
        Value end = index(triplet.end(), upperBound(shape, dimension));
        Value step = index(triplet.step(), b.i64(1));
        c.failIf(b.compare(Comparison.EQ, step, 0), "the stride is zero in " + place(array, dimension));
        if (!Builder.isConstant(step, 0)) {
            Value count = ArrayEntities.extent(c, start, end, step);
            b.ifThen(b.compare(Comparison.GT, count, 0), () -> {
                checkIndex(array, shape, dimension, start);
                checkIndex(array, shape, dimension, b.add(start, b.mul(b.add(count, -1), step)));
            });
        }
    }

    private void checkIndex(ExprOp array, Shapes shape, int dimension, Value index) {
        Value lower = shape.lowerBounds().get(dimension);
        Value extent = shape.extents().get(dimension);
        if (Builder.isConstant(extent, -1)) {
            fail(
                    b.compare(Comparison.LT, index, lower),
                    "index {} in " + place(array, dimension) + " is below its lower bound {}",
                    index,
                    lower,
                    lower);
            return;
        }
        Value outside = b.compare(Comparison.UNSIGNED_GE, b.binary(ArithOp.SUBI, index, lower), extent);
        b.ifThen(
                outside,
                () -> fail(
                        b.bool(true),
                        "index {} in " + place(array, dimension) + " is outside its bounds {}:{}",
                        index,
                        lower,
                        upperBound(shape, dimension)));
    }

    private Value upperBound(Shapes shape, int dimension) {
        return b.add(b.add(shape.lowerBounds().get(dimension), shape.extents().get(dimension)), -1);
    }

    private static String place(ExprOp array, int dimension) {
        return "dimension " + (dimension + 1) + Names.explaining(array, " of '%s'");
    }

    private void checkSubstring(ExprOp.Substring substring) {
        Value length = operands.apply(substring.base()).element().characters();
        Value start = index(substring.start(), b.i64(1));
        Value end = index(substring.end(), length);
        Value outside = b.or(b.compare(Comparison.LT, start, 1), b.compare(Comparison.GT, end, length));
        fail(
                b.and(b.compare(Comparison.LE, start, end), outside),
                "the substring ({}:{})" + Names.explaining(substring.base(), " of '%s'") + " is outside its length {}",
                start,
                end,
                length);
    }

    private void checkConformance(List<? extends NodeOp> nodes, String subject) {
        List<ExprOp> arrays = new ArrayList<>();
        for (NodeOp node : nodes) {
            if (node instanceof ExprOp operand && DataTypes.rank(operand.type()) > 0) {
                arrays.add(operand);
            }
        }
        if (arrays.size() < 2) {
            return;
        }
        List<Value> first = ArrayEntities.extents(operands.apply(arrays.get(0)));
        for (ExprOp other : arrays.subList(1, arrays.size())) {
            List<Value> extents = ArrayEntities.extents(operands.apply(other));
            for (int i = 0; i < extents.size(); i++) {
                Value differs = b.compare(Comparison.NE, first.get(i), extents.get(i));
                fail(
                        differs,
                        subject + " have the extents {} and {} in dimension {}",
                        extents.get(i),
                        first.get(i),
                        b.i64(i + 1L));
            }
        }
    }

    private Value index(@Nullable ExprOp expression, Value otherwise) {
        return expression == null ? otherwise : index(expression);
    }

    private Value index(ExprOp expression) {
        return wide(operands.apply(expression));
    }

    private Value wide(Entity integer) {
        return b.convert(Scalars.load(c, integer), IntegerType.I64);
    }

    private void fail(Value condition, String message, Value first, Value second, Value third) {
        b.ifThen(condition, () -> b.call(RuntimeEntry.FAIL_VALUES, c.where(), c.text(message), first, second, third));
    }
}
