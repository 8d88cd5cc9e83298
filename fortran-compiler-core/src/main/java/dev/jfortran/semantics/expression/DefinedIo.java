package dev.jfortran.semantics.expression;

import dev.jfortran.asr.Binding;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.call.Generics;
import dev.jfortran.semantics.call.Specific;
import dev.jfortran.source.Ranges;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The procedure that transfers items of a derived type (F2018 12.6.4.8.4).
 *
 * @param slot its slot among the type's bindings, if it is type-bound
 */
public record DefinedIo(SymbolRef procedure, @Nullable Integer slot) {
    static @Nullable DefinedIo find(Context context, DataType item, String genericName) {
        if (!(DataTypes.element(item) instanceof DataType.DerivedType type)) {
            return null;
        }
        List<Binding> bindings =
                context.symbols().typeDefinition(type.definition()).bindings();
        for (int slot : context.members().genericSlots(type.definition(), genericName)) {
            if (takes(context, context.symbols().procedure(bindings.get(slot).procedure()), type)) {
                return new DefinedIo(bindings.get(slot).procedure(), slot);
            }
        }
        for (Specific specific :
                new Generics(context, Ranges.NONE).ofInterfaces(context.scope().lookup(genericName, Ranges.NONE))) {
            if (takes(context, specific.procedure(), type)) {
                return new DefinedIo(specific.procedure().self(), null);
            }
        }
        return null;
    }

    private static boolean takes(Context context, Symbol.Procedure procedure, DataType item) {
        return !procedure.dummies().isEmpty()
                && context.types()
                        .isTypeCompatible(
                                context.symbols()
                                        .variable(procedure.dummies().get(0))
                                        .type(),
                                item);
    }
}
