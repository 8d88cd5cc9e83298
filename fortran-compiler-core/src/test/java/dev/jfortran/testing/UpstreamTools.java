package dev.jfortran.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Upstream MLIR and LLVM, which must accept what the compiler dumps. Tests skip without them, except in CI. */
public record UpstreamTools(Workspace workspace) {
    private static final String OPT = "mlir-opt-22";
    private static final String TRANSLATE = "mlir-translate-22";
    private static final String LLC = "llc-22";

    public UpstreamTools {
        for (String tool : List.of(OPT, TRANSLATE, LLC)) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
            assertThat(found || !"true".equals(System.getenv("CI")))
                    .as("%s is on the PATH", tool)
                    .isTrue();
            Assumptions.assumeTrue(found, tool + " is not installed");
        }
    }

    /** Requires that the text parses and verifies. */
    public void verify(String mlir) throws IOException {
        workspace.write("dump.mlir", mlir);
        workspace.tool(OPT, "--allow-unregistered-dialect", "dump.mlir", "-o", "verified.mlir");
    }

    /** Compiles the text of an LLVM-dialect module to an object. */
    public Path compile(String mlir) throws IOException {
        workspace.write("llvm.mlir", mlir);
        workspace.tool(TRANSLATE, "--mlir-to-llvmir", "llvm.mlir", "-o", "upstream.ll");
        workspace.tool(LLC, "-O0", "--relocation-model=pic", "--filetype=obj", "upstream.ll", "-o", "upstream.o");
        return workspace.folder().resolve("upstream.o");
    }
}
