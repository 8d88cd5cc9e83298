package dev.jfortran.codegen.visitor;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.builder.Builder;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first link: gives what the others build its location, and functions their name and traits in the source. */
public final class AttributeProxy extends FallThroughVisitor {
    @Override
    public boolean visitDefinition(SymbolOp definition, ModuleContext module) {
        boolean done =
                at(definition, module, () -> module.visitors().after(this).visitDefinition(definition, module));
        if (definition instanceof SymbolOp.Procedure procedure) {
            describe(
                    module.builder()
                            .module()
                            .lookup(module.name(module.symbols().get(procedure.self()))),
                    procedure);
        }
        return done;
    }

    @Override
    public @Nullable Operation visitPrototype(SymbolOp.Procedure procedure, ModuleContext module) {
        Operation function = at(
                procedure,
                module,
                () -> requireNonNull(module.visitors().after(this).visitPrototype(procedure, module)));
        describe(function, procedure);
        return function;
    }

    @Override
    public boolean visit(StmtOp statement, Context context) {
        ModuleContext module = context.module();
        return at(statement, module, () -> module.visitors().after(this).visit(statement, context));
    }

    @Override
    public @Nullable Entity visit(ExprOp expression, Context context) {
        ModuleContext module = context.module();
        return at(
                expression,
                module,
                () -> requireNonNull(module.visitors().after(this).visit(expression, context)));
    }

    private static <T> T at(NodeOp node, ModuleContext module, Supplier<T> code) {
        Builder builder = module.builder();
        Location outerLocation = builder.location();
        NodeOp outer = module.enter(node);
        builder.setLocation(module.locations().locate(node));
        T result = code.get();
        builder.setLocation(outerLocation);
        module.enter(outer);
        return result;
    }

    private static void describe(@Nullable Operation function, SymbolOp.Procedure procedure) {
        if (function == null) {
            return;
        }
        function.setAttribute(
                "fortran.name", new Attribute.Text(procedure.self().sourceName()));
        for (ProcedureAttribute trait : procedure.traits()) {
            function.setAttribute("fortran." + trait.name().toLowerCase(Locale.ROOT), Attribute.Unit.PRESENT);
        }
    }
}
