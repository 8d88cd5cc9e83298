package dev.jfortran.api.options;

import java.util.ArrayList;
import java.util.List;

/** A stage of compilation that can be printed. */
public enum Stage {
    AST("ast", "--show-ast", ".ast"),
    ASR("asr", "--show-asr", ".asr"),
    ASR_DIALECT("asr-dialect", "--show-mlir-asr-dialect", ".asr.mlir"),
    HIGH_DIALECT("high-dialect", "--show-mlir-high-dialect", ".high.mlir"),
    LLVM_DIALECT("llvm-dialect", "--show-mlir-llvm-dialect", ".llvm.mlir"),
    LLVM("llvm", "--show-llvm", ".ll"),
    C("c", "--show-c", ".c");

    private final String id;
    private final String flag;
    private final String suffix;

    Stage(String id, String flag, String suffix) {
        this.id = id;
        this.flag = flag;
        this.suffix = suffix;
    }

    /** The stage that a pom calls {@code id}. */
    public static Stage named(String id) {
        List<String> known = new ArrayList<>();
        for (Stage stage : values()) {
            if (stage.id.equals(id)) {
                return stage;
            }
            known.add(stage.id);
        }
        throw new UsageException("unknown stage '" + id + "'; use " + String.join(", ", known));
    }

    /** The command-line flag that prints this stage. */
    public String flag() {
        return flag;
    }

    /** The ending of a file that holds this stage. */
    public String suffix() {
        return suffix;
    }
}
