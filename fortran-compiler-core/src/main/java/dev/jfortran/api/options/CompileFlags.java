package dev.jfortran.api.options;

import dev.jfortran.api.options.CompileOptions.Backend;
import dev.jfortran.api.options.CompileOptions.ByteOrder;
import dev.jfortran.api.options.CompileOptions.Check;
import dev.jfortran.api.options.CompileOptions.Form;
import dev.jfortran.api.options.CompileOptions.Legacy;
import dev.jfortran.api.options.CompileOptions.Preprocessing;
import dev.jfortran.api.options.CompileOptions.Trap;
import dev.jfortran.api.options.CompileOptions.Warnings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads gfortran-style compile arguments, one at a time, into {@link CompileOptions}. */
public final class CompileFlags {
    private static final List<String> STANDARDS = List.of("gnu", "legacy", "f95", "f2003", "f2008", "f2018", "f2023");

    /** What gfortran has to be asked for, and is always so here. */
    private static final Set<String> ALWAYS_ON = Set.of(
            "-fall-intrinsics",
            "-fallow-invalid-boz",
            "-fcoarray=single",
            "-fcray-pointer",
            "-fdollar-ok",
            "-fmax-identifier-length=63");

    private final Path directory;

    private Form form;
    private int fixedLineLength;
    private int freeLineLength;
    private Preprocessing preprocessing;
    private boolean predefinedMacros;
    private final Map<String, String> defines;
    private final Set<String> undefines;
    private final List<Path> includeDirectories;

    private String standard;
    private boolean implicitNone;
    private boolean defaultReal8;
    private boolean defaultDouble8;
    private boolean defaultInteger8;
    private boolean saveLocals;
    private boolean allowArgumentMismatch;
    private boolean openmp;
    private boolean threadsConcurrent;
    private final Set<Legacy> legacy = EnumSet.noneOf(Legacy.class);

    private int optimization;
    private boolean debugInfo;
    private String cpu;
    private boolean fastMath;
    private boolean fuses;
    private final Map<String, String> presets = new TreeMap<>();
    private final Set<Check> checks = EnumSet.noneOf(Check.class);
    private final Set<Trap> traps = EnumSet.noneOf(Trap.class);
    private ByteOrder convert;
    private Backend backend;
    private boolean verify;

    private Warnings warnings;
    private boolean warningsAreErrors;

    /** Starts from {@code base}; relative paths will be taken from {@code directory}. */
    public CompileFlags(CompileOptions base, Path directory) {
        this.directory = directory;
        CompileOptions.Source source = base.source();
        form = source.form();
        fixedLineLength = source.fixedLineLength();
        freeLineLength = source.freeLineLength();
        preprocessing = source.preprocessing();
        predefinedMacros = source.predefinedMacros();
        defines = new LinkedHashMap<>(source.defines());
        undefines = new TreeSet<>(source.undefines());
        includeDirectories = new ArrayList<>(source.includeDirectories());
        CompileOptions.Language language = base.language();
        standard = language.standard();
        implicitNone = language.implicitNone();
        defaultReal8 = language.defaultReal8();
        defaultDouble8 = language.defaultDouble8();
        defaultInteger8 = language.defaultInteger8();
        saveLocals = language.saveLocals();
        allowArgumentMismatch = language.allowArgumentMismatch();
        openmp = language.openmp();
        threadsConcurrent = language.threadsConcurrent();
        legacy.addAll(language.legacy());
        CompileOptions.Code code = base.code();
        optimization = code.optimization();
        debugInfo = code.debugInfo();
        cpu = code.cpu();
        fastMath = code.fastMath();
        fuses = code.fuses();
        presets.putAll(code.presets());
        checks.addAll(code.checks());
        traps.addAll(code.traps());
        convert = code.convert();
        backend = code.backend();
        verify = code.verify();
        warnings = base.warnings();
        warningsAreErrors = base.warningsAreErrors();
    }

    /** Applies {@code argument} if it is a compile option, taking a separate value from {@code rest}. */
    public boolean accept(String argument, ArgumentCursor rest) {
        return acceptSwitch(argument)
                || acceptLegacy(argument)
                || acceptAssignment(argument)
                || acceptJoined(argument, rest)
                || InitFlags.accept(argument, presets)
                || ALWAYS_ON.contains(argument)
                || TuningFlags.contains(argument);
    }

