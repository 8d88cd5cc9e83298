package dev.jfortran.codegen.check;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Adds checks around the default lowering, which it leaves as it is. To see a node's operands it lowers them first,
 * and hands the results over when they are asked for again. An operand that may not be evaluated at all is instead
 * marked with what its parent demands, and checked if it is.
 */
public final class RuntimeChecks extends FallThroughVisitor {
    /** After so many statements of one procedure, the size of the checks matters more than their speed. */
    private static final int MOST_CHECKED_INLINE = 3000;

    private final Set<Check> enabled;
    private final Map<ExprOp, Entity> lowered = new HashMap<>();
    private final Set<ExprOp> needingData = new HashSet<>();
    private final Set<ExprOp> needingPresence = new HashSet<>();
    private final WhereChecks wheres = new WhereChecks();
    private final Map<ExprOp, String> nonZero = new HashMap<>();

    /** How many statements are being lowered. The demands are forgotten after the outermost. */
    private int depth;

    private int statements;

    public RuntimeChecks(Set<Check> enabled) {
        this.enabled = Set.copyOf(enabled);
    }

    @Override
    public boolean visit(StmtOp statement, Context c) {
        markDemands(statement, c);
        if (statement instanceof StmtOp.Where || statement instanceof StmtOp.Forall) {
            markNestedDemands(statement, c);
        }
        if (enabled.contains(Check.BOUNDS) && statement instanceof StmtOp.Where construct) {
            wheres.expect(construct);
        }
        checkOperands(statement, c);
        depth++;
        statements++;
        boolean done = c.module().visitors().after(this).visit(statement, c);
        if (--depth == 0) {
            needingData.clear();
            needingPresence.clear();
            nonZero.clear();
        }
        return done;
    }

    @Override
    public Entity visit(ExprOp expression, Context c) {
        Entity early = lowered.remove(expression);
        if (early != null) {
            return early;
        }
        markDemands(expression, c);
        checkOperands(expression, c);
        Entity entity = requireNonNull(c.module().visitors().after(this).visit(expression, c));
        if (needingData.contains(expression)) {
            DataChecks.check(c, expression, entity);
        } else if (needingPresence.contains(expression)) {
            DataChecks.checkPresence(c, expression);
        }
        wheres.check(c, expression, entity);
        String message = nonZero.get(expression);
        return message == null ? entity : checkNonZero(c, Indirects.data(c, entity), message);
    }

    private void checkOperands(NodeOp node, Context c) {
        if (enabled.contains(Check.BOUNDS)) {
            new BoundsChecks(c, operand -> Indirects.data(c, lowerEarly(operand, c)), statements > MOST_CHECKED_INLINE)
                    .check(node);
            new ShapeChecks(c, operand -> lowerEarly(operand, c)).check(node);
        }
    }

    private Entity lowerEarly(ExprOp operand, Context c) {
        Entity entity = c.lower(operand);
        lowered.put(operand, entity);
        return entity;
    }

    /** The statements of a WHERE or a FORALL may be lowered without a visit. */
    private void markNestedDemands(NodeOp node, Context c) {
        for (NodeOp child : node.children()) {
            if (child instanceof StmtOp) {
                markDemands(child, c);
            }
            if (!(child instanceof ExprOp)) {
                markNestedDemands(child, c);
            }
        }
    }

    private void markDemands(NodeOp node, Context c) {
        for (NodeOp child : node.children()) {
            // An implied DO is lowered by its parent, without a visit.
            if (child instanceof ExprOp.ImpliedDo) {
                markDemands(child, c);
            }
        }
        if (enabled.contains(Check.POINTER)) {
            needingData.addAll(DataChecks.operandsNeedingData(c, node));
            if (node instanceof StmtOp statement) {
                needingPresence.addAll(DataChecks.operandsNeedingPresence(statement));
            }
        }
        if (!enabled.contains(Check.DO)) {
            return;
        }
        if (node instanceof ExprOp.Arithmetic op && op.operator() == ArithmeticOperator.DIVIDE) {
            markDivisor(op.right());
        } else if (node instanceof ExprOp.IntrinsicCall call
                && (call.name().equals("mod") || call.name().equals("modulo"))) {
            markDivisor(call.arguments().get(1));
        } else if (node instanceof StmtOp.DoLoop loop) {
            markStep(loop.head().step());
        } else if (node instanceof StmtOp.DoConcurrent loop) {
            loop.controls().forEach(control -> markStep(control.step()));
        } else if (node instanceof StmtOp.Forall loop) {
            loop.controls().forEach(control -> markStep(control.step()));
        } else if (node instanceof ExprOp.ImpliedDo loop) {
            markStep(loop.step());
        }
    }

    private void markDivisor(ExprOp divisor) {
        if (DataTypes.element(divisor.type()) instanceof DataType.IntegerType && !(divisor instanceof ExprOp.Literal)) {
            nonZero.put(divisor, "integer division by zero" + Names.explaining(divisor, ": '%s' is 0"));
        }
    }

    private void markStep(@Nullable ExprOp step) {
        if (step != null) {
            nonZero.put(step, "the step of a DO loop is zero" + Names.explaining(step, ": '%s' is 0"));
        }
    }

    /** An array is checked element by element as it is used, so that a WHERE mask still protects a division. */
    private static Entity checkNonZero(Context c, Entity entity, String message) {
        Builder b = c.builder();
        return Elementwise.mapValues(c, entity.element().type(), List.of(entity), values -> {
            Value value = values.get(0);
            c.failIf(b.compare(Comparison.EQ, value, b.zero(value.type())), message);
            return value;
        });
    }
}
