package dev.jfortran.api.options;

import dev.jfortran.api.options.CompileOptions.Form;
import dev.jfortran.api.options.CompileOptions.Preprocessing;
import dev.jfortran.api.options.CompileOptions.Warnings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How options and their values are spelled as arguments. */
final class FlagSpelling {
    static final String FIXED_LINE_LENGTH = "-ffixed-line-length-";
    static final String FREE_LINE_LENGTH = "-ffree-line-length-";

    private final List<String> arguments = new ArrayList<>();

    private FlagSpelling() {}

    static List<String> of(CompileOptions options) {
        FlagSpelling spelling = new FlagSpelling();
        spelling.source(options.source());
        spelling.language(options.language());
        spelling.code(options.code());
        spelling.addIf(options.warnings() == Warnings.NONE, "-w");
        spelling.addIf(options.warnings() == Warnings.ALL, "-Wall");
        spelling.addIf(options.warningsAreErrors(), "-Werror");
        return List.copyOf(spelling.arguments);
    }

    static <E extends Enum<E>> E parse(E[] values, String text, String argument) {
        List<String> known = new ArrayList<>();
        for (E value : values) {
            if (spell(value).equals(text)) {
                return value;
            }
            known.add(spell(value));
        }
        throw badValue(argument, known);
    }

    static UsageException badValue(String argument, List<String> known) {
        return new UsageException("bad value in '" + argument + "'; use " + String.join(", ", known));
    }

    private static String spell(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void source(CompileOptions.Source source) {
        addIf(source.form() == Form.FREE, "-ffree-form");
        addIf(source.form() == Form.FIXED, "-ffixed-form");
        arguments.add(FIXED_LINE_LENGTH + source.fixedLineLength());
        arguments.add(FREE_LINE_LENGTH + source.freeLineLength());
        addIf(source.preprocessing() == Preprocessing.ON, "-cpp");
        addIf(source.preprocessing() == Preprocessing.OFF, "-nocpp");
        addIf(!source.predefinedMacros(), "-undef");
        for (Map.Entry<String, String> define : source.defines().entrySet()) {
            arguments.add("-D" + define.getKey() + "=" + define.getValue());
        }
        for (String name : source.undefines()) {
            arguments.add("-U" + name);
        }
        for (Path directory : source.includeDirectories()) {
            arguments.add("-I" + (directory.toString().isEmpty() ? "." : directory));
        }
    }

    private void language(CompileOptions.Language language) {
        arguments.add("-std=" + language.standard());
        addIf(language.implicitNone(), "-fimplicit-none");
        addIf(language.defaultReal8(), "-fdefault-real-8");
        addIf(language.defaultDouble8(), "-fdefault-double-8");
        addIf(language.defaultInteger8(), "-fdefault-integer-8");
        addIf(language.saveLocals(), "-fno-automatic");
        addIf(language.allowArgumentMismatch(), "-fallow-argument-mismatch");
        addIf(language.openmp(), "-fopenmp");
        addIf(language.threadsConcurrent(), "-fdo-concurrent-to-openmp=host");
        for (CompileOptions.Legacy habit : language.legacy()) {
            arguments.add("-f" + spell(habit));
        }
    }

    private void code(CompileOptions.Code code) {
        arguments.add("-O" + code.optimization());
        addIf(code.debugInfo(), "-g");
        addIf(!code.cpu().equals("generic"), "-march=" + code.cpu());
        addIf(code.fastMath(), "-ffast-math");
        addIf(!code.fuses(), "-ffp-contract=off");
        for (Map.Entry<String, String> preset : code.presets().entrySet()) {
            arguments.add(InitFlags.PREFIX + preset.getKey() + "=" + preset.getValue());
        }
        for (CompileOptions.Check check : code.checks()) {
            arguments.add("-fcheck=" + spell(check));
        }
        for (CompileOptions.Trap trap : code.traps()) {
            arguments.add("-ffpe-trap=" + spell(trap));
        }
        addIf(code.convert() != CompileOptions.ByteOrder.NATIVE, "-fconvert=" + spell(code.convert()));
        addIf(code.backend() != CompileOptions.Backend.MLIR_NEW, "--backend=" + spell(code.backend()));
        addIf(code.verify(), "--verify-ir");
    }

    private void addIf(boolean condition, String argument) {
        if (condition) {
            arguments.add(argument);
        }
    }
}
