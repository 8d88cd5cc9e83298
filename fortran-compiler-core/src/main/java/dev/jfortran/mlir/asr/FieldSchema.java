package dev.jfortran.mlir.asr;

/**
 * One field of an operation.
 *
 * @param type the name of the field's type in the ASDL
 * @param valueClass the class of each value of an attribute
 * @param position the number of the region or of the operand group
 * @param yields whether the field is a region that ends by yielding its members' values
 */
public record FieldSchema(
        String name,
        String type,
        Class<?> valueClass,
        Cardinality cardinality,
        FieldStorage storage,
        int position,
        boolean yields) {

    /** How many values a field holds. */
    public enum Cardinality {
        ONE,
        OPTIONAL,
        MANY;

        boolean allows(int count) {
            return count == 1 || (count == 0 && this == OPTIONAL) || (count >= 0 && this == MANY);
        }
    }

    boolean holdsOperations() {
        return storage.isOperand() || storage.isRegion();
    }
}
