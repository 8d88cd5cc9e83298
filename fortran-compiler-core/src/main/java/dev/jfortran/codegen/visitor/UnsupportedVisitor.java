package dev.jfortran.codegen.visitor;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.codegen.emit.UnsupportedFeatureException;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Puts an {@code unsupported} operation in the place of what nothing lowers, so that a dump can show the rest. */
public final class UnsupportedVisitor extends FallThroughVisitor {
    private final List<UnsupportedFeatureException> found = new ArrayList<>();

    /** The one operation of the {@code unsupported} dialect. Nothing past code generation accepts it. */
    public enum Op implements OpKind {
        NODE;

        @Override
        public String opName() {
            return "unsupported.node";
        }

        @Override
        public void verify(Operation op, Verifier verifier) {
            verifier.requireAttribute(op, "feature", Attribute.Text.class);
        }
    }

    /** The errors that the operations stand for. */
    public List<UnsupportedFeatureException> found() {
        return List.copyOf(found);
    }

    @Override
    public boolean visit(StmtOp statement, Context context) {
        context.builder().execute(Op.NODE, record(statement, context));
        return true;
    }

    @Override
    public Entity visit(ExprOp expression, Context context) {
        Builder b = context.builder();
        DataType type = DataTypes.element(expression.type());
        Value address = b.create(Op.NODE, RefType.of(context.type(type)), record(expression, context));
        Value unknown = b.undef(IntegerType.I64);
        Element element = type instanceof DataType.CharacterType
                ? Element.character(type, unknown)
                : Element.of(type).declared();
        return ArrayEntities.at(
                context,
                element,
                address,
                Collections.nCopies(Math.max(DataTypes.rank(expression.type()), 0), unknown));
    }

    private Attributes record(NodeOp node, Context context) {
        UnsupportedFeatureException error = context.unsupported(ErrorVisitor.feature(node));
        found.add(error);
        return Attributes.of("feature", new Attribute.Text(error.feature()));
    }
}
