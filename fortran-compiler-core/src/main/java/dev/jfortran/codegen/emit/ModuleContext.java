package dev.jfortran.codegen.emit;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.asr.AsrDialect;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.fortran.Global;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all the functions of one IR module share while they are emitted. */
public final class ModuleContext {
    private final Builder builder = new Builder(new IrModule());
    private final SymbolSource symbols;
    private final DataLayout layout;
    private final TypeTraits traits;
    private final VisitorChain visitors;
    private final LocationGenerator locations;
    private final SymbolGenerator names;
    private final RuntimeSettings settings;
    private final Map<SymbolRef, SymbolOp> declarations = new HashMap<>();
    private final Map<SymbolRef, Long> references = new LinkedHashMap<>();
    private final Set<SymbolRef> localDefinitions = new HashSet<>();
    private final Set<SymbolRef> externalUnits = new HashSet<>();
    private final Deque<SymbolRef> pending = new ArrayDeque<>();
    private @Nullable NodeOp current;

    public ModuleContext(
            SymbolSource symbols,
            DataLayout layout,
            VisitorChain visitors,
            LocationGenerator locations,
            SymbolGenerator names,
            RuntimeSettings settings) {
        this.settings = settings;
        this.symbols = symbols;
        this.layout = layout;
        this.traits = new TypeTraits(symbols);
        this.visitors = visitors;
        this.locations = locations;
        this.names = names;
        if (settings.integersWrap()) {
            builder.letIntegersWrap();
        }
    }

    public Builder builder() {
        return builder;
    }

    public SymbolSource symbols() {
        return symbols;
    }

    public DataLayout layout() {
        return layout;
    }

    public TypeTraits traits() {
        return traits;
    }

    public VisitorChain visitors() {
        return visitors;
    }

    public RuntimeSettings settings() {
        return settings;
    }

    public LocationGenerator locations() {
        return locations;
    }

    /** The type in memory of one element; for characters, of one character. */
    public Type type(DataType type) {
        return requireNonNull(visitors.visit(DataTypes.element(type), this));
    }

    /** The type of a value in SSA form, which for a logical is {@code i1} whatever its kind. */
    public Type valueType(DataType type) {
        return DataTypes.element(type) instanceof DataType.LogicalType ? IntegerType.I1 : type(type);
    }

    /** The link name of a symbol. */
    public String name(Symbol symbol) {
        return names.name(symbol);
    }

    /** The link name of a symbol that the code uses, and that therefore has to be emitted somewhere. */
    public String use(Symbol symbol) {
        SymbolRef ref = symbol.self();
        String name = name(symbol);
        if (!isEmittedByItsUser(symbol)) {
            references.putIfAbsent(ref, range());
        } else if (!Symbols.isCommonBlock(symbol) && localDefinitions.add(ref)) {
            pending.add(ref);
        }
        if (Symbols.isCommonBlock(symbol) && localDefinitions.add(ref)) {
            // Every user reserves a common block, and the scope that declares it gives its initial values.
            Symbol.StorageBlock block = (Symbol.StorageBlock) symbol;
            builder.global(
                    name, perThreadIfNeeded(symbol, Global.variable(block.size(), block.alignment(), Linkage.COMMON)));
        } else if (isThreadPrivate(symbol)) {
            builder.global(name, Global.DECLARATION.threadLocal());
        }
        return name;
    }

    /** The storage of a symbol, of which each thread has its own if the symbol is THREADPRIVATE. */
    public Global perThreadIfNeeded(Symbol symbol, Global storage) {
        return isThreadPrivate(symbol) ? storage.threadLocal() : storage;
    }

    private boolean isThreadPrivate(Symbol symbol) {
        if (symbol instanceof Symbol.StorageBlock block) {
            return block.common() != null
                    && isThreadPrivate(symbols.get(block.members().get(0)));
        }
        return symbol instanceof Symbol.Variable variable
                && variable.traits().contains(VariableAttribute.THREAD_PRIVATE);
    }

    /** Whether every IR module that needs the symbol has its own definition, as no Fortran module defines it. */
    public boolean isEmittedByItsUser(Symbol symbol) {
        if (symbol instanceof Symbol.TypeDefinition type && type.instanceOf() != null) {
            return true;
        }
        return symbol instanceof Symbol.Procedure procedure
                ? procedure.form() == ProcedureForm.INTRINSIC_WRAPPER
                : !isInModuleScope(symbol.self());
    }

    /** Whether a module or a submodule itself declares a symbol. */
    public boolean isInModuleScope(SymbolRef ref) {
        SymbolRef parent = ref.parent();
        return parent != null && parent.parent() == null && isInModule(parent);
    }

    /** Whether a symbol lies, at any depth, in a module or a submodule. */
    public boolean isInModule(SymbolRef ref) {
        return !externalUnits.contains(ref.root());
    }

    /** Notes a program, an external subprogram or a block data unit. Only its own code can name what lies in one. */
    public void addExternalUnit(SymbolRef unit) {
        externalUnits.add(unit);
    }

    /** Takes a used symbol that this module still has to define. */
    public @Nullable SymbolRef nextLocalDefinition() {
        return pending.poll();
    }

    /** The used symbols that are defined apart, each with the range of its first use. */
    public Map<SymbolRef, Long> references() {
        return Collections.unmodifiableMap(references);
    }

    /** Makes the operations of a scope's symbols known, so that they need not be converted again. */
    public void declare(List<SymbolOp> scope) {
        for (SymbolOp symbol : scope) {
            declarations.put(symbol.self(), symbol);
        }
    }

    /** A symbol in the ASR dialect, for the sake of its specification expressions or its body. */
    public SymbolOp declaration(SymbolRef ref) {
        SymbolOp known = declarations.get(ref);
        if (known == null) {
            Location here = position();
            known = AsrDialect.convert(symbols.get(ref), range -> here);
            declarations.put(ref, known);
        }
        return known;
    }

    /** Makes a node the one that errors point at, and gives the one that was. */
    public @Nullable NodeOp enter(@Nullable NodeOp node) {
        NodeOp outer = current;
        current = node;
        return outer;
    }

    /** What is being lowered. */
    @Nullable
    NodeOp current() {
        return current;
    }

    /** The source range of what is being lowered. */
    public long range() {
        return current == null ? 0 : current.range();
    }

    /** The place in the source of what is being lowered, whatever the location generator says. */
    public Location position() {
        return current == null ? Location.UNKNOWN : current.location();
    }

    /** The error to throw for a form of the current node that has no lowering. */
    public UnsupportedFeatureException unsupported(String feature) {
        return new UnsupportedFeatureException(range(), feature);
    }
}
