package dev.jfortran.mlir.asr;

import java.util.List;

/** The shape of all operations that stand for one constructor. */
public final class OpSchema {
    /** The number of a scope's region that holds its attributes. */
    static final int METADATA = 1;

    private final String opName;
    private final String type;
    private final boolean hasResult;
    private final List<String> regions;
    private final List<FieldSchema> fields;
    private final boolean isScope;
    private final int operandGroups;
    private final boolean isSegmented;

    OpSchema(String opName, String type, boolean hasResult, List<String> regions, List<FieldSchema> fields) {
        this.opName = opName;
        this.type = type;
        this.hasResult = hasResult;
        this.regions = regions;
        this.fields = fields;
        this.isScope = regions.contains("symtab");
        int groups = 0;
        boolean varies = false;
        boolean segmented = false;
        for (FieldSchema field : fields) {
            if (field.storage().isOperand()) {
                groups++;
                segmented |= varies;
                varies |= field.storage() != FieldStorage.OPERAND;
            }
        }
        this.operandGroups = groups;
        this.isSegmented = segmented;
    }

    public String opName() {
        return opName;
    }

    /** The name in the ASDL of the constructor's type. */
    public String type() {
        return type;
    }

    public boolean hasResult() {
        return hasResult;
    }

    /** The names of the regions, in order. */
    public List<String> regions() {
        return regions;
    }

    public List<FieldSchema> fields() {
        return fields;
    }

    /** Whether the regions begin with symtab, metadata and body. */
    public boolean isScope() {
        return isScope;
    }

    /** The number of fields that are held as operands. */
    int operandGroups() {
        return operandGroups;
    }

    /** Whether an operand group before the last varies in size, so that an attribute must give the sizes. */
    boolean isSegmented() {
        return isSegmented;
    }

    /** Whether this attribute stands on the {@code asr.metadata} operation. A scope itself shows only its path. */
    boolean isMetadata(FieldSchema field) {
        return isScope && !field.name().equals("self");
    }
}
