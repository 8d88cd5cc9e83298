package dev.jfortran.semantics.openmp;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LogicalOperator;
import dev.jfortran.asr.Reducer;
import dev.jfortran.asr.Sharing;
import dev.jfortran.asr.SharingKind;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFormat;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.table.Namespace;
import dev.jfortran.source.Ranges;
import dev.jfortran.syntax.ast.Decl;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the statements that start and combine the copies of a reduction (OpenMP 5.2, 5.5.3). */
final class Reducers {
    private final ScopingUnit scope;
    private final long range;

    Reducers(ScopingUnit scope, long range) {
        this.scope = scope;
        this.range = range;
    }

    /** @param section the part of the variable that is reduced, or null for all of it */
    Sharing sharing(String operator, Symbol.Variable variable, @Nullable Expr section) {
        DataType type = DataTypes.element(variable.type());
        Expr.Var own = Placeholders.scalar(scope, range, "omp_out", type);
        Expr.Var other = Placeholders.scalar(scope, range, "omp_in", type);
        SymbolRef combiner = declared(Decl.Reduction.COMBINER, operator, type);
        if (combiner != null) {
            SymbolRef initializer = declared(Decl.Reduction.INITIALIZER, operator, type);
            boolean isPair = initializer != null && Objects.equals(initializer.parent(), combiner.parent());
            Reducer reducer = new Reducer(
                    own.variable(),
                    other.variable(),
                    section,
                    initializer != null && isPair ? call(initializer, own, other) : List.of(),
                    call(combiner, own, other));
            return new Sharing(SharingKind.REDUCTION, variable.self(), null, reducer);
        }
        String intrinsic = intrinsicName(operator);
        Constant identity = identity(intrinsic, type);
        if (identity == null) {
            scope.diagnostics().error(range, OpenMpMessage.NO_REDUCTION, operator, DataTypes.describe(type));
            return new Sharing(SharingKind.PRIVATE, variable.self(), null, null);
        }
        Reducer reducer = new Reducer(
                own.variable(),
                other.variable(),
                section,
                List.of(new Stmt.Assignment(range, own, new Expr.Literal(range, type, identity))),
                List.of(new Stmt.Assignment(range, own, combination(intrinsic, own, other))));
        return new Sharing(SharingKind.REDUCTION, variable.self(), null, reducer);
    }

    /**
     * The subroutine for a type. One in the module of the type or of the operator counts even where a USE statement
     * leaves it out, or renames the operator.
     */
    private @Nullable SymbolRef declared(String role, String operator, DataType type) {
        List<@Nullable Symbol> generics = new ArrayList<>(scope.names().lookup(role + operator, Ranges.NONE));
        for (Symbol defined : scope.names().lookup("operator(" + operator + ")", Ranges.NONE)) {
            String name = defined.self().name();
            generics.add(inModuleOf(defined.self(), role + name.substring(name.indexOf('(') + 1, name.length() - 1)));
        }
        if (type instanceof DataType.DerivedType derived) {
            generics.add(inModuleOf(derived.definition(), role + operator));
        }
        for (Symbol symbol : generics) {
            for (SymbolRef specific :
                    symbol instanceof Symbol.Generic generic ? generic.specifics() : List.<SymbolRef>of()) {
                DataType taken = scope.symbols()
                        .variable(scope.symbols().procedure(specific).dummies().get(0))
                        .type();
                if (taken.equals(type)
                        || (taken instanceof DataType.CharacterType any
                                && any.length() < 0
                                && type instanceof DataType.CharacterType given
                                && any.kind() == given.kind())) {
                    return specific;
                }
            }
        }
        return null;
    }

    private @Nullable Symbol inModuleOf(SymbolRef member, String genericName) {
        return scope.symbols().find(member.root().child(Namespace.genericRefName(genericName)));
    }

    private List<Stmt> call(SymbolRef subroutine, Expr own, Expr other) {
        Expr callee = new Expr.ProcedureRef(range, new DataType.ProcedureType(subroutine, null), subroutine);
        return List.of(new Stmt.SubroutineCall(range, callee, List.of(own, other), List.of(), false));
    }

    /** A USE statement may have renamed the function. */
    private String intrinsicName(String operator) {
        List<Symbol> found = Character.isLetter(operator.charAt(0)) ? scope.lookup(operator, range) : List.of();
        return !found.isEmpty() && found.get(0) instanceof Symbol.Intrinsic renamed ? renamed.intrinsic() : operator;
    }

    private static @Nullable Constant identity(String operator, DataType type) {
        Category category = Category.of(type);
        return switch (operator) {
            case "+", "-" -> number(0, type);
            case "*" -> number(1, type);
            case "ior", "ieor" -> category == Category.INTEGER ? number(0, type) : null;
            case "iand" -> category == Category.INTEGER ? number(-1, type) : null;
            case ".and.", ".eqv." -> category == Category.LOGICAL ? new Constant.LogicalValue(true) : null;
            case ".or.", ".neqv." -> category == Category.LOGICAL ? new Constant.LogicalValue(false) : null;
            case "max", "min" -> extreme(operator.equals("min"), type);
            default -> null;
        };
    }

    private static @Nullable Constant number(int value, DataType type) {
        if (type instanceof DataType.IntegerType) {
            return new Constant.IntegerValue(BigInteger.valueOf(value));
        } else if (!Category.of(type).isNumeric()) {
            return null;
        }
        BigInteger bits = value == 0
                ? BigInteger.ZERO
                : RealFormat.ofKind(DataTypes.kind(type)).powerOfTwo(0).bits();
        return type instanceof DataType.RealType
                ? new Constant.RealValue(bits)
                : new Constant.ComplexValue(bits, BigInteger.ZERO);
    }

    private static @Nullable Constant extreme(boolean largest, DataType type) {
        if (type instanceof DataType.IntegerType integer) {
            BigInteger least =
                    BigInteger.ONE.shiftLeft(integer.kind() * Byte.SIZE - 1).negate();
            return new Constant.IntegerValue(largest ? least.not() : least);
        } else if (type instanceof DataType.RealType real) {
            Real huge = RealFormat.ofKind(real.kind()).huge();
            return new Constant.RealValue((largest ? huge : huge.negate()).bits());
        }
        return null;
    }

    private Expr combination(String operator, Expr left, Expr right) {
        DataType type = left.type();
        return switch (operator) {
            case "+", "-" -> new Expr.Arithmetic(range, type, ArithmeticOperator.ADD, left, right);
            case "*" -> new Expr.Arithmetic(range, type, ArithmeticOperator.MULTIPLY, left, right);
            case ".and." -> new Expr.Logical(range, type, LogicalOperator.AND, left, right);
            case ".or." -> new Expr.Logical(range, type, LogicalOperator.OR, left, right);
            case ".eqv." -> new Expr.Logical(range, type, LogicalOperator.EQV, left, right);
            case ".neqv." -> new Expr.Logical(range, type, LogicalOperator.NEQV, left, right);
            default -> new Expr.IntrinsicCall(range, type, operator, List.of(left, right));
        };
    }
}
