package dev.jfortran.maven.testing;

import dev.jfortran.api.model.ProcessResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of a test program. */
record ProgramRun(String name, ProcessResult process, Duration elapsed) {
    /** How gfortran, jfortran and flang print a stop code. */
    private static final Pattern STOP = Pattern.compile("^(?:Fortran )?(ERROR )?STOP:? (.+)$", Pattern.MULTILINE);

    private static final Pattern NUMERIC_STOP =
            Pattern.compile("(?:Fortran )?(ERROR )?STOP:? (?:code )?(-?[0-9]{1,18})");

    private static final int EXIT_STATUSES = 256;
    private static final int SIGNALLED = 128;
    private static final int HIGHEST_SIGNAL = 64;

    /** Its test-drive cases; or the program itself, if it has none or went wrong outside them. */
    List<TestCase> cases() {
        TestDriveOutput framework = new TestDriveOutput(process.output() + "\n" + process.errors());
        List<TestCase> cases = new ArrayList<>(framework.cases());
        TestCase whole = asOneCase();
        for (String unfinished : framework.unfinished()) {
            cases.add(new TestCase(
                    unfinished,
                    TestCase.Status.ERROR,
                    whole.isBad() ? whole.message() : "the program ended during this case"));
        }
        boolean explained = !framework.unfinished().isEmpty()
                || (whole.status() == TestCase.Status.FAILURE && cases.stream().anyMatch(TestCase::isBad));
        if (cases.isEmpty() || (whole.isBad() && !explained)) {
            cases.add(whole);
        }
        return cases;
    }

    /** The line that a closing STOP or ERROR STOP printed. */
    Optional<String> stopLine() {
        return STOP.matcher(process.errors())
                .results()
                .reduce((earlier, later) -> later)
                .map(match -> match.group().strip());
    }

    String seconds() {
        return String.format(Locale.ROOT, "%.3f", elapsed.toMillis() / 1000.0);
    }

    /** An exit status has eight bits, so a failure's code may become 0. Other codes came from a child process. */
    private boolean lostItsStopCode() {
        Matcher stop = NUMERIC_STOP.matcher(stopLine().orElse(""));
        if (!stop.matches()) {
            return false;
        }
        long code = Long.parseLong(stop.group(2));
        return code % EXIT_STATUSES == 0 && (code != 0 || stop.group(1) != null);
    }

    private TestCase asOneCase() {
        int status = process.status();
        if (process.timedOut()) {
            return new TestCase(name, TestCase.Status.ERROR, "timed out after " + elapsed.toSeconds() + " s");
        } else if (status == 0 && !lostItsStopCode()) {
            return new TestCase(name, TestCase.Status.PASSED, "");
        } else if (status > SIGNALLED
                && status <= SIGNALLED + HIGHEST_SIGNAL
                && stopLine().isEmpty()) {
            return new TestCase(name, TestCase.Status.ERROR, "killed by signal " + (status - SIGNALLED));
        }
        return new TestCase(
                name,
                TestCase.Status.FAILURE,
                "exit status " + status + stopLine().map(line -> ": " + line).orElse(""));
    }
}
