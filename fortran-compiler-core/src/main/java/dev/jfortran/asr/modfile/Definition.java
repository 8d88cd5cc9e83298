package dev.jfortran.asr.modfile;

import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Scopes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a companion's index: something that the companion defines, and the names by which others may know it.
 *
 * @param implementsInterface the interface of a separate module procedure
 */
public record Definition(
        SymbolRef ref,
        Kind kind,
        @Nullable String bindingLabel,
        @Nullable SymbolRef implementsInterface) {

    /** What is defined. An ENTRY counts as a procedure. */
    public enum Kind {
        PROGRAM,
        BLOCK_DATA,
        /** A module or a submodule. */
        MODULE,
        EXTERNAL_PROCEDURE,
        MODULE_PROCEDURE
    }

    /** The index of some program units. */
    public static List<Definition> of(List<? extends Symbol> units) {
        List<Definition> all = new ArrayList<>();
        for (Symbol unit : units) {
            add(unit, all);
        }
        return all;
    }

    private static void add(Symbol symbol, List<Definition> all) {
        if (symbol instanceof Symbol.Program) {
            all.add(new Definition(symbol.self(), Kind.PROGRAM, null, null));
        } else if (symbol instanceof Symbol.BlockData) {
            all.add(new Definition(symbol.self(), Kind.BLOCK_DATA, null, null));
        } else if (Scopes.isModule(symbol)) {
            all.add(new Definition(symbol.self(), Kind.MODULE, null, null));
            for (Symbol member : Scopes.members(symbol)) {
                add(member, all);
            }
        } else if (symbol instanceof Symbol.Procedure procedure
                && (procedure.form() == ProcedureForm.EXTERNAL || procedure.form() == ProcedureForm.IN_MODULE)) {
            Kind kind = procedure.form() == ProcedureForm.EXTERNAL ? Kind.EXTERNAL_PROCEDURE : Kind.MODULE_PROCEDURE;
            all.add(new Definition(symbol.self(), kind, procedure.bindingLabel(), procedure.implementsInterface()));
        }
    }

    void write(NodeEncoder out) {
        out.writeRef(ref);
        out.writeString(kind.name());
        out.writeOptionalString(bindingLabel);
        out.writeOptionalRef(implementsInterface);
    }

    static Definition read(NodeDecoder in) {
        return new Definition(
                in.readRef(), Kind.valueOf(in.readString()), in.readOptionalString(), in.readOptionalRef());
    }
}
