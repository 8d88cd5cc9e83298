package dev.jfortran.syntax.ast;

/** The intrinsic operators. {@code .xor.} is an extension that means {@code .neqv.}. */
public enum Operator {
    POWER("**"),
    MULTIPLY("*"),
    DIVIDE("/"),
    PLUS("+"),
    MINUS("-"),
    CONCAT("//"),
    EQ("=="),
    NE("/="),
    LT("<"),
    LE("<="),
    GT(">"),
    GE(">="),
    NOT(".not."),
    AND(".and."),
    OR(".or."),
    EQV(".eqv."),
    NEQV(".neqv."),
    XOR(".xor.");

    private final String spelling;
    private final String genericName;

    Operator(String spelling) {
        this.spelling = spelling;
        this.genericName = genericName(spelling);
    }

    public String spelling() {
        return spelling;
    }

    /** The text of the {@link Name} of an interface that extends this operator. */
    public String genericName() {
        return genericName;
    }

    /** The text of the {@link Name} of an interface for an operator such as {@code .cross.}. */
    public static String genericName(String spelling) {
        return "operator(".concat(spelling).concat(")");
    }
}
