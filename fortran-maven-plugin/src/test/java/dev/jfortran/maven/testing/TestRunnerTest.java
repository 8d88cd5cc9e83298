package dev.jfortran.maven.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.AtomicFiles;
import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.fixture.RecordingLog;
import dev.jfortran.maven.fixture.Tools;
import dev.jfortran.maven.schedule.Scheduler;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shell scripts stand in for test programs. */
class TestRunnerTest {
    private final RecordingLog log = new RecordingLog();

    @TempDir
    Path folder;

    @Test
    void statusesCrashesAndTimeOutsAreToldApart() throws Exception {
        Tally tally = run(
                Tools.script(folder.resolve("good"), "echo fine"),
                Tools.script(folder.resolve("bad"), "echo 'ERROR STOP 200' >&2; exit 200"),
                Tools.script(folder.resolve("crash"), "echo before; kill -SEGV $$"));
        assertThat(tally).hasToString("Tests run: 3, Failures: 1, Errors: 1, Skipped: 0");
        assertThat(report("bad", "//failure/@message")).isEqualTo("exit status 200: ERROR STOP 200");
        assertThat(report("crash", "//error/@message")).isEqualTo("killed by signal 11");
        assertThat(report("crash", "//system-out")).isEqualTo("before\n");
        assertThat(log.errors).contains("  before", tally.toString());
    }

    @Test
    void aProgramThatHangsIsKilled() throws Exception {
        Path program = Tools.script(folder.resolve("hang"), "exec sleep 600");
        new TestRunner(
                        new Launcher(folder, Map.of(), List.of()),
                        Duration.ofMillis(200),
                        new Scheduler(1),
                        folder.resolve("reports"),
                        log)
                .run(List.of(program));
        assertThat(report("hang", "//error/@message")).startsWith("timed out");
    }

    @Test
    void anyOutputGivesWellFormedXml() throws Exception {
        run(Tools.script(folder.resolve("a&b"), "printf '<x> ]]> \\001 \\377 é'"));
        assertThat(report("a&b", "//system-out")).isEqualTo("<x> ]]> \uFFFD \uFFFD é");
    }

    @Test
    void theTextOfAClosingStopIsShown() throws IOException {
        assertThat(run(Tools.script(folder.resolve("quiet"), "echo 'STOP failed' >&2"))
                        .passed())
                .isTrue();
        assertThat(log.warnings).singleElement().asString().contains("quiet ended with 'STOP failed'");
    }

    @Test
    void testDriveCasesAreReportedOneByOneUpToACrash() throws Exception {
        Tally tally = run(Tools.script(folder.resolve("tester"), """
                cat >&2 <<END
                # Testing: algebra
                  Starting sum ... (1/5)
                       \033[2m...\033[0m sum [\033[32mPASSED\033[0m]
                  Starting product ... (2/5)
                       ... product [FAILED]
                  Message: expected 6
                  Starting known bug ... (3/5)
                       ... known bug [EXPECTED FAIL]
                  Starting later ... (4/5)
                       ... later [SKIPPED]
                  Starting inverse ... (5/5)
                END
                kill -FPE $$"""));
        assertThat(tally).hasToString("Tests run: 5, Failures: 1, Errors: 1, Skipped: 1");
        assertThat(report("tester", "//testcase[@name='algebra/product']/failure/@message"))
                .isEqualTo("expected 6");
        assertThat(report("tester", "//testcase[error]/@name")).isEqualTo("algebra/inverse");
    }

    @Test
    void aFailureAfterPassedCasesCounts() throws IOException {
        Tally tally = run(Tools.script(folder.resolve("tester"), "echo '       ... sum [PASSED]'; exit 1"));
        assertThat(tally).hasToString("Tests run: 2, Failures: 1, Errors: 0, Skipped: 0");
    }

    @Test
    void aMissingWorkingDirectoryIsMade() throws IOException {
        new Launcher(folder.resolve("target/run"), Map.of(), List.of())
                .process(Tools.script(folder.resolve("writer"), "touch result"), List.of(), null)
                .capture();
        assertThat(folder.resolve("target/run/result")).exists();
    }

    @Test
    void theReportOfATestThatIsGoneVanishesAndOthersStay() throws IOException {
        Path java = folder.resolve("reports/TEST-Java.xml");
        AtomicFiles.write(java, "<testsuite/>");
        run(Tools.script(folder.resolve("old"), "exit 1"));
        run(Tools.script(folder.resolve("new"), "exit 0"));
        assertThat(Folders.filesUnder(folder.resolve("reports")))
                .containsExactly(java, folder.resolve("reports/TEST-new.xml"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|true", "test_io|true", "test_*, other|true", "test|false", "!*_io|false", "!other|true"})
    void theFilterTakesWildcardsAndExclusions(String specification, boolean accepted) {
        assertThat(new TestFilter(specification).accepts(Path.of("bin/test_io")))
                .isEqualTo(accepted);
    }

    private Tally run(Path... programs) throws IOException {
        return new TestRunner(
                        new Launcher(folder, Map.of(), List.of()),
                        null,
                        new Scheduler(2),
                        folder.resolve("reports"),
                        log)
                .run(List.of(programs));
    }

    private String report(String program, String expression) throws Exception {
        File file = folder.resolve("reports/TEST-" + program + ".xml").toFile();
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(
                        expression,
                        DocumentBuilderFactory.newDefaultInstance()
                                .newDocumentBuilder()
                                .parse(file));
    }

    @ParameterizedTest
    @CsvSource({
        "ERROR STOP 256,false",
        "ERROR STOP 0,false",
        "STOP -512,false",
        "Fortran ERROR STOP: code 256,false",
        "ERROR STOP 1,true"
    })
    void aStopCodeThatTheExitStatusLosesStillFails(String line, boolean passes) throws IOException {
        Path program = Tools.script(folder.resolve("wraps"), "echo '" + line + "' >&2");
        assertThat(run(program).passed()).isEqualTo(passes);
    }

    @Test
    void stopZeroIsAPlainSuccess() throws IOException {
        assertThat(run(Tools.script(folder.resolve("good"), "echo 'STOP 0' >&2"))
                        .passed())
                .isTrue();
        assertThat(log.warnings).isEmpty();
    }
}
