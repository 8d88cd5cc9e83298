package dev.jfortran.codegen.call;

import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Orders the variables of a scope so that each comes after those that its specification expressions name. */
final class Specifications {
    private final ModuleContext module;
    private final Predicate<SymbolRef> inScope;
    private final Set<SymbolRef> seen = new HashSet<>();
    private final List<SymbolRef> order = new ArrayList<>();

    private Specifications(ModuleContext module, Predicate<SymbolRef> inScope) {
        this.module = module;
        this.inScope = inScope;
    }

    /** The wanted variables, and all others that the test accepts and that they depend on, in order. */
    static List<SymbolRef> order(ModuleContext module, Iterable<SymbolRef> wanted, Predicate<SymbolRef> inScope) {
        Specifications specifications = new Specifications(module, inScope);
        wanted.forEach(specifications::add);
        return specifications.order;
    }

    private void add(SymbolRef ref) {
        if (seen.add(ref)) {
            addNamedIn(module.declaration(ref));
            order.add(ref);
        }
    }

    private void addNamedIn(NodeOp node) {
        if (node instanceof ExprOp.Var named && inScope.test(named.variable())) {
            add(named.variable());
        }
        node.children().forEach(this::addNamedIn);
    }
}
