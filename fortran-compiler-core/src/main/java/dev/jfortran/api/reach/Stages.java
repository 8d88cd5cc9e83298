package dev.jfortran.api.reach;

import dev.jfortran.api.analysis.DefinitionIndex;
import dev.jfortran.api.analysis.TimeReport;
import dev.jfortran.api.analysis.TimeReport.Phase;
import dev.jfortran.api.model.CompilerFault;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.InitFlags;
import dev.jfortran.api.store.Definition;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.backend.Code;
import dev.jfortran.backend.c.CTranslator;
import dev.jfortran.backend.llvm.LlvmLowering;
import dev.jfortran.backend.llvm.LlvmOptions;
import dev.jfortran.backend.llvm.LlvmTranslator;
import dev.jfortran.codegen.CodeGenDriver;
import dev.jfortran.codegen.CodeGenExtension;
import dev.jfortran.codegen.CodeGenOptions;
import dev.jfortran.codegen.check.Check;
import dev.jfortran.codegen.emit.Presets;
import dev.jfortran.codegen.emit.RuntimeSettings;
import dev.jfortran.codegen.emit.UnsupportedFeatureException;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.asr.AsrDialect;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.passes.Pipeline;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.semantics.Analyzer;
import dev.jfortran.semantics.global.GlobalFacts;
import dev.jfortran.source.Position;
import dev.jfortran.source.Ranges;
import dev.jfortran.source.SourceMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Takes definitions of one source file from ASR through every IR stage. Thread-safe. */
public final class Stages {
    private final SourceMap sourceMap;
    private final CompileOptions.Code options;
    private final Set<CompileOptions.Legacy> legacy;
    private final boolean threads;
    private final SymbolSource symbols;
    private final DataLayout layout;
    private final List<CodeGenExtension> extensions;
    private final TimeReport times;

    /** A definition's code, and the keys of what it needs, with the range of each first use. */
    record Lowered(Code code, Map<String, Long> references, GlobalFacts facts) {}

    public Stages(
            SourceMap sourceMap,
            CompileOptions options,
            SymbolSource symbols,
            Extensions extensions,
            TimeReport times) {
        this.sourceMap = sourceMap;
        this.options = options.code();
        this.threads = options.language().openmp() || options.language().threadsConcurrent();
        this.legacy = options.language().legacy();
        this.symbols = Analyzer.withInstances(symbols);
        this.layout = new DataLayout(this.symbols);
        this.extensions = extensions.all();
        this.times = times;
    }

    /** The symbols that the file's definitions can see. */
    public SymbolSource symbols() {
        return symbols;
    }

    /** Program units or definitions in the ASR dialect. */
    public IrModule asrDialect(List<Symbol> definitions) {
        IrModule module = AsrDialect.module(definitions, this::locate);
        AsrDialect.verify(module, symbols);
        return module;
    }

    /** Definitions as the driver first builds them, with operations for what is not supported. */
    public IrModule highLevel(List<Definition> definitions) {
        return generate(definitions, true).freeze();
    }

    /** A definition after the passes. */
    public IrModule expanded(Definition definition) {
        return expand(generate(List.of(definition), false).freeze());
    }

    /** Expanded definitions as one module of the LLVM dialect. */
    public static IrModule llvmDialect(List<IrModule> expanded, CompileOptions.Code options) {
        IrModule module = LlvmLowering.lower(expanded, llvmOptions(options));
        if (options.verify()) {
            Verifier.verify(module);
        }
        return module;
    }

