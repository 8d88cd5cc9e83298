package dev.jfortran.codegen.check;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks that a pointer, an allocatable or an optional dummy has data where its data is used. */
final class DataChecks {
    /** The intrinsics that need the shape or the value of their first argument, which others may well lack. */
    private static final Set<String> USING_FIRST = Set.of(
            "size",
            "shape",
            "lbound",
            "ubound",
            "sum",
            "product",
            "maxval",
            "minval",
            "maxloc",
            "minloc",
            "any",
            "all",
            "count",
            "trim",
            "len_trim",
            "abs",
            "sqrt",
            "matmul",
            "dot_product",
            "transpose",
            "reshape",
            "pack",
            "spread");

    private DataChecks() {}

    static List<ExprOp> operandsNeedingData(Context c, NodeOp node) {
        if (node instanceof ExprOp.FunctionCall call) {
            return ofCall(c, call.callee(), call.arguments());
        } else if (node instanceof StmtOp.SubroutineCall call) {
            return ofCall(c, call.callee(), call.arguments());
        } else if (node instanceof ExprOp.IntrinsicCall call) {
            return USING_FIRST.contains(call.name()) ? call.arguments().subList(0, 1) : List.of();
        } else if (node instanceof StmtOp.Assignment assignment) {
            return isAllocatable(c, assignment.target())
                    ? List.of(assignment.value())
                    : List.of(assignment.value(), assignment.target());
        } else if (node instanceof StmtOp.InputOutput io) {
            return io.items();
        } else if (node instanceof StmtOp.Allocate allocate) {
            ExprOp source = allocate.source();
            return source == null ? List.of() : List.of(source);
        }
        List<ExprOp> operands = new ArrayList<>();
        if (usesAllOperands(node)) {
            for (NodeOp child : node.children()) {
                if (child instanceof ExprOp operand) {
                    operands.add(operand);
                }
            }
        }
        return operands;
    }

    private static boolean usesAllOperands(NodeOp node) {
        if (node instanceof ExprOp) {
            return !(node instanceof ExprOp.StructureConstructor
                    || node instanceof ExprOp.Coindexed
                    || node instanceof ExprOp.Conditional
                    || node instanceof ExprOp.TypeParameterRef
                    || node instanceof ExprOp.BindingRef);
        }
        return node instanceof StmtOp.If || node instanceof StmtOp.SelectCase || node instanceof StmtOp.WhileLoop;
    }

    /** Whether an expression is a whole allocatable. */
    static boolean isAllocatable(Context c, ExprOp expression) {
        SymbolRef ref = null;
        if (expression instanceof ExprOp.Var variable) {
            ref = variable.variable();
        } else if (expression instanceof ExprOp.ComponentRef part) {
            ref = part.component();
        }
        return ref != null && c.symbols().variable(ref).traits().contains(VariableAttribute.ALLOCATABLE);
    }

    private static List<ExprOp> ofCall(Context c, ExprOp callee, List<ExprOp> arguments) {
        SymbolRef signature = ((DataType.ProcedureType) callee.type()).signature();
        List<SymbolRef> dummies =
                signature == null ? List.of() : c.symbols().procedure(signature).dummies();
        List<ExprOp> needed = new ArrayList<>(List.of(callee));
        for (int i = 0; i < arguments.size(); i++) {
            Symbol.Variable dummy = i < dummies.size() ? c.symbols().variable(dummies.get(i)) : null;
            if (dummy == null
                    || !(Indirects.isIndirect(dummy) || dummy.traits().contains(VariableAttribute.OPTIONAL))) {
                needed.add(arguments.get(i));
            }
        }
        return needed;
    }

    static void check(Context c, ExprOp expression, Entity entity) {
        Builder b = c.builder();
        String name = Names.of(expression);
        Value present = NamedVariables.presence(c, expression);
        if (present != null) {
            c.failIf(b.not(present), "the optional argument '" + name + "' is not present");
        }
        if (entity instanceof Indirect indirect && !(expression instanceof ExprOp.NullPointer)) {
            String subject = name.isEmpty()
                    ? "the function's result"
                    : (indirect.pointer() ? "the pointer '" : "'") + name + "'";
            c.failIf(
                    b.not(Indirects.hasData(c, indirect)),
                    subject + (indirect.pointer() ? " is not associated" : " is not allocated"));
        }
    }
}
