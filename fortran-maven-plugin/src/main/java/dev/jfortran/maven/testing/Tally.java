package dev.jfortran.maven.testing;

import java.util.List;

/** How many cases ran, and how they ended. */
public record Tally(int run, int failures, int errors, int skipped) {
    static Tally of(List<TestCase> cases) {
        return new Tally(
                cases.size(),
                count(cases, TestCase.Status.FAILURE),
                count(cases, TestCase.Status.ERROR),
                count(cases, TestCase.Status.SKIPPED));
    }

    private static int count(List<TestCase> cases, TestCase.Status status) {
        return (int) cases.stream().filter(each -> each.status() == status).count();
    }

    public boolean passed() {
        return failures == 0 && errors == 0;
    }

    /** Surefire's summary line, which CI services look for. */
    @Override
    public String toString() {
        return "Tests run: " + run + ", Failures: " + failures + ", Errors: " + errors + ", Skipped: " + skipped;
    }
}
