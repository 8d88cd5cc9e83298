package dev.jfortran.semantics.call;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.constant.Folder;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Members;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.scope.Scope;
import dev.jfortran.source.Ranges;

/** The scope of an expression, with the services that every part of its analysis needs. */
public record Context(Scope scope, SymbolSource symbols, Designators designators, TypeRelations types, Folder folder) {
    public static Context of(Scope scope) {
        return of(scope, scope.symbols());
    }

    public static Context of(Scope scope, SymbolSource symbols) {
        return new Context(
                scope,
                symbols,
                new Designators(symbols),
                new TypeRelations(symbols),
                new Folder(symbols, scope.diagnostics()));
    }

    public Diagnostics diagnostics() {
        return scope.diagnostics();
    }

    public Members members() {
        return new Members(symbols);
    }

    public DataType defaultType(Category category) {
        return category.defaultType(scope.options());
    }

    /** Reports an error, and returns what stands for the faulty expression. */
    public Expr error(long range, Message message, Object... arguments) {
        diagnostics().error(range, message, arguments);
        return invalid(range);
    }

    /** Adds to a report where a symbol is declared. */
    public static Report pointAt(Report report, Symbol symbol) {
        return report.declaration(
                symbol.range(), symbol.self().sourceName(), symbol.self().root().sourceName());
    }

    /** C1030, C1534: for an actual argument or a pointer's target. */
    public void checkNotElemental(Expr value) {
        if (value instanceof Expr.ProcedureRef name) {
            Symbol.Procedure procedure = symbols.procedure(name.procedure());
            if (procedure.traits().contains(ProcedureAttribute.ELEMENTAL)
                    && procedure.form() != ProcedureForm.INTRINSIC_WRAPPER) {
                error(
                        value.range(),
                        CallMessage.ELEMENTAL_ACTUAL,
                        procedure.self().sourceName());
            }
        }
    }

    /** Stands for an expression whose error has been reported. */
    public static Expr invalid(long range) {
        return new Expr.Invalid(range, new DataType.ErrorType());
    }

    public static boolean isInvalid(Expr expression) {
        return Category.of(expression) == Category.ERROR;
    }

    /** A value of an intrinsic type, or a BOZ constant, in the type and kind of another. A string keeps its length. */
    public Expr convert(Expr value, DataType type) {
        DataType element = DataTypes.element(type);
        if (types.sameType(value.type(), element)) {
            return value;
        }
        if (element instanceof DataType.CharacterType character) {
            element = character.withLength(Shapes.length(value.type()));
        }
        return folder.simplify(new Expr.Convert(value.range(), DataTypes.withElement(value.type(), element), value));
    }

    /** The expression as a mere value, which is no variable and has lower bounds of 1. */
    public Expr asValue(long range, Expr expression) {
        boolean isDesignator = Designators.root(expression) instanceof Expr.Var || designators.isVariable(expression);
        return isDesignator ? folder.simplify(new Expr.Parentheses(range, expression.type(), expression)) : expression;
    }

    public static Expr absent() {
        return new Expr.Absent(Ranges.NONE, new DataType.NoType());
    }
}
