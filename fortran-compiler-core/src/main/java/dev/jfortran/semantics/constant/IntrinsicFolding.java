package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands a reference to an intrinsic function to the family that knows its name. */
final class IntrinsicFolding {
    private IntrinsicFolding() {}

    static @Nullable Value fold(Evaluator evaluator, Expr.IntrinsicCall node) {
        if (node.name().equals("transfer")) {
            return Transfers.transfer(evaluator, node);
        }
        if (Symbolic.operator(node.name()) != null) {
            return null;
        }
        Value inquiry = new InquiryFolding(evaluator, node).fold();
        if (inquiry != null) {
            return inquiry;
        }
        List<@Nullable Value> arguments = new ArrayList<>();
        for (Expr argument : node.arguments()) {
            Value value = evaluator.operand(argument);
            if (value == null && !(argument instanceof Expr.Absent)) {
                return null;
            }
            arguments.add(value);
        }
        ConstantCall call = new ConstantCall(
                node.name(), Shapes.element(node), arguments, evaluator.operations(node.range()), evaluator.limits());
        Value whole = transformational(call);
        if (whole != null) {
            return whole;
        }
        Value result = Elementwise.map(call.present(), call.type(), call.limits(), i -> elemental(call.at(i)));
        return result != null && result.rank() == Shapes.rank(node) ? result : null;
    }

    private static @Nullable Value transformational(ConstantCall call) {
        Value result = ReductionFolding.fold(call);
        return result != null ? result : ArrayFolding.fold(call);
    }

    private static @Nullable Value elemental(ConstantCall call) {
        if (call.name().equals("merge")) {
            return call.get(call.isTrue(2) ? 0 : 1);
        }
        Value result = NumericFolding.fold(call);
        result = result != null ? result : BitFolding.fold(call);
        result = result != null ? result : CharacterFolding.fold(call);
        return result != null ? result : KindSelection.fold(call);
    }
}
