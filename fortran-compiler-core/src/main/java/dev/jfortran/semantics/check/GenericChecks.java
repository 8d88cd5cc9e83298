package dev.jfortran.semantics.check;

import dev.jfortran.asr.Binding;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.GenericBinding;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.table.SymbolTable;
import dev.jfortran.semantics.table.Variables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The constraints on the specific procedures of one generic identifier (F2018 15.4.3.4). */
public final class GenericChecks {
    private final Diagnostics diagnostics;
    private final SymbolSource symbols;
    private final TypeRelations types;

    /** A specific procedure. {@code arguments} leaves out the passed object, unless the generic is an operation. */
    private record Specific(
            String name,
            Symbol.Procedure procedure,
            List<Symbol.Variable> arguments,
            Symbol.@Nullable Variable passed) {}

    GenericChecks(SymbolSource symbols, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        this.symbols = symbols;
        this.types = new TypeRelations(symbols);
    }

    /** Generic interfaces of several modules must also be unambiguous together, wherever they are referenced. */
    public static void checkMerged(SymbolTable table, Diagnostics diagnostics) {
        GenericChecks checks = new GenericChecks(table, diagnostics);
        for (SymbolTable.Merger merger : List.copyOf(table.mergers())) {
            checks.check(merger);
        }
    }

    private void check(SymbolTable.Merger merger) {
        List<Specific> earlier = new ArrayList<>();
        for (SymbolRef ref : merger.generics()) {
            List<Specific> added =
                    symbols.get(ref) instanceof Symbol.Generic generic ? specificsOf(generic) : List.of();
            for (Specific second : added) {
                for (Specific first : earlier) {
                    if (!areSame(first.procedure(), second.procedure()) && !differ(merger.name(), first, second)) {
                        reportAmbiguity(merger.name(), merger.range(), first, second);
                        return;
                    }
                }
            }
            earlier.addAll(added);
        }
    }

    /** Each module may have its own interface body for one external procedure. */
    private static boolean areSame(Symbol.Procedure first, Symbol.Procedure second) {
        return first.self().equals(second.self())
                || (first.form() == ProcedureForm.EXTERNAL_INTERFACE
                        && first.form() == second.form()
                        && first.self().name().equals(second.self().name()));
    }

    void check(Symbol.Generic generic) {
        check(generic.self().sourceName(), generic.range(), specificsOf(generic));
    }

    private List<Specific> specificsOf(Symbol.Generic generic) {
        List<Specific> specifics = new ArrayList<>();
        for (SymbolRef ref : generic.specifics()) {
            if (symbols.get(ref) instanceof Symbol.Procedure procedure) {
                specifics.add(new Specific(ref.sourceName(), procedure, dummies(procedure), null));
            }
        }
        return specifics;
    }

    void check(Symbol.TypeDefinition type, GenericBinding generic) {
        List<Specific> specifics = new ArrayList<>();
        for (int slot : generic.slots()) {
            Binding binding = type.bindings().get(slot);
            Symbol.Procedure procedure = symbols.procedure(binding.procedure());
            List<Symbol.Variable> arguments = dummies(procedure);
            Symbol.Variable passed = binding.passed() == null || isOperation(generic.name())
                    ? null
                    : arguments.remove(binding.passed().intValue());
            specifics.add(new Specific(binding.name(), procedure, arguments, passed));
        }
        check(generic.name(), type.range(), specifics);
    }

    private List<Symbol.Variable> dummies(Symbol.Procedure procedure) {
        List<Symbol.Variable> dummies = new ArrayList<>();
        procedure.dummies().forEach(dummy -> dummies.add(symbols.variable(dummy)));
        return dummies;
    }

    private static boolean isOperation(String identifier) {
        return identifier.endsWith(")");
    }

    private void check(String identifier, long range, List<Specific> specifics) {
        for (int i = 0; i < specifics.size(); i++) {
            Specific specific = specifics.get(i);
            new OperationChecks(symbols, diagnostics, identifier, range).check(specific.procedure(), specific.name());
            if (!isOperation(identifier)
                    && (specific.procedure().result() == null)
                            != (specifics.get(0).procedure().result() == null)) {
                diagnostics.error(range, CheckMessage.MIXED_GENERIC, identifier);
                return;
            }
            for (Specific earlier : specifics.subList(0, i)) {
                if (!differ(identifier, earlier, specific)) {
                    reportAmbiguity(identifier, range, earlier, specific);
                    return;
                }
            }
        }
    }

