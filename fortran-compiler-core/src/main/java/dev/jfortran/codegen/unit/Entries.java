package dev.jfortran.codegen.unit;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.codegen.call.Convention;
import dev.jfortran.codegen.call.Dummies;
import dev.jfortran.codegen.call.Parameter;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.statement.Locals;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.VariableType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Emits a subprogram with ENTRY statements: one master function, which takes the number of the entry, the outcome and
 * the dummies of all entries, and a thin function for each entry.
 */
public final class Entries {
    private static final int SELECTOR = 0;
    private static final int STORAGE = 1;
    private static final int LENGTH = 2;

    private final ModuleContext module;
    private final Builder b;
    private final List<Symbol.Procedure> entries;
    private final List<Type> inputs = new ArrayList<>(List.of(IntegerType.I32, RefType.BYTES, IntegerType.I64));
    private final Map<SymbolRef, Parameter> parameters = new LinkedHashMap<>();

    Entries(ModuleContext module, List<Symbol.Procedure> entries) {
        this.module = module;
        this.b = module.builder();
        this.entries = entries;
        for (Symbol.Procedure entry : entries) {
            List<Parameter> own = Convention.of(module, entry, false).parameters();
            for (int i = 0; i < own.size(); i++) {
                Parameter parameter = own.get(i);
                parameters.computeIfAbsent(entry.dummies().get(i), unused -> add(parameter));
            }
        }
    }

    /** The subprogram itself, and then its entries. */
    public static List<Symbol.Procedure> of(ModuleContext module, Symbol.Procedure procedure) {
        List<Symbol.Procedure> entries = new ArrayList<>(List.of(procedure));
        for (Stmt statement : procedure.body()) {
            if (statement instanceof Stmt.EntryPoint point) {
                entries.add(module.symbols().procedure(point.entry()));
            }
        }
        return entries;
    }

    private Parameter add(Parameter own) {
        int position = inputs.size();
        inputs.addAll(own.types());
        int lengthPosition = own.hasLength() ? inputs.size() : -1;
        if (own.hasLength()) {
            inputs.add(IntegerType.I64);
        }
        return new Parameter(own.dummy(), own.passing(), position, own.types(), lengthPosition);
    }

    void emit(Body body) {
        String master = module.name(entries.get(0)) + "_Entries";
        Signature signature = Signature.of(inputs, List.of());
        b.function(master, signature, Linkage.INTERNAL, values -> emitMaster(body, values));
        for (Symbol.Procedure entry : entries) {
            Convention convention = Convention.of(module, entry, false);
            b.function(module.name(entry), convention.signature(), Linkage.EXTERNAL, values -> {
                Context c = new Context(module);
                Outcome outcome = Outcome.shared(c, convention, values);
                b.call(master, signature, arguments(c, entry, convention, values, outcome));
                outcome.leave(c, convention);
            });
        }
    }

    private void emitMaster(Body body, List<Value> values) {
        Context c = new Context(module);
        Value selector = values.get(SELECTOR);
        Outcome outcome = new Outcome(values.get(STORAGE), values.get(LENGTH));
        if (entries.get(0).result() == null) {
            outcome.asAlternateReturn(c);
        }
        body.emit(
                c,
                (variable, shared) -> {
                    Parameter parameter = parameters.get(variable.self());
                    if (parameter != null) {
                        Value passed =
                                isEntryWith(selector, entry -> entry.dummies().contains(variable.self()));
                        Dummies.enter(c, variable, parameter, parameter.select(values), shared, passed);
                    } else if (variable.storage() == Storage.RESULT) {
                        Entity result = outcome.bind(c, variable, shared);
                        b.ifThen(
                                isEntryWith(selector, entry -> variable.self().equals(entry.result())),
                                () -> Locals.begin(c, result));
                    }
                },
                () -> dispatch(c, selector));
    }

    private Value isEntryWith(Value selector, Predicate<Symbol.Procedure> test) {
        Value holds = b.bool(false);
        for (int i = 0; i < entries.size(); i++) {
            if (test.test(entries.get(i))) {
                holds = b.or(holds, b.compare(Comparison.EQ, selector, i));
            }
        }
        return holds;
    }

    private void dispatch(Context c, Value selector) {
        List<Long> numbers = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        for (int i = 1; i < entries.size(); i++) {
            numbers.add((long) i);
            blocks.add(c.jumps().entry(entries.get(i).self()));
        }
        Block first = b.newBlock();
        b.switchOn(selector, numbers, blocks, first);
        b.moveTo(first);
    }

    /** The dummies that an entry lacks point at zeros, as the master evaluates all specification expressions. */
    private List<Value> arguments(
            Context c, Symbol.Procedure entry, Convention convention, List<Value> values, Outcome outcome) {
        List<Value> arguments = new ArrayList<>(
                List.of(b.i32(entries.indexOf(entry)), requireNonNull(outcome.storage()), outcome.length()));
        parameters.forEach((dummy, parameter) -> {
            int position = entry.dummies().indexOf(dummy);
            if (position >= 0) {
                arguments.addAll(convention.parameters().get(position).select(values));
                return;
            }
            for (int i = parameter.types().size() + (parameter.hasLength() ? 1 : 0); i > 0; i--) {
                Type type = inputs.get(arguments.size());
                boolean isRead =
                        type instanceof VariableType && !parameter.dummy().is(VariableAttribute.OPTIONAL);
                arguments.add(isRead ? Descriptors.zeros(c, type) : b.zero(type));
            }
        });
        return arguments;
    }
}
