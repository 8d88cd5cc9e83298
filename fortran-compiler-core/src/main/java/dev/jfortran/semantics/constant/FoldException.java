package dev.jfortran.semantics.constant;

import dev.jfortran.diagnostics.Diagnostics;

/** An expression of constant operands has no value that the compiler can give. */
final class FoldException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final FoldMessage problem;
    private final transient Object[] arguments;

    FoldException(FoldMessage problem, Object... arguments) {
        super(problem.name(), null, false, false);
        this.problem = problem;
        this.arguments = arguments;
    }

    /** Whether the expression is wrong even where it need not be constant. */
    boolean isAlwaysAnError() {
        return problem == FoldMessage.DIVISION_BY_ZERO || problem == FoldMessage.OUTSIDE_DOMAIN;
    }

    void report(Diagnostics diagnostics, long range) {
        diagnostics.error(range, problem, arguments);
    }
}
