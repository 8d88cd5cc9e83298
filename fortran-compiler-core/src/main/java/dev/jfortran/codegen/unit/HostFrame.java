package dev.jfortran.codegen.unit;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.References;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Binding;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The record through which internal procedures reach their host's variables. It holds a word for each address, bound
 * and length that is not constant.
 */
final class HostFrame {
    private static final int WORD = 8;

    private final ModuleContext module;
    private final SymbolRef host;

    /** What each internal procedure names of the host. */
    private final Map<SymbolRef, Set<SymbolRef>> named = new HashMap<>();

    private final Set<SymbolRef> namedByAny = new LinkedHashSet<>();
    private final Map<SymbolRef, Binding> captured = new HashMap<>();
    private final Map<Value, Integer> slots = new LinkedHashMap<>();

    HostFrame(ModuleContext module, SymbolRef host, List<SymbolOp.Procedure> internals) {
        this.module = module;
        this.host = host;
        for (SymbolOp.Procedure internal : internals) {
            Set<SymbolRef> refs = new LinkedHashSet<>();
            collect(module.symbols().get(internal.self()), refs);
            named.put(internal.self(), refs);
            namedByAny.addAll(refs);
        }
    }

    /** Follows namelists, statement functions, interfaces and Cray pointees to the variables that they name. */
    private void collect(Symbol symbol, Set<SymbolRef> refs) {
        References.forEach(symbol, ref -> {
            if (host.equals(ref.parent()) && refs.add(ref)) {
                Symbol found = module.symbols().get(ref);
                if (!(found instanceof Symbol.Variable variable) || variable.storage() == Storage.POINTEE) {
                    collect(found, refs);
                }
            }
        });
    }

    /** Whether an internal procedure names this variable of the host. */
    boolean isShared(SymbolRef variable) {
        return namedByAny.contains(variable);
    }

    boolean isEmpty() {
        return captured.isEmpty();
    }

    /** Fills the frame, once the host's variables are bound, and makes stubs for the procedures that are passed on. */
    void fill(Context c, SymbolOp owner) {
        Builder b = c.builder();
        namedByAny.forEach(ref -> capture(c, ref));
        if (isEmpty()) {
            return;
        }
        Set<SymbolRef> passed = new LinkedHashSet<>();
        findPassed(owner, passed);
        Value frame = b.alloca(RefType.BYTES, (long) (slots.size() + passed.size()) * WORD, "frame");
        c.setFrame(frame);
        for (SymbolRef procedure : passed) {
            Value code = b.addressOf(module.name(module.symbols().get(procedure)), ProcedureType.ADDRESS);
            Value stub = b.cast(b.callValue(RuntimeEntry.STUB_ACQUIRE, code, frame), ProcedureType.ADDRESS);
            c.cleanups().add(() -> b.call(RuntimeEntry.STUB_RELEASE, stub));
            c.variables().bind(procedure, Scalar.of(new DataType.ProcedureType(procedure, null), stub));
            capture(c, procedure);
        }
        slots.forEach((value, slot) -> b.store(value, slot(b, frame, slot, value.type())));
    }

    private void findPassed(NodeOp node, Set<SymbolRef> passed) {
        if (node instanceof ExprOp.ProcedureRef reference && named.containsKey(reference.procedure())) {
            passed.add(reference.procedure());
        }
        List<NodeOp> children = node.children();
        boolean isCall = node instanceof ExprOp.FunctionCall || node instanceof StmtOp.SubroutineCall;
        for (int i = isCall ? 1 : 0; i < children.size(); i++) {
            findPassed(children.get(i), passed);
        }
    }

    private void capture(Context c, SymbolRef ref) {
        Binding binding = c.variables().find(ref);
        if (binding != null) {
            captured.put(ref, binding);
            UnaryOperator<Value> reserve = value -> {
                if (Builder.constantValue(value).isEmpty()) {
                    slots.putIfAbsent(value, slots.size());
                }
                return value;
            };
            rebuild(c, binding, reserve, reserve);
        }
    }

    /** Binds, in an internal procedure, the host's variables that it names. */
    void open(Context c, SymbolRef internal, Value frame) {
        Builder b = c.builder();
        c.setFrame(frame);
        UnaryOperator<Value> load = value -> {
            Integer slot = slots.get(value);
            return slot == null
                    ? b.constant(value.type(), Builder.constantValue(value).getAsLong())
                    : b.load(slot(b, frame, slot, value.type()));
        };
        for (SymbolRef ref : requireNonNull(named.get(internal))) {
            Binding binding = captured.get(ref);
            if (binding != null) {
                UnaryOperator<Value> address = module.symbols().get(ref) instanceof Symbol.Variable variable
                        ? value -> NamedVariables.declare(c, variable, load.apply(value), true)
                        : load;
                c.variables().bind(ref, rebuild(c, binding, load, address));
            }
        }
    }

    private static Value slot(Builder b, Value frame, int slot, Type type) {
        return b.field(frame, (long) slot * WORD, "", type);
    }

    /** The same binding made of other values: one function replaces its address, and the other all the rest. */
    private static Binding rebuild(Context c, Binding binding, UnaryOperator<Value> map, UnaryOperator<Value> address) {
        Builder b = c.builder();
        Entity entity = binding.entity();
        Element old = entity.element();
        Map<String, Value> parameters = new TreeMap<>(old.parameters());
        parameters.replaceAll((name, value) -> map.apply(value));
        Element element = new Element(
                old.type(),
                optional(old.length(), map),
                optional(old.typeRecord(), map),
                optional(old.size(), map),
                parameters);
        Entity rebuilt;
        if (entity instanceof Scalar scalar) {
            rebuilt = new Scalar(element, map.apply(scalar.value()));
        } else if (entity instanceof Place place) {
            rebuilt = new Place(element, address.apply(place.address()));
        } else if (entity instanceof ArrayPlace array) {
            Value view = b.view(
                    address.apply(b.baseOf(array.view())),
                    all(array.extents(), map),
                    all(b.stridesOf(array.view()), map));
            rebuilt = new ArrayPlace(element, view, all(array.lowerBounds(), map), array.contiguous());
        } else if (entity instanceof AssumedRank any) {
            rebuilt = new AssumedRank(element, address.apply(any.box()));
        } else {
            Indirect it = (Indirect) entity;
            rebuilt = new Indirect(
                    element, it.rank(), address.apply(it.storage()), it.name(), it.pointer(), it.contiguous(), false);
        }
        return new Binding(rebuilt, optional(binding.present(), map));
    }

    private static @Nullable Value optional(@Nullable Value value, UnaryOperator<Value> map) {
        return value == null ? null : map.apply(value);
    }

    private static List<Value> all(List<Value> values, UnaryOperator<Value> map) {
        List<Value> mapped = new ArrayList<>(values);
        mapped.replaceAll(map);
        return mapped;
    }
}
