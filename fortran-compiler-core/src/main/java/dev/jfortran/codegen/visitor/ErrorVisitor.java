package dev.jfortran.codegen.visitor;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.CodeGenVisitor;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import java.util.List;

/** The last link: whatever reaches it is an error at its place in the source. */
public final class ErrorVisitor implements CodeGenVisitor {
    /** What a node is, in words for the user. */
    static String feature(NodeOp node) {
        if (node instanceof ExprOp.IntrinsicCall call) {
            return "the intrinsic function '" + call.name() + "'";
        } else if (node instanceof StmtOp.IntrinsicSubroutine call) {
            return "the intrinsic subroutine '" + call.name() + "'";
        } else if (node instanceof StmtOp.ImageControl control) {
            return "the statement '" + control.statement() + "'";
        }
        return "this construct (" + node + ")";
    }

    @Override
    public boolean visitDefinition(SymbolOp definition, ModuleContext module) {
        throw module.unsupported(feature(definition));
    }

    @Override
    public Operation visitPrototype(SymbolOp.Procedure procedure, ModuleContext module) {
        throw module.unsupported(feature(procedure));
    }

    @Override
    public boolean visitBody(SymbolOp owner, List<StmtOp> body, Context context) {
        throw context.unsupported(feature(owner));
    }

    @Override
    public boolean visit(StmtOp statement, Context context) {
        throw context.unsupported(feature(statement));
    }

    @Override
    public Entity visit(ExprOp expression, Context context) {
        throw context.unsupported(feature(expression));
    }

    @Override
    public Type visit(DataType type, ModuleContext module) {
        throw module.unsupported("the type " + DataTypes.describe(type));
    }
}
