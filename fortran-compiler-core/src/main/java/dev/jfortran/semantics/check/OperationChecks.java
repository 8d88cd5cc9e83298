package dev.jfortran.semantics.check;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.table.Variables;
import java.util.List;
import java.util.Set;

/** The constraints on a procedure that defines an operator, assignment or input/output (F2018 15.4.3.4, 12.6.4.8.3). */
final class OperationChecks {
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "**");
    private static final Set<String> EQUALITY = Set.of("==", "/=");
    private static final Set<String> ORDER = Set.of("<", "<=", ">", ">=");
    private static final Set<String> LOGICAL = Set.of(".not.", ".and.", ".or.", ".eqv.", ".neqv.");

    /** The types of the arguments after the object. */
    private static final List<Category> FORMATTED =
            List.of(Category.INTEGER, Category.CHARACTER, Category.INTEGER, Category.INTEGER, Category.CHARACTER);

    private static final List<Category> UNFORMATTED = List.of(Category.INTEGER, Category.INTEGER, Category.CHARACTER);

    private final SymbolSource symbols;
    private final Diagnostics diagnostics;
    private final String identifier;
    private final long range;

    OperationChecks(SymbolSource symbols, Diagnostics diagnostics, String identifier, long range) {
        this.symbols = symbols;
        this.diagnostics = diagnostics;
        this.identifier = identifier;
        this.range = range;
    }

    void check(Symbol.Procedure procedure, String name) {
        if (!identifier.endsWith(")")) {
            return;
        }
        List<Symbol.Variable> dummies =
                procedure.dummies().stream().map(symbols::variable).toList();
        if (dummies.stream().anyMatch(dummy -> Variables.isInvalid(dummy.type()))) {
            return;
        }
        boolean isFunction = procedure.result() != null;
        if (identifier.startsWith("operator(")) {
            checkOperator(name, isFunction, dummies);
        } else if (identifier.equals("assignment(=)")) {
            checkAssignment(name, isFunction, dummies);
        } else {
            checkInputOutput(name, isFunction, dummies);
        }
    }

    private void checkOperator(String name, boolean isFunction, List<Symbol.Variable> dummies) {
        String operator = identifier.substring(identifier.indexOf('(') + 1, identifier.length() - 1);
        if (!isFunction || dummies.isEmpty() || dummies.size() > 2) {
            diagnostics.error(range, CheckMessage.BAD_OPERATOR, name, identifier);
        } else if (!takes(operator, dummies.size())) {
            diagnostics.error(range, CheckMessage.OPERAND_COUNT, name, identifier, dummies.size());
        } else if (isIntrinsic(
                operator, dummies.get(0).type(), dummies.get(dummies.size() - 1).type())) {
            diagnostics.error(range, CheckMessage.REDEFINES_INTRINSIC, name, identifier);
        } else {
            dummies.forEach(dummy -> requireInput(name, dummy));
        }
    }

    private static boolean takes(String operator, int operands) {
        boolean onlyBinary = !(operator.startsWith(".") || operator.equals("+") || operator.equals("-"))
                || LOGICAL.contains(operator);
        return operator.equals(".not.") ? operands == 1 : operands == 2 || !onlyBinary;
    }

    private static boolean isIntrinsic(String operator, DataType left, DataType right) {
        Category a = Category.of(left);
        Category b = Category.of(right);
        if (!conform(left, right) && !conform(right, left)) {
            return false;
        } else if (a.isNumeric() && b.isNumeric()) {
            return ARITHMETIC.contains(operator)
                    || EQUALITY.contains(operator)
                    || (ORDER.contains(operator) && a != Category.COMPLEX && b != Category.COMPLEX);
        } else if (areLikeStrings(left, right)) {
            return operator.equals("//") || EQUALITY.contains(operator) || ORDER.contains(operator);
        }
        return a == Category.LOGICAL && b == Category.LOGICAL && LOGICAL.contains(operator);
    }

    private static boolean conform(DataType array, DataType other) {
        return DataTypes.rank(other) == 0 || DataTypes.rank(other) == DataTypes.rank(array);
    }

    private static boolean areLikeStrings(DataType left, DataType right) {
        return Category.of(left) == Category.CHARACTER
                && Category.of(right) == Category.CHARACTER
                && DataTypes.kind(left) == DataTypes.kind(right);
    }

    private void checkAssignment(String name, boolean isFunction, List<Symbol.Variable> dummies) {
        if (isFunction || dummies.size() != 2) {
            diagnostics.error(range, CheckMessage.BAD_ASSIGNMENT, name);
            return;
        }
        DataType target = dummies.get(0).type();
        DataType value = dummies.get(1).type();
        if (conform(target, value)
                && (isIntrinsic("+", target, value)
                        || isIntrinsic(".and.", target, value)
                        || areLikeStrings(target, value))) {
            diagnostics.error(range, CheckMessage.REDEFINES_INTRINSIC, name, identifier);
        } else if (dummies.get(0).intent() != Intent.OUT && dummies.get(0).intent() != Intent.IN_OUT) {
            refuse(name, dummies.get(0), "INTENT(OUT) or INTENT(INOUT)");
        } else {
            requireInput(name, dummies.get(1));
        }
    }

    private void requireInput(String name, Symbol.Variable dummy) {
        if (dummy.intent() != Intent.IN
                && !dummy.traits().contains(VariableAttribute.VALUE)
                && Category.of(dummy.type()) != Category.PROCEDURE) {
            refuse(name, dummy, "INTENT(IN)");
        }
    }

    private void refuse(String name, Symbol.Variable dummy, String requirement) {
        Report report = diagnostics.error(
                range, CheckMessage.OPERAND_INTENT, dummy.self().sourceName(), name, requirement, identifier);
        Context.pointAt(report, dummy);
    }

    private void checkInputOutput(String name, boolean isFunction, List<Symbol.Variable> dummies) {
        boolean formatted = identifier.endsWith("(formatted)");
        List<Category> wanted = formatted ? FORMATTED : UNFORMATTED;
        boolean fits = !isFunction
                && dummies.size() == wanted.size() + 1
                && dummies.get(0).type() instanceof DataType.DerivedType;
        for (int i = 0; fits && i < wanted.size(); i++) {
            Symbol.Variable dummy = dummies.get(i + 1);
            fits = Category.of(dummy.type()) == wanted.get(i)
                    && dummy.arrayForm() == (formatted && i == 2 ? ArrayForm.ASSUMED_SHAPE : ArrayForm.SCALAR);
        }
        if (!fits) {
            String arguments = formatted ? "dtv, unit, iotype, v_list(:), iostat, iomsg" : "dtv, unit, iostat, iomsg";
            diagnostics.error(range, CheckMessage.BAD_DEFINED_IO, name, arguments, identifier);
        }
    }
}
