package dev.jfortran.semantics.declaration;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Node;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Members;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.specification.DeclarationMessage;
import dev.jfortran.semantics.specification.ScopeKind;
import dev.jfortran.semantics.table.Extension;
import dev.jfortran.semantics.table.Variables;
import dev.jfortran.syntax.ast.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Initial values that are built at run time, because they depend on a LEN parameter or hold one. */
final class Constructions {
    private final ScopingUnit scope;

    Constructions(ScopingUnit scope) {
        this.scope = scope;
    }

    static boolean isNeeded(ScopingUnit scope, Symbol.Variable variable) {
        return (variable.storage() == Storage.COMPONENT
                        && scope.kind() == ScopeKind.TYPE
                        && Variables.hasComputedSize(variable))
                || new Members(scope.symbols()).holdsLengthParameters(variable.type());
    }

    /** The variable with its initial value; null after an error. */
    Symbol.@Nullable Variable initialize(Symbol.Variable variable, Expression initializer) {
        DataType type = variable.type();
        if (variable.storage() == Storage.COMPONENT && Variables.hasComputedSize(variable)) {
            Extension.SIZED_INITIALIZATION.report(scope, initializer.range());
        }
        Expr value = scope.expressions().convert(scope.expressions().value(initializer, type), type);
        if (Variables.isInvalid(value.type())) {
            return null;
        }
        Symbol.Variable built = TypeParameters.nameParametersIn(variable.withConstruction(value), scope);
        boolean conforms = Shapes.rank(value) == 0
                || (Shapes.rank(value) == DataTypes.rank(type)
                        && Shapes.conform(DataTypes.extents(type), Shapes.extents(value)) != null);
        boolean hasShape = variable.arrayForm() == ArrayForm.SCALAR || variable.arrayForm() == ArrayForm.EXPLICIT_SHAPE;
        if (!conforms || !hasShape || !isConstant(built.construction())) {
            scope.diagnostics()
                    .error(
                            initializer.range(),
                            DeclarationMessage.BAD_CONSTRUCTION,
                            variable.self().sourceName());
            return null;
        }
        return variable.storage() == Storage.PARAMETER ? withAssumedParameters(built, value) : built;
    }

    /** A named constant takes the parameters that it declares with an asterisk from its value. */
    private Symbol.Variable withAssumedParameters(Symbol.Variable constant, Expr value) {
        List<Expr> given = new Designators(scope.symbols()).lengthParameters(value);
        List<Expr> lengths = new ArrayList<>(constant.lengthParameters());
        for (int i = 0; i < Math.min(given.size(), lengths.size()); i++) {
            lengths.set(i, lengths.get(i) instanceof Expr.Absent ? given.get(i) : lengths.get(i));
        }
        return constant.withLengthParameters(lengths);
    }

    private boolean isConstant(@Nullable Object tree) {
        if (tree instanceof Expr.Var name) {
            Storage storage = scope.symbols().variable(name.variable()).storage();
            return storage == Storage.PARAMETER || storage == Storage.INDEX;
        } else if (tree instanceof List<?> list) {
            return list.stream().allMatch(this::isConstant);
        } else if (tree instanceof Node node && !(tree instanceof Expr.Literal)) {
            return !(tree instanceof Expr.FunctionCall) && isConstant(node.fieldValues());
        }
        return true;
    }
}
