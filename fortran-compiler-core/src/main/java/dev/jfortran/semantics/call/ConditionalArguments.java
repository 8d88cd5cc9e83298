package dev.jfortran.semantics.call;

import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Conditional arguments (F2023 15.5.2.3). The procedure must see the chosen variable itself, or no argument, so the
 * condition moves out of the reference: {@code f((c ? a : b))} becomes {@code (c ? f(a) : f(b))}.
 */
public final class ConditionalArguments {
    private static final int MAX_COMBINATIONS = 64;

    private final Context context;
    private final Function<List<Actual>, Expr> reference;
    private int combinations = 1;

    /** @param reference builds the reference for arguments of which none needs this treatment */
    public ConditionalArguments(Context context, Function<List<Actual>, Expr> reference) {
        this.context = context;
        this.reference = reference;
    }

    public Expr expand(List<Actual> actuals) {
        for (int i = 0; i < actuals.size(); i++) {
            if (actuals.get(i).value() instanceof Expr.Conditional choice && !isValue(choice)) {
                if (++combinations > MAX_COMBINATIONS) {
                    return context.error(choice.range(), CallMessage.TOO_MANY_CONDITIONAL_ARGUMENTS, MAX_COMBINATIONS);
                }
                Expr whenTrue = expand(replace(actuals, i, choice.whenTrue()));
                Expr whenFalse =
                        Context.isInvalid(whenTrue) ? whenTrue : expand(replace(actuals, i, choice.whenFalse()));
                return Context.isInvalid(whenFalse)
                        ? whenFalse
                        : new Expr.Conditional(
                                whenTrue.range(),
                                Shapes.either(whenTrue.type(), whenFalse.type()),
                                choice.test(),
                                whenTrue,
                                whenFalse);
            }
        }
        return reference.apply(actuals);
    }

    private boolean isValue(Expr argument) {
        if (argument instanceof Expr.Conditional choice) {
            return isValue(choice.whenTrue()) && isValue(choice.whenFalse());
        }
        return !(argument instanceof Expr.Absent) && !context.designators().isVariable(argument);
    }

    private static List<Actual> replace(List<Actual> actuals, int position, Expr value) {
        List<Actual> replaced = new ArrayList<>(actuals);
        replaced.set(position, new Actual(actuals.get(position).keyword(), value));
        return replaced;
    }
}
