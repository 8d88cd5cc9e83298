package dev.jfortran.backend.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.model.CRequest;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.testing.Expectations;
import dev.jfortran.testing.OptionalTool;
import dev.jfortran.testing.ProgramRunner;
import dev.jfortran.testing.TestProgram;
import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs a spread of the test programs through the C back end, or those that {@code -Dprograms=REGEX} chooses. */
class CProgramsTest {
    private static final int SPREAD = 12;
    private static final List<String> STRICT = List.of("-std=c11", "-Wall", "-Wextra", "-Werror");

    @TestFactory
    List<DynamicTest> programsBehaveAsTheyExpect() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (TestProgram program : chosen()) {
            // Each program is at one of the levels, which halves the time and still meets both.
            String level = tests.size() % 2 == 0 ? "-O2" : "-O0";
            ProgramRunner runner = new ProgramRunner(List.of("--backend=c", level), Duration.ofMinutes(1), null);
            tests.add(DynamicTest.dynamicTest(
                    program.name() + " " + level,
                    () -> assertThat(runner.run(program)).as(program.name()).isNull()));
        }
        return tests;
    }

    @TestFactory
    List<DynamicTest> gccAndClangHaveNoWarnings(@TempDir Path folder) throws IOException {
        OptionalTool.require("gcc");
        Workspace workspace = new Workspace(folder);
        List<DynamicTest> tests = new ArrayList<>();
        for (TestProgram program : chosen()) {
            if (program.sources().size() == 1) {
                tests.add(DynamicTest.dynamicTest(program.name(), () -> compileStrictly(workspace, program)));
            }
        }
        return tests;
    }

    private static void compileStrictly(Workspace workspace, TestProgram program) throws IOException {
        List<String> arguments = new ArrayList<>(Expectations.of(program).flags());
        arguments.addAll(List.of("--show-c", program.sources().get(0).toString()));
        Path source = workspace.write("shown.c", workspace.compile(arguments.toArray(String[]::new)));

        List<String> gcc = new ArrayList<>(List.of("gcc", "-S", "shown.c"));
        gcc.addAll(STRICT);
        workspace.tool(gcc.toArray(String[]::new));
        Path object = workspace.folder().resolve("shown.o");
        assertThat(Workspace.TOOLS
                        .compileC(new CRequest(source, object, workspace.folder(), CompileOptions.defaults(), STRICT))
                        .diagnostics())
                .as(program.name())
                .isEmpty();
    }

    /** The spread goes by each name alone, so that a new program moves no other in or out. */
    private static List<TestProgram> chosen() throws IOException {
        String pattern = System.getProperty("programs");
        List<TestProgram> programs = new ArrayList<>();
        for (TestProgram program : TestProgram.under(Path.of("src/test/fortran"))) {
            boolean isChosen = pattern == null
                    ? program.name().hashCode() % SPREAD == 0
                    : Pattern.compile(pattern).matcher(program.name()).find();
            if (isChosen && !Expectations.of(program).expectsErrors()) {
                programs.add(program);
            }
        }
        return programs;
    }
}
