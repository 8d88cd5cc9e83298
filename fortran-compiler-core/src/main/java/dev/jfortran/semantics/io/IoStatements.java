package dev.jfortran.semantics.io;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.IoStatement;
import dev.jfortran.asr.LoopControl;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Symbol;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.syntax.ast.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Analyses any input/output statement. */
public final class IoStatements {
    /** Analyses the control of an implied DO, which follows the rules of a DO statement. */
    @FunctionalInterface
    public interface LoopHeads {
        /** Null after an error. */
        @Nullable
        LoopControl analyse(dev.jfortran.syntax.ast.LoopControl control);
    }

    private IoStatements() {}

    public static Stmt analyse(ScopingUnit scope, Statement.Io node, LoopHeads loops) {
        IoStatement statement = IoStatement.valueOf(node.kind().name());
        ControlList controls = new ControlList(scope, statement, node.controls());
        new SpecifierRules(controls, node.range(), scope.diagnostics()).check();
        if (scope.isPure() && controls.isExternal()) {
            scope.diagnostics().error(node.range(), IoMessage.EXTERNAL_IN_PURE, statement.name());
        }
        Symbol.Namelist group = controls.namelist();
        boolean takesItems = controls.isTransfer() ? !controls.has(Specifier.NML) : controls.has(Specifier.IOLENGTH);
        if (!takesItems && !node.items().isEmpty()) {
            scope.diagnostics()
                    .error(
                            node.items().get(0).range(),
                            IoMessage.UNEXPECTED_ITEMS,
                            controls.isTransfer() ? "a namelist transfer" : statement.name());
        }
        ItemList list = new ItemList(scope, controls, loops);
        List<Expr> items =
                group == null ? list.analyse(node.items()) : list.objectsOf(group, controls.range(Specifier.NML));
        return new Stmt.InputOutput(
                node.range(),
                statement,
                controls.specifiers(),
                group == null ? null : group.self(),
                items,
                list.definedTransfers(),
                controls.label(Specifier.ERR),
                controls.label(Specifier.END),
                controls.label(Specifier.EOR));
    }
}
