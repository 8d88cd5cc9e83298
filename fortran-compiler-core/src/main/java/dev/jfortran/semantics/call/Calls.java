package dev.jfortran.semantics.call;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds checked references to procedures. That to a subroutine is a FunctionCall of NoType until it is a statement. */
public final class Calls {
    /** The most specifics whose mismatches an error explains. */
    private static final int EXPLAINED_SPECIFICS = 8;

    private final Context context;
    private final long range;
    private final boolean isFunction;

    /** @param isFunction whether the reference is to a function, and not a CALL statement or a defined assignment */
    public Calls(Context context, long range, boolean isFunction) {
        this.context = context;
        this.range = range;
        this.isFunction = isFunction;
    }

    /** A reference through a designator of ProcedureType, whose interface may be implicit. */
    public Expr call(Expr callee, List<Actual> actuals) {
        DataType.ProcedureType type = (DataType.ProcedureType) callee.type();
        SymbolRef signature = type.signature();
        return signature == null
                ? callImplicitly(callee, type.result(), actuals)
                : call(new Specific(callee, context.symbols().procedure(signature), null, 0), actuals);
    }

    public Expr call(Specific specific, List<Actual> actuals) {
        if (specific.isFunction() != isFunction) {
            return wrongUse(specific.name());
        }
        if (specific.callee() instanceof Expr.ProcedureRef
                && specific.procedure().form() == ProcedureForm.ABSTRACT_INTERFACE) {
            return context.error(range, CallMessage.ABSTRACT_INTERFACE, specific.name());
        }
        ArgumentMatcher.Ranks ranks =
                specific.isElemental() ? ArgumentMatcher.Ranks.ANY : ArgumentMatcher.Ranks.SEQUENCE;
        Correspondence association = new ArgumentMatcher(context, specific, ranks).match(range, actuals);
        Mismatch mismatch = association.mismatch();
        if (mismatch == null) {
            return build(specific, association.arguments());
        }
        Symbol.Procedure procedure = specific.procedure();
        Report report = Context.pointAt(mismatch.report(context.diagnostics()), procedure);
        if (mismatch.message() == CallMessage.UNKNOWN_KEYWORD) {
            report.suggestSpelling(
                    String.valueOf(mismatch.arguments().get(1)),
                    procedure.dummies().stream().map(SymbolRef::sourceName).toList());
        }
        return Context.invalid(range);
    }

    private Expr wrongUse(String name) {
        return context.error(range, isFunction ? CallMessage.NOT_A_FUNCTION : CallMessage.NOT_A_SUBROUTINE, name);
    }

    /** A reference to the specific that the arguments choose (F2018 15.5.5.2), or null if they choose none. */
    public @Nullable Expr resolve(List<Specific> specifics, List<Actual> actuals) {
        for (ArgumentMatcher.Ranks ranks : List.of(ArgumentMatcher.Ranks.EQUAL, ArgumentMatcher.Ranks.ANY)) {
            for (Specific specific : specifics) {
                if (specific.isFunction() == isFunction
                        && (ranks == ArgumentMatcher.Ranks.EQUAL || specific.isElemental())) {
                    Correspondence association = new ArgumentMatcher(context, specific, ranks).match(range, actuals);
                    if (association.mismatch() == null) {
                        return build(specific, association.arguments());
                    }
                }
            }
        }
        return null;
    }

    /** Reports that {@link #resolve} found nothing. */
    public Expr reportUnresolved(String generic, List<Specific> specifics, List<Actual> actuals) {
        explain(
                context.diagnostics().error(range, CallMessage.NO_SPECIFIC, generic, Actual.describe(actuals)),
                specifics,
                actuals);
        return Context.invalid(range);
    }

    /** Adds to an error why each specific did not match. */
    public void explain(Report report, List<Specific> specifics, List<Actual> actuals) {
        for (Specific specific : specifics.subList(0, Math.min(specifics.size(), EXPLAINED_SPECIFICS))) {
            ArgumentMatcher.Ranks ranks =
                    specific.isElemental() ? ArgumentMatcher.Ranks.ANY : ArgumentMatcher.Ranks.EQUAL;
            Mismatch mismatch = new ArgumentMatcher(context, specific, ranks)
                    .match(range, actuals)
                    .mismatch();
            String reason = mismatch != null ? mismatch.text() : isFunction ? "it is a subroutine" : "it is a function";
            report.note(specific.procedure().range(), CallMessage.SPECIFIC_REJECTED, specific.name(), reason);
        }
    }

