package dev.jfortran.codegen.unit;

import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.statement.Locals;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;

/** Emits what a program or a subprogram does: its variables come into being, its statements run, and they end. */
final class Body {
    private final ModuleContext module;
    private final SymbolOp owner;
    private final List<SymbolOp> symbols;
    private final List<SymbolRef> volatiles;
    private final List<StmtOp> statements;
    private final List<SymbolOp.Procedure> internals = new ArrayList<>();
    private final HostFrame frame;

    /** Binds a dummy argument, a result or a variable of the main program, or leaves it alone. */
    @FunctionalInterface
    interface Binder {
        void bind(Symbol.Variable variable, boolean shared);
    }

    /** @param volatiles those of the host too, for an internal procedure */
    Body(
            ModuleContext module,
            SymbolOp owner,
            List<SymbolOp> symbols,
            List<SymbolRef> volatiles,
            List<StmtOp> statements) {
        this.module = module;
        this.owner = owner;
        this.symbols = symbols;
        this.volatiles = volatiles;
        this.statements = statements;
        module.declare(symbols);
        for (SymbolOp symbol : symbols) {
            if (symbol instanceof SymbolOp.Procedure procedure && procedure.form() == ProcedureForm.INTERNAL) {
                internals.add(procedure);
            }
        }
        this.frame = new HostFrame(module, owner.self(), internals);
    }

    /** @param start what runs once the variables exist, before the first statement */
    void emit(Context c, Binder binder, Runnable start) {
        c.cleanups()
                .scoped(() -> c.variables().withVolatile(volatiles, () -> {
                    guardIeeeState(c);
                    createVariables(c, binder);
                    frame.fill(c, owner);
                    c.jumps().analyse(statements);
                    start.run();
                    module.visitors().visitBody(owner, statements, c);
                    c.jumps().placeEnd();
                }));
    }

    private void guardIeeeState(Context c) {
        if (owner instanceof SymbolOp.Procedure procedure
                && procedure.traits().contains(ProcedureAttribute.IEEE_STATE)) {
            Value state = c.builder().alloca(IntegerType.I32, RuntimeConstants.IEEE_STATE_BYTES, "ieee");
            c.builder().call(RuntimeEntry.IEEE_ENTER, state);
            c.cleanups().add(() -> c.builder().call(RuntimeEntry.IEEE_LEAVE, state));
        }
    }

    private void createVariables(Context c, Binder binder) {
        Locals locals = new Locals(c);
        for (SymbolOp symbol : symbols) {
            if (symbol instanceof SymbolOp.Variable op
                    && module.symbols().get(symbol.self()) instanceof Symbol.Variable variable) {
                NodeOp outer = module.enter(symbol);
                boolean shared = frame.isShared(variable.self());
                binder.bind(variable, shared);
                if (variable.storage() != Storage.BLOCK_LOCAL) {
                    locals.createIfLocal(variable, shared);
                }
                module.visitors().visitVariable(op, c);
                module.enter(outer);
            } else if (symbol instanceof SymbolOp.StorageBlock block && block.common() != null) {
                Globals.define(module, (Symbol.StorageBlock) module.symbols().get(block.self()));
            }
        }
    }

    List<SymbolOp.Procedure> internals() {
        return internals;
    }

    HostFrame frame() {
        return frame;
    }

    List<SymbolRef> volatiles() {
        return volatiles;
    }
}
