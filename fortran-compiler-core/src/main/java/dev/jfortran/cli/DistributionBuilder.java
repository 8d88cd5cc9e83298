package dev.jfortran.cli;

import dev.jfortran.toolchain.Bundle;
import dev.jfortran.toolchain.LlvmJar;
import java.io.IOException;
import java.nio.file.Path;

/** Makes the command line's folder self-contained, by adding LLVM and the runtime archive. */
public final class DistributionBuilder {
    private DistributionBuilder() {}

    /** Takes the folder and the LLVM jar. */
    public static void main(String[] arguments) throws IOException {
        Installation installation = new Installation(Path.of(arguments[0]));
        LlvmJar.unpack(Path.of(arguments[1]), installation.llvmHome());
        Bundle.installRuntime(installation.runtimeArchive());
    }
}
