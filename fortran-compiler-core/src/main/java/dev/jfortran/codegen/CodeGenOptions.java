package dev.jfortran.codegen;

import dev.jfortran.codegen.check.Check;
import dev.jfortran.codegen.emit.LocationGenerator;
import dev.jfortran.codegen.emit.RuntimeSettings;
import dev.jfortran.codegen.emit.SymbolGenerator;
import java.util.List;
import java.util.Set;

/**
 * How the driver is set up.
 *
 * @param markUnsupported whether what has no lowering becomes an operation, as in a dump, rather than an exception
 */
public record CodeGenOptions(
        boolean markUnsupported, RuntimeSettings runtime, Set<Check> checks, List<CodeGenExtension> extensions) {
    public static final CodeGenOptions DEFAULT =
            new CodeGenOptions(false, RuntimeSettings.DEFAULT, Set.of(), List.of());

    public CodeGenOptions {
        checks = Set.copyOf(checks);
        extensions = List.copyOf(extensions);
    }

    LocationGenerator locations() {
        LocationGenerator generator = LocationGenerator.source();
        for (CodeGenExtension extension : extensions) {
            generator = extension.locationGenerator(generator);
        }
        return generator;
    }

    SymbolGenerator names() {
        SymbolGenerator generator = new DefaultSymbolGenerator();
        for (CodeGenExtension extension : extensions) {
            generator = extension.symbolGenerator(generator);
        }
        return generator;
    }
}