    /** The options after all arguments so far. */
    public CompileOptions options() {
        return new CompileOptions(
                new CompileOptions.Source(
                        form,
                        fixedLineLength,
                        freeLineLength,
                        preprocessing,
                        predefinedMacros,
                        Collections.unmodifiableMap(new LinkedHashMap<>(defines)),
                        Collections.unmodifiableSet(new TreeSet<>(undefines)),
                        List.copyOf(includeDirectories)),
                new CompileOptions.Language(
                        standard,
                        implicitNone,
                        defaultReal8,
                        defaultDouble8,
                        defaultInteger8,
                        saveLocals,
                        allowArgumentMismatch,
                        openmp,
                        threadsConcurrent,
                        Collections.unmodifiableSet(new TreeSet<>(legacy))),
                new CompileOptions.Code(
                        optimization,
                        debugInfo,
                        cpu,
                        fastMath,
                        fuses,
                        Collections.unmodifiableMap(new TreeMap<>(presets)),
                        Collections.unmodifiableSet(new TreeSet<>(checks)),
                        Collections.unmodifiableSet(new TreeSet<>(traps)),
                        convert,
                        backend,
                        verify),
                warnings,
                warningsAreErrors);
    }

    private boolean acceptSwitch(String argument) {
        switch (argument) {
            case "-O0", "-O1", "-O2", "-O3" -> optimization = argument.charAt(2) - '0';
            case "-O4", "-O5" -> optimization = 3;
            case "-O", "-Og" -> optimization = 1;
            case "-Os" -> optimization = 2;
            case "-Ofast" -> {
                optimization = 3;
                fastMath = true;
            }
            case "-g", "-g1", "-g2", "-g3", "-ggdb", "-ggdb3", "-gdwarf", "-gdwarf-4", "-gdwarf-5" -> debugInfo = true;
            case "-g0" -> debugInfo = false;
            case "-cpp" -> preprocessing = Preprocessing.ON;
            case "-undef" -> predefinedMacros = false;
            case "-nocpp", "-fpreprocessed" -> preprocessing = Preprocessing.OFF;
            case "-ffree-form" -> form = Form.FREE;
            case "-ffixed-form" -> form = Form.FIXED;
            case "-fimplicit-none" -> implicitNone = true;
            case "-fno-implicit-none" -> implicitNone = false;
            case "-fdefault-real-8" -> defaultReal8 = true;
            case "-fdefault-double-8" -> defaultDouble8 = true;
            case "-fdefault-integer-8" -> defaultInteger8 = true;
            case "-fno-automatic" -> saveLocals = true;
            case "-fautomatic" -> saveLocals = false;
            case "-fallow-argument-mismatch" -> allowArgumentMismatch = true;
            case "-fopenmp" -> openmp = true;
            case "-fno-openmp" -> openmp = false;
            case "-fdo-concurrent-to-openmp=host" -> threadsConcurrent = true;
            case "-fdo-concurrent-to-openmp=none" -> threadsConcurrent = false;
            case "-ffast-math" -> fastMath = true;
            case "-fno-fast-math" -> fastMath = false;
            case "-fbounds-check" -> checks.add(Check.BOUNDS);
            case "--verify-ir" -> verify = true;
            case "-w" -> warnings = Warnings.NONE;
            case "-Wall", "-Wextra" -> warnings = warnings == Warnings.NONE ? warnings : Warnings.ALL;
            case "-Werror" -> warningsAreErrors = true;
            case "-Wno-error" -> warningsAreErrors = false;
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean acceptLegacy(String argument) {
        switch (argument) {
            case "-fbackslash" -> legacy.add(Legacy.BACKSLASH);
            case "-fno-backslash" -> legacy.remove(Legacy.BACKSLASH);
            case "-fno-range-check" -> legacy.add(Legacy.NO_RANGE_CHECK);
            case "-frange-check" -> legacy.remove(Legacy.NO_RANGE_CHECK);
            case "-finit-local-zero" -> legacy.add(Legacy.INIT_LOCAL_ZERO);
            case "-finit-derived" -> legacy.add(Legacy.INIT_DERIVED);
            case "-fwrapv" -> legacy.add(Legacy.WRAPV);
            case "-fno-wrapv" -> legacy.remove(Legacy.WRAPV);
            case "-fd-lines-as-code" -> {
                legacy.remove(Legacy.D_LINES_AS_COMMENTS);
                legacy.add(Legacy.D_LINES_AS_CODE);
            }
            case "-fd-lines-as-comments" -> {
                legacy.remove(Legacy.D_LINES_AS_CODE);
                legacy.add(Legacy.D_LINES_AS_COMMENTS);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean acceptAssignment(String argument) {
        int equals = argument.indexOf('=');
        String value = argument.substring(equals + 1);
        switch (argument.substring(0, equals + 1)) {
            case "-std=" -> standard = standard(argument, value);
            case "-march=" -> cpu = cpu(argument, value);
            case "-fconvert=" -> convert = FlagSpelling.parse(ByteOrder.values(), value, argument);
            case "--backend=" -> backend = FlagSpelling.parse(Backend.values(), value, argument);
            case "-fcheck=" -> update(checks, Check.values(), value, argument);
            case "-ffpe-trap=" -> update(traps, Trap.values(), value, argument);
            case "-ffp-contract=" -> fuses = fuses(argument, value);
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean acceptJoined(String argument, ArgumentCursor rest) {
        if (argument.startsWith("-I")) {
            includeDirectories.add(directory.resolve(rest.valueOf(argument)));
        } else if (argument.startsWith("-D")) {
            define(rest.valueOf(argument));
        } else if (argument.startsWith("-U")) {
            String name = rest.valueOf(argument);
            defines.remove(name);
            undefines.add(name);
        } else if (argument.startsWith(FlagSpelling.FIXED_LINE_LENGTH)) {
            fixedLineLength = lineLength(argument, FlagSpelling.FIXED_LINE_LENGTH);
        } else if (argument.startsWith(FlagSpelling.FREE_LINE_LENGTH)) {
            freeLineLength = lineLength(argument, FlagSpelling.FREE_LINE_LENGTH);
        } else {
            // gfortran's single warnings have no counterpart; -Wl, and its kin are no warnings.
            return argument.startsWith("-W") && argument.indexOf(',') < 0;
        }
        return true;
    }

    private void define(String definition) {
        int equals = definition.indexOf('=');
        String name = equals < 0 ? definition : definition.substring(0, equals);
        if (name.isEmpty() || !Character.isJavaIdentifierStart(name.charAt(0))) {
            throw new UsageException("'-D" + definition + "' does not start with a macro name");
        }
        undefines.remove(name);
        defines.put(name, equals < 0 ? "1" : definition.substring(equals + 1));
    }

    private static String standard(String argument, String value) {
        if (!STANDARDS.contains(value)) {
            throw FlagSpelling.badValue(argument, STANDARDS);
        }
        return value;
    }

    private static boolean fuses(String argument, String value) {
        List<String> known = List.of("off", "on", "fast");
        if (!known.contains(value)) {
            throw FlagSpelling.badValue(argument, known);
        }
        return !value.equals("off");
    }

    private static String cpu(String argument, String value) {
        if (value.isEmpty()) {
            throw FlagSpelling.badValue(argument, List.of("generic", "native", "an LLVM CPU name"));
        }
        return value;
    }

    private static int lineLength(String argument, String prefix) {
        String value = argument.substring(prefix.length());
        if (value.equals("none") || value.equals("0")) {
            return CompileOptions.UNLIMITED;
        }
        if (!value.matches("[0-9]{1,9}") || Integer.parseInt(value) < 7) {
            throw FlagSpelling.badValue(argument, List.of("a length of 7 or more", "none"));
        }
        return Integer.parseInt(value);
    }

    private static <E extends Enum<E>> void update(Set<E> set, E[] all, String list, String argument) {
        for (String item : list.split(",", -1)) {
            if (item.equals("all")) {
                Collections.addAll(set, all);
            } else if (item.equals("none") || item.equals("no-all")) {
                set.clear();
            } else if (item.startsWith("no-")) {
                set.remove(FlagSpelling.parse(all, item.substring("no-".length()), argument));
            } else {
                set.add(FlagSpelling.parse(all, item, argument));
            }
        }
    }
}
