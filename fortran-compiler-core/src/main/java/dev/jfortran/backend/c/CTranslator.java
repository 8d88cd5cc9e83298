package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.ParameterAttribute;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Translates expanded high-level IR to C. */
public final class CTranslator {
    private CTranslator() {}

    /**
     * The C of a frozen module.
     *
     * @param high the module before the passes, which still has the names of dummy arguments
     * @param exactLines whether every line of C must have its source line, as a debugger needs
     */
    public static CFragment translate(IrModule high, IrModule expanded, boolean exactLines) {
        Uses uses = new Uses(expanded);
        StubEntries stubEntries = new StubEntries();
        List<CFragment.Entity> entities = new ArrayList<>();
        for (Operation op = expanded.body().first(); op != null; op = op.next()) {
            String name = op.text(IrModule.SYMBOL_NAME);
            if (op.kind() != FuncOp.FUNC) {
                entities.add(new CFragment.Variable(name, Global.of(op)));
            } else if (op.region(0).isEmpty()) {
                Needs needs = new Needs();
                entities.add(
                        CFragment.Function.declared(name, Prototype.of(Signature.of(op), new CTypes(needs)), needs));
            } else {
                entities.add(new FunctionTranslator(expanded, uses, stubEntries)
                        .translate(op, parameterNames(requireNonNull(high.lookup(name))), new Layout(exactLines)));
            }
        }
        entities.addAll(stubEntries.all());
        expanded.walk(op -> {
            if (op.kind() == MemoryOp.ADDRESS_OF && op.result().type() == ProcedureType.ADDRESS) {
                entities.add(CFragment.Function.declared(op.symbol(MemoryOp.SYMBOL), Prototype.UNKNOWN, new Needs()));
            }
        });
        return new CFragment(entities);
    }

    private static List<String> parameterNames(Operation function) {
        Map<Value, String> declared = new HashMap<>();
        function.walk(op -> {
            if (op.kind() == MemoryOp.DECLARE) {
                declared.putIfAbsent(Uses.origin(op.operand(0)), op.text(MemoryOp.NAME));
            }
        });
        List<String> names = new ArrayList<>();
        for (Value parameter : function.region(0).entry().arguments()) {
            int index = names.size();
            String unnamed = "argument" + (index + 1);
            if (Signature.of(function).has(index, ParameterAttribute.NEST)) {
                unnamed = "host";
            } else if (index > 0 && parameter.type() instanceof BoxType) {
                unnamed = names.get(index - 1) + "_descriptor";
            }
            names.add(declared.getOrDefault(parameter, unnamed));
        }
        return names;
    }
}
