package dev.jfortran.maven.testing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the cases that the test-drive framework prints. */
final class TestDriveOutput {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
    private static final Pattern SUITE = Pattern.compile("# (?:Testing|Suite): (.+)");
    private static final Pattern START = Pattern.compile(" {2}Starting (.+) \\.\\.\\. \\([0-9]+/[0-9]+\\)");
    private static final Pattern VERDICT =
            Pattern.compile(" {7}\\.\\.\\. (.+) \\[(PASSED|FAILED|SKIPPED|EXPECTED FAIL|UNEXPECTED PASS)]");
    private static final String MESSAGE = "  Message: ";

    private final List<TestCase> cases = new ArrayList<>();
    private final Set<String> unfinished = new LinkedHashSet<>();

    TestDriveOutput(String output) {
        String suite = "";
        List<String> lines = COLOUR.matcher(output)
                .replaceAll("")
                .lines()
                .map(String::stripTrailing)
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher heading = SUITE.matcher(lines.get(i));
            Matcher start = START.matcher(lines.get(i));
            Matcher verdict = VERDICT.matcher(lines.get(i));
            if (heading.matches()) {
                suite = heading.group(1) + "/";
            } else if (start.matches()) {
                unfinished.add(suite + start.group(1));
            } else if (verdict.matches()) {
                String next = i + 1 < lines.size() ? lines.get(i + 1) : "";
                finish(
                        suite + verdict.group(1),
                        verdict.group(2),
                        next.startsWith(MESSAGE) ? next.substring(MESSAGE.length()) : verdict.group(2));
            }
        }
    }

    private void finish(String name, String verdict, String message) {
        unfinished.remove(name);
        cases.add(
                switch (verdict) {
                    case "PASSED", "EXPECTED FAIL" -> new TestCase(name, TestCase.Status.PASSED, "");
                    case "SKIPPED" -> new TestCase(name, TestCase.Status.SKIPPED, message);
                    default -> new TestCase(name, TestCase.Status.FAILURE, message);
                });
    }

    /** The cases that reached a verdict. */
    List<TestCase> cases() {
        return cases;
    }

    /** The cases that started and never ended. */
    Set<String> unfinished() {
        return unfinished;
    }
}
