package dev.jfortran.semantics.openmp;

import dev.jfortran.asr.Association;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.table.Variables;
import java.util.List;

/** Makes the variables that stand for values within an OpenMP construct. */
final class Placeholders {
    private Placeholders() {}

    /** A name for the value of a scalar, which is added to the associations; a constant itself. */
    static Expr evaluatedFirst(ScopingUnit scope, Expr value, List<Association> associations) {
        if (value instanceof Expr.Literal || value instanceof Expr.Absent) {
            return value;
        }
        Expr.Var name = scalar(scope, value.range(), "omp_value", value.type());
        associations.add(new Association(name.variable(), new Expr.Parentheses(value.range(), value.type(), value)));
        return name;
    }

    /** A scalar that the lowering of a construct gives its meaning. */
    static Expr.Var scalar(ScopingUnit scope, long range, String name, DataType type) {
        SymbolRef ref = scope.members().uniqueRef(name);
        Symbol.Variable variable = Variables.plain(range, ref, type, Storage.ASSOCIATED);
        scope.members()
                .add(type instanceof DataType.CharacterType ? variable.withLengthForm(LengthForm.ASSUMED) : variable);
        return new Expr.Var(range, type, ref);
    }
}
