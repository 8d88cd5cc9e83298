package dev.jfortran.codegen.check;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks each mask, variable and value of a WHERE against its first mask, as they are lowered. */
final class WhereChecks {
    private final Map<ExprOp, ExprOp> firstMasks = new HashMap<>();
    private final Map<ExprOp, List<Value>> extents = new HashMap<>();

    void expect(StmtOp.Where construct) {
        expect(construct, requireNonNull(construct.clauses().get(0).mask()));
    }

    private void expect(NodeOp node, ExprOp firstMask) {
        for (NodeOp child : node.children()) {
            if (!(child instanceof ExprOp expression)) {
                expect(child, firstMask);
            } else if (DataTypes.rank(expression.type()) > 0) {
                firstMasks.put(expression, firstMask);
            }
        }
    }

    void check(Context c, ExprOp expression, Entity entity) {
        ExprOp firstMask = firstMasks.isEmpty() ? null : firstMasks.remove(expression);
        if (firstMask == null) {
            return;
        }
        List<Value> own = ArrayEntities.extents(Indirects.data(c, entity));
        if (firstMask.equals(expression)) {
            extents.put(expression, own);
        } else {
            String name = Names.of(expression);
            ShapeChecks.compare(
                    c,
                    c.builder().bool(true),
                    requireNonNull(extents.get(firstMask)),
                    own,
                    (name.isEmpty() ? "an expression" : "'" + name + "'") + " and the mask of its WHERE");
        }
    }
}
