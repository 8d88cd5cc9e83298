package dev.jfortran.semantics.check;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.TranslationUnit;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.table.Variables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Compares references through implicit interfaces with the external procedures of the same file (F2018 15.4.2.2). A
 * mismatch is only a warning, because much old code relies on one.
 */
public final class ExternalReferences {
    private final SymbolSource symbols;
    private final Diagnostics diagnostics;
    private final Map<String, Symbol.Procedure> definitions = new HashMap<>();

    private ExternalReferences(SymbolSource symbols, Diagnostics diagnostics) {
        this.symbols = symbols;
        this.diagnostics = diagnostics;
    }

    public static void check(TranslationUnit file, SymbolSource symbols, Diagnostics diagnostics) {
        ExternalReferences references = new ExternalReferences(symbols, diagnostics);
        for (Symbol unit : file.units()) {
            if (unit instanceof Symbol.Procedure procedure && procedure.bindingLabel() == null) {
                references.definitions.put(procedure.self().name(), procedure);
            }
        }
        if (!references.definitions.isEmpty() && file.units().size() > 1) {
            references.visit("", file.units());
        }
    }

    private void visit(String field, @Nullable Object tree) {
        if (tree instanceof Stmt.SubroutineCall call) {
            checkReference(call.callee(), call.arguments(), null);
        } else if (tree instanceof Expr.FunctionCall call) {
            checkReference(call.callee(), call.arguments(), call.type());
        }
        if (tree instanceof List<?> list) {
            list.forEach(item -> visit(field, item));
        } else if (tree instanceof dev.jfortran.asr.Node node
                && !(tree instanceof Constant || tree instanceof DataType)) {
            node.forEachField(this::visit);
        }
    }

    private void checkReference(Expr callee, List<Expr> arguments, @Nullable DataType resultType) {
        if (!(callee instanceof Expr.ProcedureRef name)
                || symbols.procedure(name.procedure()).form() != ProcedureForm.IMPLICIT_INTERFACE) {
            return;
        }
        Symbol.Procedure definition = definitions.get(name.procedure().sourceName());
        if (definition == null || !allowsImplicitInterface(definition, callee.range())) {
            return;
        }
        String procedure = definition.self().name();
        SymbolRef result = definition.result();
        if ((result == null) != (resultType == null)) {
            warn(
                    callee.range(),
                    definition,
                    CheckMessage.WRONG_KIND_OF_PROCEDURE,
                    procedure,
                    resultType == null ? "subroutine" : "function");
        } else if (result != null
                && resultType != null
                && differ(symbols.variable(result).type(), resultType)) {
            warn(
                    callee.range(),
                    definition,
                    CheckMessage.RESULT_TYPE,
                    procedure,
                    DataTypes.describe(symbols.variable(result).type()),
                    DataTypes.describe(resultType));
        } else if (arguments.size() != definition.dummies().size()) {
            warn(
                    callee.range(),
                    definition,
                    CheckMessage.ARGUMENT_COUNT,
                    procedure,
                    definition.dummies().size(),
                    arguments.size());
        } else {
            for (int i = 0; i < arguments.size(); i++) {
                SymbolRef dummy = definition.dummies().get(i);
                DataType expected = DataTypes.element(symbols.variable(dummy).type());
                Expr argument = arguments.get(i);
                if (differ(expected, argument.type())) {
                    warn(
                            argument.range(),
                            definition,
                            CheckMessage.ARGUMENT_TYPE,
                            dummy.name(),
                            procedure,
                            DataTypes.describe(expected),
                            DataTypes.describe(Shapes.element(argument)));
                }
            }
        }
    }

    private boolean differ(DataType declared, DataType given) {
        return Category.of(declared) != Category.PROCEDURE
                && !new TypeRelations(symbols).isTypeCompatible(declared, given);
    }

    /** Such a call would hand over an address where a descriptor is expected, so this one is an error. */
    private boolean allowsImplicitInterface(Symbol.Procedure definition, long range) {
        for (Symbol member : definition.symbols()) {
            boolean isResult = member.self().equals(definition.result());
            if (member instanceof Symbol.Variable variable
                    && (isResult || definition.dummies().contains(member.self()))
                    && needsInterface(variable, isResult)) {
                String name = definition.self().name();
                diagnostics
                        .error(
                                range,
                                CheckMessage.NEEDS_EXPLICIT_INTERFACE,
                                name,
                                member.self().name())
                        .note(definition.range(), CheckMessage.DEFINED_HERE, name);
                return false;
            }
        }
        return true;
    }

    private static boolean needsInterface(Symbol.Variable variable, boolean isResult) {
        ArrayForm form = variable.arrayForm();
        return Variables.isPointerOrAllocatable(variable)
                || DataTypes.isPolymorphic(variable.type())
                || form == ArrayForm.ASSUMED_SHAPE
                || form == ArrayForm.ASSUMED_RANK
                || (isResult && form != ArrayForm.SCALAR);
    }

    private void warn(long range, Symbol.Procedure definition, CheckMessage message, Object... arguments) {
        diagnostics
                .warning(range, message, arguments)
                .note(
                        definition.range(),
                        CheckMessage.DEFINED_HERE,
                        definition.self().name());
    }
}
