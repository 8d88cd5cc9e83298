package dev.jfortran.semantics.check;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.table.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares the interfaces of two procedures that must agree (F2018 15.3). */
final class Characteristics {
    private static final List<VariableAttribute> ATTRIBUTES = List.of(
            VariableAttribute.ALLOCATABLE,
            VariableAttribute.POINTER,
            VariableAttribute.OPTIONAL,
            VariableAttribute.VALUE);

    private final SymbolSource symbols;
    private final TypeRelations types;

    Characteristics(SymbolSource symbols) {
        this.symbols = symbols;
        this.types = new TypeRelations(symbols);
    }

    /** The first difference, in words; null if there is none. The type of a passed object may differ. */
    @Nullable
    String difference(Symbol.Procedure procedure, Symbol.Procedure model, @Nullable Integer passed) {
        SymbolRef result = procedure.result();
        SymbolRef modelResult = model.result();
        if ((result == null) != (modelResult == null)) {
            return "one is a function and the other a subroutine";
        }
        if (procedure.dummies().size() != model.dummies().size()) {
            return "they have different numbers of dummy arguments";
        }
        for (int i = 0; i < model.dummies().size(); i++) {
            Symbol.Variable dummy = symbols.variable(procedure.dummies().get(i));
            String difference =
                    difference(dummy, symbols.variable(model.dummies().get(i)), passed != null && passed == i);
            if (difference != null) {
                return "dummy argument '" + dummy.self().sourceName() + "' has a different " + difference;
            }
        }
        String difference = result == null || modelResult == null
                ? null
                : difference(symbols.variable(result), symbols.variable(modelResult), false);
        return difference == null ? null : "the result has a different " + difference;
    }

    private @Nullable String difference(Symbol.Variable variable, Symbol.Variable model, boolean anyType) {
        if (Variables.isInvalid(variable.type()) || Variables.isInvalid(model.type())) {
            return null;
        } else if (!anyType
                && (!types.sameType(variable.type(), model.type())
                        || DataTypes.isPolymorphic(variable.type()) != DataTypes.isPolymorphic(model.type()))) {
            return "type";
        } else if (DataTypes.rank(variable.type()) != DataTypes.rank(model.type())
                || hasDescriptor(variable) != hasDescriptor(model)) {
            return "rank or shape";
        } else if (variable.intent() != model.intent()) {
            return "INTENT";
        }
        for (VariableAttribute attribute : ATTRIBUTES) {
            if (variable.traits().contains(attribute) != model.traits().contains(attribute)) {
                return attribute + " attribute";
            }
        }
        return null;
    }

    private static boolean hasDescriptor(Symbol.Variable variable) {
        return variable.arrayForm() == ArrayForm.ASSUMED_SHAPE || variable.arrayForm() == ArrayForm.DEFERRED_SHAPE;
    }
}
