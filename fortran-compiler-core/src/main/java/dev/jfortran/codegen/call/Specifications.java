package dev.jfortran.codegen.call;

import dev.jfortran.asr.Storage;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the variables of a procedure that the specification expressions of its result depend on. */
final class Specifications {
    private final ModuleContext module;
    private final SymbolRef result;
    private final Set<SymbolRef> seen = new HashSet<>();
    private final List<SymbolRef> order = new ArrayList<>();

    private Specifications(ModuleContext module, SymbolRef result) {
        this.module = module;
        this.result = result;
        seen.add(result);
    }

    /** The dummies and local variables, each after those that it depends on in turn. */
    static List<SymbolRef> namedBy(ModuleContext module, SymbolRef result) {
        Specifications specifications = new Specifications(module, result);
        specifications.addNamedIn(module.declaration(result));
        return specifications.order;
    }

    private void addNamedIn(NodeOp node) {
        if (node instanceof ExprOp.Var named && isOwn(named.variable()) && seen.add(named.variable())) {
            addNamedIn(module.declaration(named.variable()));
            order.add(named.variable());
        }
        node.children().forEach(this::addNamedIn);
    }

    private boolean isOwn(SymbolRef variable) {
        Storage storage = module.symbols().variable(variable).storage();
        return Objects.equals(variable.parent(), result.parent())
                && (storage == Storage.DUMMY || storage == Storage.LOCAL);
    }
}