    /** All stages. Throws {@link UnsupportedFeatureException} for what cannot be lowered. */
    Lowered lower(Definition definition, CompileOptions.Backend backend) throws IOException {
        try {
            // A long procedure fills the heap, so no variable may hold a stage once the next one is built.
            Map<String, Long> references = new TreeMap<>();
            Code code = backend == CompileOptions.Backend.C
                    ? toC(generate(definition, references))
                    : toLlvmText(toLlvmDialect(expand(generate(definition, references))));
            return new Lowered(code, references, GlobalFacts.of(List.of(symbols.get(definition.ref())), symbols));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (UnsupportedFeatureException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw new CompilerFault(
                    sourceMap.position(definition.range()) + ": in '"
                            + definition.ref().sourceName() + "'",
                    e);
        }
    }

    /** The high level of a definition. Adds the keys of what it needs to {@code references}. */
    private IrModule generate(Definition definition, Map<String, Long> references) {
        long start = System.nanoTime();
        CodeGenDriver driver = generate(List.of(definition), false);
        for (Map.Entry<SymbolRef, Long> use : driver.references().entrySet()) {
            references.putIfAbsent(DefinitionIndex.keyOf(symbols.get(use.getKey()), symbols), use.getValue());
        }
        times.add(Phase.CODE_GENERATION, start);
        return driver.freeze();
    }

    private CodeGenDriver generate(List<Definition> definitions, boolean markUnsupported) {
        CodeGenDriver driver = new CodeGenDriver(
                symbols, layout, new CodeGenOptions(markUnsupported, runtimeSettings(), checks(), extensions));
        for (Definition definition : definitions) {
            IrModule module = new IrModule();
            SymbolOp converted = AsrDialect.convert(symbols.get(definition.ref()), this::locate, module);
            if (options.verify()) {
                AsrDialect.verify(module, symbols);
            }
            driver.emit(converted);
        }
        driver.finish();
        if (options.verify()) {
            driver.verify();
        }
        return driver;
    }

    private RuntimeSettings runtimeSettings() {
        return new RuntimeSettings(
                trappedExceptions(),
                isBigEndian(),
                new Presets(
                        legacy.contains(CompileOptions.Legacy.INIT_LOCAL_ZERO),
                        InitFlags.number(options, "integer"),
                        InitFlags.real(options),
                        InitFlags.logical(options),
                        InitFlags.number(options, "character"),
                        legacy.contains(CompileOptions.Legacy.INIT_DERIVED)),
                legacy.contains(CompileOptions.Legacy.WRAPV),
                options.debugInfo(),
                threads);
    }

    private IrModule expand(IrModule high) {
        long start = System.nanoTime();
        IrModule expanded = new Pipeline(options.optimization() > 0, options.verify()).run(high);
        times.add(Phase.PASSES, start);
        return expanded;
    }

    private IrModule toLlvmDialect(IrModule expanded) {
        long start = System.nanoTime();
        IrModule lowered = llvmDialect(List.of(expanded), options);
        times.add(Phase.LLVM_IR, start);
        return lowered;
    }

    private Code toLlvmText(IrModule lowered) {
        long start = System.nanoTime();
        Code code = LlvmTranslator.translate(lowered, llvmOptions(options));
        times.add(Phase.LLVM_IR, start);
        return code;
    }

    private Code toC(IrModule high) {
        IrModule expanded = expand(high);
        long start = System.nanoTime();
        Code code = CTranslator.translate(high, expanded, options.debugInfo());
        times.add(Phase.LLVM_IR, start);
        return code;
    }

    private Location locate(long range) {
        if (range == Ranges.NONE) {
            return Location.UNKNOWN;
        }
        Position position = sourceMap.position(range);
        return new Location.Source(position.file().toString(), position.line(), position.column());
    }

    private static LlvmOptions llvmOptions(CompileOptions.Code options) {
        return new LlvmOptions(options.optimization() > 0, options.fastMath(), options.fuses(), options.debugInfo());
    }

    private int trappedExceptions() {
        int exceptions = 0;
        for (CompileOptions.Trap trap : options.traps()) {
            exceptions |= switch (trap) {
                case INVALID -> RuntimeConstants.EXCEPTION_INVALID;
                case ZERO -> RuntimeConstants.EXCEPTION_DIVIDE_BY_ZERO;
                case OVERFLOW -> RuntimeConstants.EXCEPTION_OVERFLOW;
                // A subnormal operand comes of an underflow, which is the nearest that libc can trap.
                case UNDERFLOW, DENORMAL -> RuntimeConstants.EXCEPTION_UNDERFLOW;
                case INEXACT -> RuntimeConstants.EXCEPTION_INEXACT;
            };
        }
        return exceptions;
    }

    private boolean isBigEndian() {
        return options.convert() == CompileOptions.ByteOrder.BIG_ENDIAN
                || options.convert() == CompileOptions.ByteOrder.SWAP;
    }

    private Set<Check> checks() {
        Set<Check> checks = EnumSet.noneOf(Check.class);
        for (CompileOptions.Check check : options.checks()) {
            switch (check) {
                case BOUNDS -> checks.add(Check.BOUNDS);
                case POINTER -> checks.add(Check.POINTER);
                case DO -> checks.add(Check.DO);
                // Allocation is always checked, recursion is always safe, and the other two have no checks.
                case MEM, RECURSION, ARRAY_TEMPS, BITS -> {}
            }
        }
        return checks;
    }
}
