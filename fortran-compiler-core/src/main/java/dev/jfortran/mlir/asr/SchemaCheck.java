package dev.jfortran.mlir.asr;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Verifier;
import java.util.Collection;
import java.util.List;

/** Checks one operation against its schema. */
final class SchemaCheck {
    private final OpSchema schema;
    private final Operation op;
    private final Verifier verifier;

    SchemaCheck(OpSchema schema, Operation op, Verifier verifier) {
        this.schema = schema;
        this.op = op;
        this.verifier = verifier;
    }

    void run() {
        require(!schema.isScope() || op.regionCount() >= 3, "needs symtab, metadata and body regions");
        verifier.requireCounts(
                op,
                schema.operandGroups() == 0 ? 0 : -1,
                schema.hasResult() ? 1 : 0,
                schema.regions().size());
        require(!schema.hasResult() || op.result().type() instanceof AsrType, "needs a result of an ASR type");
        if (schema.isSegmented()) {
            OperandSegments sizes = verifier.requireAttribute(op, OperandSegments.NAME, OperandSegments.class);
            require(
                    sizes.groups() == schema.operandGroups() && sizes.start(sizes.groups()) == op.operandCount(),
                    "has operand group sizes that do not match its operands");
        }
        for (int i = 0; i < op.regionCount(); i++) {
            checkRegion(i);
        }
        for (FieldSchema field : schema.fields()) {
            if (field.holdsOperations()) {
                checkMembers(field);
            } else if (field.storage() != FieldStorage.RESULT_TYPE) {
                checkAttribute(field);
            }
        }
    }

    private void checkRegion(int position) {
        Region region = op.region(position);
        String name = schema.regions().get(position);
        require(region.blocks().size() <= 1, "has several blocks in its region '" + name + "'");
        if (schema.isScope() && position == OpSchema.METADATA) {
            Operation only = region.isEmpty() ? null : region.entry().first();
            require(
                    only != null && only.kind() == FrameOp.METADATA && only.next() == null,
                    "needs one asr.metadata in its region 'metadata'");
        } else if (!region.isEmpty()) {
            FieldSchema field = schema.fields().stream()
                    .filter(candidate -> candidate.storage().isRegion() && candidate.position() == position)
                    .findAny()
                    .orElseThrow(() -> verifier.failure(op, "must leave its region '" + name + "' empty"));
            checkBlock(region.entry(), field, name);
        }
    }

    /** Beside its members, a block holds only operations that give values, and perhaps a yield. */
    private void checkBlock(Block block, FieldSchema field, String region) {
        require(block.argumentCount() == 0, "has block arguments in its region '" + region + "'");
        require(!field.yields() || block.isTerminated(), "needs an asr.yield in its region '" + region + "'");
        for (Operation inner = block.first(); inner != null; inner = inner.next()) {
            boolean allowed = inner.kind() instanceof AsrOp kind
                    ? kind.schema().hasResult() || !field.yields()
                    : inner.kind() == FrameOp.YIELD && field.yields();
            if (!allowed) {
                throw verifier.failure(
                        op, "cannot hold '" + inner.kind().opName() + "' in its region '" + region + "'");
            }
        }
    }

    private void checkMembers(FieldSchema field) {
        if (field.storage().isOperand()) {
            int start = Fields.operandStart(schema, op, field.position());
            int end = Fields.operandStart(schema, op, field.position() + 1);
            checkCount(field, end <= op.operandCount() ? end - start : 0);
        }
        List<Operation> members = Fields.members(schema, op, field);
        checkCount(field, members.size());
        for (Operation member : members) {
            if (!(member.kind() instanceof AsrOp kind && kind.schema().type().equals(field.type()))) {
                throw verifier.failure(
                        op, "cannot hold '" + member.kind().opName() + "' in its field '" + field.name() + "'");
            }
        }
    }

    private void checkAttribute(FieldSchema field) {
        Attribute attribute = Fields.attribute(schema, op, field);
        if (attribute == null) {
            checkCount(field, Fields.isFlag(field) ? 1 : 0);
        } else if (!(attribute instanceof AsrAttribute plain && fits(field, plain.value()))) {
            throw verifier.failure(
                    op, "needs a value of type " + field.type() + " in its field '" + field.name() + "'");
        }
    }

    private static boolean fits(FieldSchema field, Object value) {
        if (field.cardinality() != FieldSchema.Cardinality.MANY) {
            return field.valueClass().isInstance(value);
        }
        return value instanceof Collection<?> items && items.stream().allMatch(field.valueClass()::isInstance);
    }

    private void checkCount(FieldSchema field, int count) {
        if (!field.cardinality().allows(count)) {
            String rule = count > 1 ? "has several values in its field '" : "lacks its field '";
            throw verifier.failure(op, rule + field.name() + "'");
        }
    }

    private void require(boolean condition, String rule) {
        verifier.require(condition, op, rule);
    }
}
