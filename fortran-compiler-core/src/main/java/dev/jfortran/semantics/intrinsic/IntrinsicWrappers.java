package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the procedures that stand for specific intrinsic functions as actual arguments and pointer targets. */
public final class IntrinsicWrappers {
    private final Context context;

    public IntrinsicWrappers(Context context) {
        this.context = context;
    }

    /** The wrapper of an intrinsic function; null, after an error, if it has no specific form. */
    public Symbol.@Nullable Procedure of(String name, long range) {
        Signature row = IntrinsicTable.first(name, true);
        if (row == null || !isSpecific(row)) {
            context.error(range, IntrinsicMessage.NOT_SPECIFIC, name);
            return null;
        }
        return (Symbol.Procedure)
                context.scope().synthesize("intrinsic(" + name + ")", self -> build(self, row, range));
    }

    private static boolean isSpecific(Signature row) {
        boolean suitable = (row.form() == Signature.Form.ELEMENTAL || row.name().equals("len"))
                && !row.variadic()
                && !Rewrites.isConversion(row.generic());
        for (Signature.Dummy dummy : row.dummies()) {
            suitable &= dummy.optional() || !dummy.type().categories().contains(Category.DERIVED);
        }
        return suitable;
    }

    /** A generic name, as a specific one, takes the default kind of the first type in its first row. */
    private Symbol build(SymbolRef self, Signature row, long range) {
        List<Symbol> variables = new ArrayList<>();
        List<SymbolRef> dummies = new ArrayList<>();
        List<Actual> actuals = new ArrayList<>();
        for (Signature.Dummy dummy : row.dummies()) {
            if (!dummy.optional()) {
                DataType type = dummy.type().categories().isEmpty()
                        ? actuals.get(0).value().type()
                        : typeOf(dummy.type());
                SymbolRef ref = self.child(dummy.keyword());
                variables.add(variable(range, ref, type, Storage.DUMMY));
                dummies.add(ref);
                actuals.add(Actual.of(new Expr.Var(range, type, ref)));
            }
        }
        SymbolSource own = ref -> dummies.contains(ref) ? variables.get(dummies.indexOf(ref)) : null;
        Expr value = new Intrinsics(Context.of(context.scope(), own.orElse(context.symbols())), range, true)
                .call(row.name(), actuals);
        SymbolRef result = self.child("result");
        variables.add(variable(range, result, value.type(), Storage.RESULT));
        Stmt body = new Stmt.Assignment(range, new Expr.Var(range, value.type(), result), value);
        return new Symbol.Procedure(
                range,
                self,
                ProcedureForm.INTRINSIC_WRAPPER,
                Set.of(ProcedureAttribute.PURE),
                null,
                null,
                null,
                dummies,
                result,
                variables,
                List.of(),
                List.of(body));
    }

    private DataType typeOf(Signature.TypePattern pattern) {
        Category category = pattern.categories().get(0);
        int kind = ResultTypes.kind(context, category, pattern.detail());
        return category == Category.CHARACTER
                ? new DataType.CharacterType(kind, Shapes.UNKNOWN)
                : category.withKind(kind);
    }

    private static Symbol.Variable variable(long range, SymbolRef ref, DataType type, Storage storage) {
        boolean assumedLength = Category.of(type) == Category.CHARACTER && Shapes.length(type) < 0;
        return Variables.plain(range, ref, type, storage)
                .withIntent(storage == Storage.DUMMY ? Intent.IN : Intent.UNSPECIFIED)
                .withLengthForm(assumedLength ? LengthForm.ASSUMED : LengthForm.FIXED);
    }
}
