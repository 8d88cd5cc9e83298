package dev.jfortran.codegen.unit;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.asr.layout.ImageBuilder;
import dev.jfortran.codegen.data.Constants;
import dev.jfortran.codegen.data.Defaults;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.PresetValues;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.emit.TypeTraits;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.Global;
import java.util.List;
import java.util.function.BiConsumer;

/** Emits static storage: saved variables, common blocks and equivalenced sets. */
public final class Globals {
    /** Arrays of at least this many bytes are aligned to it, for the widest vectors. */
    private static final int VECTOR_ALIGNMENT = 64;

    private Globals() {}

    /** That of a module's entity, or of one that each IR module which uses it defines for itself. */
    static Linkage linkage(ModuleContext module, Symbol symbol) {
        if (!module.isEmittedByItsUser(symbol)) {
            return Linkage.EXTERNAL;
        }
        return module.isInModule(symbol.self()) ? Linkage.LINKONCE : Linkage.INTERNAL;
    }

    public static void define(ModuleContext module, Symbol.Variable variable) {
        DataLayout layout = module.layout();
        ImageBuilder image = new ImageBuilder(layout);
        boolean isBuilt = !Symbols.isPointerOrAllocatable(variable)
                && module.traits().has(variable.type(), TypeTraits.Trait.PARAMETERIZED);
        if (!isBuilt) {
            image.writeInitial(0, variable);
        }
        // C may define a variable with a binding label too.
        Linkage linkage = variable.bindingLabel() != null ? Linkage.COMMON : linkage(module, variable);
        define(module, variable, layout.storageSize(variable), layout.storageAlignment(variable), linkage, image);
        if (isBuilt) {
            atStartUp(module, variable, Globals::build);
        } else if (takesPresets(module, variable)) {
            atStartUp(module, variable, (c, same) -> PresetValues.fillByType(c, NamedVariables.entity(c, same.self())));
        }
    }

    /** A saved local variable does, those of a main program included. */
    private static boolean takesPresets(ModuleContext module, Symbol.Variable variable) {
        return module.settings().presets().hasValues()
                && variable.initial() == null
                && variable.bindingLabel() == null
                && !Symbols.isPointerOrAllocatable(variable)
                && !module.isInModuleScope(variable.self());
    }

    /** An object with LEN parameters has components on the heap, which no image can hold. */
    private static void build(Context c, Symbol.Variable variable) {
        Entity object = NamedVariables.entity(c, variable.self());
        ExprOp construction = Defaults.construction(c, variable);
        if (construction == null) {
            Lifetimes.initialize(c, object);
        } else {
            Defaults.fill(c, object, construction);
        }
    }

    private static void atStartUp(
            ModuleContext module, Symbol.Variable variable, BiConsumer<Context, Symbol.Variable> code) {
        Signature signature = Signature.of(List.of(), List.of()).with(FunctionAttribute.CONSTRUCTOR);
        module.builder().function(module.name(variable) + "_Build", signature, Linkage.INTERNAL, none -> {
            Context c = new Context(module);
            c.cleanups().scoped(() -> code.accept(c, variable));
        });
    }

    public static void define(ModuleContext module, Symbol.StorageBlock block) {
        ImageBuilder image = new ImageBuilder(module.layout());
        for (SymbolRef ref : block.members()) {
            Symbol.Variable member = module.symbols().variable(ref);
            if (member.initial() != null || block.common() == null) {
                image.writeInitial(member.offset(), member);
            }
        }
        define(
                module,
                block,
                block.size(),
                block.alignment(),
                block.common() != null ? Linkage.COMMON : linkage(module, block),
                image);
    }

    private static void define(
            ModuleContext module, Symbol symbol, long size, int alignment, Linkage linkage, ImageBuilder image) {
        boolean isLarge = size >= VECTOR_ALIGNMENT && linkage != Linkage.COMMON;
        Global global = module.perThreadIfNeeded(
                symbol, Global.variable(size, isLarge ? VECTOR_ALIGNMENT : alignment, linkage));
        module.builder()
                .global(
                        module.name(symbol),
                        image.runs().isEmpty() ? global : global.withImage(Constants.image(module, image, size)));
    }
}
