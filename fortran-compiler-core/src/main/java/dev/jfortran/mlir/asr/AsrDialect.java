package dev.jfortran.mlir.asr;

import dev.jfortran.asr.Node;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Verifier;
import java.util.List;

/** Converts ASR to the dialect, and verifies the result. */
public final class AsrDialect {
    private AsrDialect() {}

    /** Converts one definition with all that it contains, in no module. */
    public static SymbolOp convert(Symbol definition, Locator locator) {
        return (SymbolOp) detached(definition, locator);
    }

    /** Converts one definition and appends it to a module, which can be printed and verified. */
    public static SymbolOp convert(Symbol definition, Locator locator, IrModule module) {
        return (SymbolOp) Views.of(new AsrToDialect(module.body(), locator).convert(0, definition));
    }

    /** Converts a lone statement. */
    public static StmtOp convert(Stmt statement, Locator locator) {
        return (StmtOp) detached(statement, locator);
    }

    /** A module of these definitions. */
    public static IrModule module(List<? extends Symbol> definitions, Locator locator) {
        IrModule module = new IrModule();
        for (Symbol definition : definitions) {
            convert(definition, locator, module);
        }
        return module;
    }

    /**
     * Throws a {@code VerificationException} for the first broken rule.
     *
     * @param outside resolves references to symbols that lie outside the module's definitions
     */
    public static void verify(IrModule module, SymbolSource outside) {
        Verifier.verify(module);
        SymbolCheck.run(module, outside);
    }

    private static NodeOp detached(Node node, Locator locator) {
        return Views.of(new AsrToDialect(new Region().addBlock(), locator).convert(0, node));
    }
}