    private boolean differ(String identifier, Specific first, Specific second) {
        return isOperation(identifier) ? differByPosition(first, second) : differAsNamed(first, second);
    }

    private void reportAmbiguity(String identifier, long range, Specific first, Specific second) {
        diagnostics
                .error(range, CheckMessage.AMBIGUOUS_GENERIC, first.name(), second.name(), identifier)
                .declaration(
                        first.procedure().range(),
                        first.name(),
                        first.procedure().self().root().sourceName())
                .declaration(
                        second.procedure().range(),
                        second.name(),
                        second.procedure().self().root().sourceName());
    }

    /** C1511 to C1513. */
    private boolean differByPosition(Specific first, Specific second) {
        if (first.arguments().size() != second.arguments().size()) {
            return true;
        }
        for (int i = 0; i < first.arguments().size(); i++) {
            if (areDistinguishable(first.arguments().get(i), second.arguments().get(i))) {
                return true;
            }
        }
        return false;
    }

    /** C1514. */
    private boolean differAsNamed(Specific first, Specific second) {
        return hasDecidingArguments(first, second)
                || hasDecidingArguments(second, first)
                || hasMoreOfOneKind(first, second)
                || hasMoreOfOneKind(second, first)
                || (first.passed() != null
                        && second.passed() != null
                        && areDistinguishable(first.passed(), second.passed()));
    }

    /** Whether one argument decides a call by position, and the same or a later one decides it by keyword. */
    private boolean hasDecidingArguments(Specific first, Specific second) {
        boolean byPosition = false;
        for (int i = 0; i < first.arguments().size(); i++) {
            Symbol.Variable dummy = first.arguments().get(i);
            if (!isOptional(dummy)) {
                byPosition |= i >= second.arguments().size()
                        || areDistinguishable(dummy, second.arguments().get(i));
                if (byPosition && decidesByKeyword(dummy, second)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean decidesByKeyword(Symbol.Variable dummy, Specific other) {
        for (Symbol.Variable candidate : other.arguments()) {
            if (candidate.self().name().equals(dummy.self().name())) {
                return areDistinguishable(dummy, candidate);
            }
        }
        return true;
    }

    private boolean hasMoreOfOneKind(Specific first, Specific second) {
        for (Symbol.Variable dummy : first.arguments()) {
            long required = first.arguments().stream()
                    .filter(other -> !isOptional(other) && !areDistinguishable(dummy, other))
                    .count();
            if (required
                    > second.arguments().stream()
                            .filter(other -> !areDistinguishable(dummy, other))
                            .count()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOptional(Symbol.Variable dummy) {
        return dummy.traits().contains(VariableAttribute.OPTIONAL);
    }

    /** F2018 15.4.3.4.5. */
    private boolean areDistinguishable(Symbol.Variable a, Symbol.Variable b) {
        if (a.type() instanceof DataType.ProcedureType first && b.type() instanceof DataType.ProcedureType second) {
            if (first.result() == null || second.result() == null) {
                return first.result() != null || second.result() != null;
            }
            return areDistinguishable(first.result(), second.result());
        }
        return areDistinguishable(a.type(), b.type()) || excludes(a, b) || excludes(b, a);
    }

    private static boolean excludes(Symbol.Variable allocatable, Symbol.Variable pointer) {
        return allocatable.traits().contains(VariableAttribute.ALLOCATABLE)
                && pointer.traits().contains(VariableAttribute.POINTER)
                && pointer.intent() != Intent.IN;
    }

    private boolean areDistinguishable(DataType a, DataType b) {
        int first = DataTypes.rank(a);
        int second = DataTypes.rank(b);
        return (first != second && first >= 0 && second >= 0)
                || Variables.isInvalid(a)
                || Variables.isInvalid(b)
                || a instanceof DataType.ProcedureType != b instanceof DataType.ProcedureType
                || !(types.isTypeCompatible(a, b) || types.isTypeCompatible(b, a));
    }
}
