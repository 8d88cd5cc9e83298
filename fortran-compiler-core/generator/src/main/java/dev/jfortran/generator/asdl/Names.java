package dev.jfortran.generator.asdl;

import com.palantir.javapoet.ClassName;
import java.util.Locale;

/** How ASDL names are spelled in Java and in MLIR. */
final class Names {
    static final String ASR = "dev.jfortran.asr";
    static final String MODULE_FILES = "dev.jfortran.asr.modfile";
    static final String DIALECT = "dev.jfortran.mlir.asr";

    private Names() {}

    static ClassName asr(String simpleName) {
        return ClassName.get(ASR, simpleName);
    }

    static ClassName dialect(String simpleName) {
        return ClassName.get(DIALECT, simpleName);
    }

    static ClassName mlir(String simpleName) {
        return ClassName.get("dev.jfortran.mlir", simpleName);
    }

    /** {@code loop_control} becomes {@code LoopControl}. */
    static String upperCamel(String name) {
        StringBuilder out = new StringBuilder();
        for (String word : name.split("_", -1)) {
            out.append(word.substring(0, 1).toUpperCase(Locale.ROOT)).append(word.substring(1));
        }
        return out.toString();
    }

    /** {@code then_body} becomes {@code thenBody}. */
    static String lowerCamel(String name) {
        String upper = upperCamel(name);
        return upper.substring(0, 1).toLowerCase(Locale.ROOT) + upper.substring(1);
    }

    /** {@code DoLoop} becomes {@code do_loop}. */
    static String snake(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    /** {@code InOut} becomes {@code IN_OUT}. */
    static String constant(String name) {
        return snake(name).toUpperCase(Locale.ROOT);
    }
}
