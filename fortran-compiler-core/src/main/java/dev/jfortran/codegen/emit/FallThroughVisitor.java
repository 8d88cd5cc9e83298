package dev.jfortran.codegen.emit;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declines everything, so that a partial visitor overrides only what it handles. */
public abstract class FallThroughVisitor implements CodeGenVisitor {
    @Override
    public boolean visitDefinition(SymbolOp definition, ModuleContext module) {
        return false;
    }

    @Override
    public @Nullable Operation visitPrototype(SymbolOp.Procedure procedure, ModuleContext module) {
        return null;
    }

    @Override
    public boolean visitBody(SymbolOp owner, List<StmtOp> body, Context context) {
        return false;
    }

    @Override
    public boolean visit(StmtOp statement, Context context) {
        return false;
    }

    @Override
    public @Nullable Entity visit(ExprOp expression, Context context) {
        return null;
    }

    @Override
    public @Nullable Type visit(DataType type, ModuleContext module) {
        return null;
    }
}