    private Expr build(Specific specific, List<Expr> actuals) {
        Symbol.Procedure procedure = specific.procedure();
        if (!procedure.traits().contains(ProcedureAttribute.PURE)
                && context.scope().requiresPurity()) {
            Context.pointAt(context.diagnostics().error(range, CallMessage.NOT_PURE, specific.name()), procedure);
        }
        List<Long> extents = specific.isElemental() ? elementalShape(specific.name(), actuals) : List.of();
        if (extents == null) {
            return Context.invalid(range);
        }
        List<Expr> arguments = new ArrayList<>(actuals.size());
        for (int i = 0; i < actuals.size(); i++) {
            Symbol.Variable dummy =
                    context.symbols().variable(procedure.dummies().get(i));
            Expr actual = actuals.get(i);
            arguments.add(new ArgumentChecks(context, specific.name(), dummy).accept(actual, specific.isElemental()));
            boolean isDefined = dummy.intent() == Intent.OUT || dummy.intent() == Intent.IN_OUT;
            if (isDefined
                    && !isFunction
                    && !extents.isEmpty()
                    && Shapes.rank(actual) == 0
                    && !(actual instanceof Expr.Absent)) {
                context.error(
                        actual.range(),
                        CallMessage.ARGUMENT_MUST_BE,
                        dummy.self().sourceName(),
                        specific.name(),
                        "an array, as another argument is one");
            }
        }
        SymbolRef result = procedure.result();
        if (result == null) {
            return new Expr.FunctionCall(range, new DataType.NoType(), specific.calleeReturning(null), arguments);
        }
        DataType type = context.symbols().variable(result).type();
        return Category.of(type) == Category.ERROR
                ? Context.invalid(range)
                : new Expr.FunctionCall(range, Shapes.shaped(type, extents), specific.calleeReturning(type), arguments);
    }

    /** The shape that the array arguments of an elemental procedure share; null, after an error, if they differ. */
    public @Nullable List<Long> elementalShape(String procedure, List<Expr> arguments) {
        List<Long> extents = List.of();
        for (Expr argument : arguments) {
            List<Long> merged = Shapes.conform(extents, Shapes.extents(argument));
            if (merged == null) {
                context.error(
                        argument.range(),
                        CallMessage.ARGUMENTS_DO_NOT_CONFORM,
                        procedure,
                        Shapes.describe(extents),
                        Shapes.describe(Shapes.extents(argument)));
                return null;
            }
            extents = merged;
        }
        return extents;
    }

    public void checkPurity(boolean isPure, String procedure) {
        if (!isPure && context.scope().requiresPurity()) {
            context.error(range, CallMessage.NOT_PURE, procedure);
        }
    }

    private Expr callImplicitly(Expr callee, @Nullable DataType result, List<Actual> actuals) {
        String name = Designators.nameOf(callee);
        if (isFunction != (result != null)) {
            return wrongUse(name);
        }
        checkPurity(false, name);
        List<Expr> arguments = new ArrayList<>(actuals.size());
        for (Actual actual : actuals) {
            // A Hollerith constant has no hidden length, which would displace those of the strings after it.
            Expr value = Objects.requireNonNullElse(actual.words(), actual.value());
            if (actual.keyword() != null
                    || value instanceof Expr.Absent
                    || Category.of(value) == Category.NONE
                    || Shapes.rank(value) < 0) {
                return context.error(actual.range(), CallMessage.NEEDS_INTERFACE, name);
            }
            context.checkNotElemental(value);
            arguments.add(
                    Category.of(value) == Category.BOZ
                            ? context.convert(value, context.defaultType(Category.INTEGER))
                            : value);
        }
        return new Expr.FunctionCall(range, result == null ? new DataType.NoType() : result, callee, arguments);
    }
}
