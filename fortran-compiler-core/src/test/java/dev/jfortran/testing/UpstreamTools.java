package dev.jfortran.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Upstream MLIR and LLVM, which must accept what the compiler dumps. Tests skip without them, except in CI. */
public record UpstreamTools(Workspace workspace) {
    private static final String OPT = "mlir-opt-22";
    private static final String TRANSLATE = "mlir-translate-22";
    private static final String LLC = "llc-22";

    public UpstreamTools {
        List.of(OPT, TRANSLATE, LLC).forEach(OptionalTool::require);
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
