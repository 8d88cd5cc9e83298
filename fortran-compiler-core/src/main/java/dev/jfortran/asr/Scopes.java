package dev.jfortran.asr;

import java.util.List;
import java.util.function.Consumer;

/** The contents of any symbol that is a scope. */
public final class Scopes {
    private Scopes() {}

    /** The symbols that a symbol declares directly; none if it is no scope. */
    public static List<Symbol> members(Symbol symbol) {
        if (symbol instanceof Symbol.Variable) {
            return List.of();
        } else if (symbol instanceof Symbol.Procedure procedure) {
            return procedure.symbols();
        } else if (symbol instanceof Symbol.TypeDefinition type) {
            return type.symbols();
        } else if (symbol instanceof Symbol.Module module) {
            return module.symbols();
        } else if (symbol instanceof Symbol.Submodule submodule) {
            return submodule.symbols();
        } else if (symbol instanceof Symbol.Program program) {
            return program.symbols();
        } else if (symbol instanceof Symbol.BlockData blockData) {
            return blockData.symbols();
        }
        return symbol instanceof Symbol.StatementFunction function ? function.symbols() : List.of();
    }

    /** Gives a symbol, and then those within it at any depth. */
    public static void forEachSymbol(Symbol symbol, Consumer<Symbol> action) {
        action.accept(symbol);
        for (Symbol member : members(symbol)) {
            forEachSymbol(member, action);
        }
    }

    /** Whether the symbol is a module or a submodule. */
    public static boolean isModule(Symbol symbol) {
        return symbol instanceof Symbol.Module || symbol instanceof Symbol.Submodule;
    }

    /** The names that are visible in a module or submodule; none for any other symbol. */
    public static List<Export> exports(Symbol unit) {
        if (unit instanceof Symbol.Module module) {
            return module.exports();
        }
        return unit instanceof Symbol.Submodule submodule ? submodule.exports() : List.of();
    }

    /** A module or submodule with other contents. */
    public static Symbol withContents(Symbol unit, List<Symbol> members, List<Export> exports) {
        return unit instanceof Symbol.Module module
                ? module.withSymbols(members).withExports(exports)
                : ((Symbol.Submodule) unit).withSymbols(members).withExports(exports);
    }
}
