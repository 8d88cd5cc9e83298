package dev.jfortran.codegen;

import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.emit.SymbolGenerator;

/**
 * Link names: a binding label as it is, gfortran's names for external procedures and common blocks, and for all else
 * the symbol's path. Fortran's names are lower case here, so the upper-case letters that join a path clash with none.
 */
public final class DefaultSymbolGenerator implements SymbolGenerator {
    @Override
    public String name(Symbol symbol) {
        if (symbol instanceof Symbol.Procedure procedure) {
            return procedure.bindingLabel() != null && procedure.form() != ProcedureForm.INTERNAL
                    ? procedure.bindingLabel()
                    : name(procedure);
        } else if (symbol instanceof Symbol.Variable variable && variable.bindingLabel() != null) {
            return variable.bindingLabel();
        } else if (symbol instanceof Symbol.StorageBlock block && block.common() != null) {
            if (block.bindingLabel() != null) {
                return block.bindingLabel();
            }
            return block.common().isEmpty() ? "__BLNK__" : block.common() + '_';
        }
        return symbol instanceof Symbol.Program ? "MAIN__" : path(symbol.self());
    }

    private static String name(Symbol.Procedure procedure) {
        SymbolRef declared = procedure.implementsInterface();
        return switch (procedure.form()) {
            case EXTERNAL, EXTERNAL_INTERFACE, IMPLICIT_INTERFACE ->
                procedure.self().sourceName() + '_';
            default -> path(declared != null ? declared : procedure.self());
        };
    }

    private static String path(SymbolRef ref) {
        SymbolRef parent = ref.parent();
        StringBuilder name = new StringBuilder(parent == null ? "" : path(parent) + "_M_");
        for (int i = 0; i < ref.name().length(); i++) {
            char letter = ref.name().charAt(i);
            if (Character.isLetterOrDigit(letter) || letter == '_') {
                name.append(letter);
            } else {
                name.append('X').append(Integer.toHexString(letter));
            }
        }
        return name.toString();
    }
}
