package dev.jfortran.codegen.statement;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbols;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.PresetValues;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.HashMap;
import java.util.Map;

/** Creates the variables that live for one execution of a procedure or a construct. */
public final class Locals {
    /** Larger variables go to the arena, so that neither deep recursion nor a small thread stack overflows. */
    public static final long STACK_LIMIT = 16 * 1024;

    private final Context c;
    private final Map<SymbolRef, Value> blocks = new HashMap<>();

    public Locals(Context c) {
        this.c = c;
    }

    /**
     * Creates and binds a variable, unless it is in static storage.
     *
     * @param shared whether internal procedures reach it
     */
    public void createIfLocal(Symbol.Variable variable, boolean shared) {
        switch (variable.storage()) {
            case LOCAL, BLOCK_LOCAL -> create(c, variable, shape(variable), shared);
            case POINTEE -> {
                if (!(variable.type() instanceof DataType.ProcedureType)) {
                    c.variables()
                            .bind(
                                    variable.self(),
                                    shape(variable).at(c, c.builder().zero(RefType.BYTES)));
                }
            }
            case MEMBER -> bindMember(variable);
            default -> {}
        }
    }

    private Shapes shape(Symbol.Variable variable) {
        return Shapes.evaluate(c, (SymbolOp.Variable) c.module().declaration(variable.self()));
    }

    static Entity create(Context c, Symbol.Variable variable, Shapes shape, boolean shared) {
        String name = variable.self().sourceName();
        Value address = Symbols.isPointerOrAllocatable(variable)
                ? Indirects.allocate(c, Indirects.storageType(c.module(), variable), name)
                : Temporaries.automatic(c, c.type(variable.type()), shape.bytes(c), STACK_LIMIT, name);
        Entity entity = shape.variableAt(c, variable, NamedVariables.declare(c, variable, address, shared));
        begin(c, entity);
        Lifetimes.destroyLater(c, entity);
        c.variables().bind(variable.self(), entity);
        return entity;
    }

    /** Puts raw storage into the state in which a variable begins. */
    public static void begin(Context c, Entity variable) {
        if (variable instanceof Indirect indirect) {
            Indirects.clear(c, indirect);
        } else {
            PresetValues.fill(c, variable);
            Lifetimes.initialize(c, variable);
        }
    }

    private void bindMember(Symbol.Variable variable) {
        Symbol.StorageBlock block = (Symbol.StorageBlock) c.symbols().get(requireNonNull(variable.anchor()));
        if (block.common() != null || block.saved()) {
            return;
        }
        Value storage = blocks.computeIfAbsent(block.self(), unused -> {
            Type whole = new RecordType("", block.size(), block.alignment());
            return Temporaries.allocate(c, whole, c.builder().i64(block.size()), STACK_LIMIT, "");
        });
        Value address = NamedVariables.declare(c, variable, NamedVariables.member(c, variable, storage), true);
        Entity member = Shapes.ofConstant(c, variable).variableAt(c, variable, address);
        begin(c, member);
        c.variables().bind(variable.self(), member);
    }
}
