package dev.jfortran.backend.llvm;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.debug.DebugProcedure;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.llvm.LlvmOp;
import dev.jfortran.mlir.dialect.llvm.Prototype;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lowers expanded high-level IR to the LLVM dialect. */
public final class LlvmLowering {
    private final IrModule target = new IrModule();
    private final Instructions out = new Instructions(target);
    private final Map<String, Operation> chosen = new LinkedHashMap<>();

    private LlvmLowering() {}

    /** The frozen LLVM-dialect form of a frozen module. */
    public static IrModule lower(IrModule expanded, LlvmOptions options) {
        return lower(List.of(expanded), options);
    }

    /** The same for several modules, joined into one. */
    public static IrModule lower(List<IrModule> expanded, LlvmOptions options) {
        LlvmLowering lowering = new LlvmLowering();
        for (IrModule module : expanded) {
            for (Operation op = module.body().first(); op != null; op = op.next()) {
                lowering.addSymbol(op);
            }
        }
        for (IrModule module : expanded) {
            lowering.lowerBodies(module, options);
        }
        return lowering.target.freeze();
    }

    private void addSymbol(Operation op) {
        String name = op.text(IrModule.SYMBOL_NAME);
        Operation earlier = target.lookup(name);
        boolean isCommon = earlier != null
                && op.kind() == MemoryOp.GLOBAL
                && earlier.kind() == LlvmOp.GLOBAL
                && Global.of(op).linkage() == Linkage.COMMON
                && Global.of(earlier).linkage() == Linkage.COMMON;
        if (earlier != null && isCommon) {
            earlier.setAttribute(Global.NAME, Global.of(earlier).merge(Global.of(op)));
            return;
        }
        Operation rival = chosen.get(name);
        if (rival != null && strength(rival) >= strength(op)) {
            return;
        }
        chosen.put(name, op);
        if (op.kind() == FuncOp.FUNC) {
            out.setLocation(op.location());
            Operation function = out.addFunction(
                    name,
                    new CallingConvention(Signature.of(op)).prototype(),
                    op.attribute(FuncOp.LINKAGE, Linkage.class));
            DebugProcedure.copy(op, function);
        } else {
            target.add(new Operation(LlvmOp.GLOBAL, op.location(), List.of(), op.attributes()));
        }
    }

    /** A definition beats a function's declaration, which beats that of a mere address. */
    private static int strength(Operation symbol) {
        if (symbol.kind() == FuncOp.FUNC) {
            return symbol.region(0).isEmpty() ? 1 : 2;
        }
        return Global.of(symbol).isDefinition() ? 2 : 0;
    }

    private void lowerBodies(IrModule module, LlvmOptions options) {
        LoweredValues values = new LoweredValues(module);
        Block[] blocks = new Block[module.blockCount()];
        for (Operation op = module.body().first(); op != null; op = op.next()) {
            String name = op.text(IrModule.SYMBOL_NAME);
            if (op.kind() == FuncOp.FUNC && !op.region(0).isEmpty() && chosen.get(name) == op) {
                Operation function = requireNonNull(target.lookup(name));
                new FunctionLowering(op, values, blocks, out, options).lowerInto(function.region(0));
                if (Prototype.of(function).attributes().contains(FunctionAttribute.CONSTRUCTOR)) {
                    Attributes callee = Attributes.of(MemoryOp.SYMBOL, new Attribute.Symbol(name));
                    target.add(new Operation(LlvmOp.GLOBAL_CTORS, op.location(), List.of(), callee));
                }
            }
        }
    }
}
