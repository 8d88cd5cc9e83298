package dev.jfortran.mlir;

/** Broken IR, which is always a fault of the compiler or of an extension. */
public final class VerificationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public VerificationException(Operation op, String rule) {
        super(describe(op, rule));
    }

    private static String describe(Operation op, String rule) {
        StringBuilder out = new StringBuilder();
        op.location().print(out);
        out.append(": '").append(op.kind().opName()).append("' ").append(rule).append("; its type is ");
        new FunctionType(Value.typesOf(op.operands()), Value.typesOf(op.results())).print(out);
        return out.toString();
    }
}
