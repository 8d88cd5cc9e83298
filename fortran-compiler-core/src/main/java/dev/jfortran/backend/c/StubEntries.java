package dev.jfortran.backend.c;

import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.ParameterAttribute;
import dev.jfortran.mlir.dialect.Signature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The functions through which the runtime's stubs call internal procedures. C cannot read the register that holds a
 * host's frame, so a stub for C passes the frame in a structure before the other arguments. That structure goes on the
 * stack, and leaves all the others where the caller put them.
 */
final class StubEntries {
    private static final String LINK = "stub_link";

    private final Map<String, CFragment.Function> entries = new LinkedHashMap<>();

    /** The symbol whose address stands for a function: its own, unless it takes a frame. */
    String entryOf(Operation function) {
        String name = function.text(IrModule.SYMBOL_NAME);
        Signature signature = Signature.of(function);
        int last = signature.type().inputs().size() - 1;
        if (last < 0 || !signature.has(last, ParameterAttribute.NEST)) {
            return name;
        }
        return entries.computeIfAbsent(name, unused -> entry(name, signature)).name();
    }

    Collection<CFragment.Function> all() {
        return entries.values();
    }

    private static CFragment.Function entry(String target, Signature signature) {
        Needs needs = new Needs();
        CTypes types = new CTypes(needs);
        Prototype inner = Prototype.of(signature, types);
        List<String> parameters =
                new ArrayList<>(inner.parameters().subList(0, inner.parameters().size() - 1));
        List<String> declarations = new ArrayList<>(List.of(LINK + " link"));
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            arguments.add("argument" + (i + 1));
            declarations.add(CTypes.declare(parameters.get(i), arguments.get(i)));
        }
        arguments.add("link.frame");
        parameters.add(0, types.define(LINK, "typedef struct { char *frame, *reserved[3]; } " + LINK + ';'));
        needs.symbols().add(target);
        String name = target + "_Stub";
        Prototype prototype = new Prototype(inner.result(), parameters);
        String text = prototype.declare(Identifiers.of(name), declarations)
                + (inner.result().equals("void") ? " {\n  " : " {\n  return ")
                + Callees.mark(target, inner) + '(' + String.join(", ", arguments) + ");\n}\n";
        return new CFragment.Function(name, Linkage.INTERNAL, prototype, needs, "", text, false);
    }
}
