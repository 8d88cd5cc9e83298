package dev.jfortran.debugging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.jfortran.testing.OptionalTool;
import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs gdb over a program whose comments are the script. */
class GdbTest {
    private static final Path PROGRAM = Path.of("src/test/resources/dev/jfortran/debugging/variables.f90");
    private static final Pattern BREAK = Pattern.compile("! break( \\w+)?$");
    private static final Pattern COMMAND = Pattern.compile("^ *! (.*) => ?(.*)$");
    private static final String SEPARATOR = "----";

    @TempDir
    Path folder;

    private Workspace work;

    @BeforeEach
    void copyProgram() throws IOException {
        OptionalTool.require("gdb");
        work = new Workspace(folder);
        work.write("variables.f90", Files.readString(PROGRAM));
    }

    @Test
    void stopsStepsAndPrintsEveryKindOfVariable() throws IOException {
        work.compile("-g", "-fcheck=all", "variables.f90");
        List<String> lines = Files.readAllLines(PROGRAM);
        StringBuilder script = new StringBuilder();
        List<Matcher> commands = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Matcher stop = BREAK.matcher(lines.get(i));
            Matcher command = COMMAND.matcher(lines.get(i));
            if (stop.find()) {
                script.append("delete\nbreak ")
                        .append(stop.group(1) == null ? "variables.f90:" + (i + 1) : stop.group(1))
                        .append("\nrun\n");
            } else if (command.matches()) {
                script.append("echo %1$s\n%2$s\necho %1$s\n".formatted(SEPARATOR, command.group(1)));
                commands.add(command);
            }
        }
        String[] answers = gdb(script.toString()).split(SEPARATOR, -1);
        assertThat(answers).hasSize(2 * commands.size() + 1);
        assertSoftly(softly -> {
            for (int i = 0; i < commands.size(); i++) {
                String command = commands.get(i).group(1);
                softly.assertThat(answers[2 * i + 1])
                        .as(command)
                        .contains((command.startsWith("print") ? " = " : "")
                                + commands.get(i).group(2));
            }
        });
    }

    @Test
    void findsProceduresAndModuleVariablesInOptimizedCode() throws IOException {
        work.compile("-g", "-O2", "-c", "variables.f90");
        work.compile("variables.o");
        assertThat(gdb("break variables\nrun\nprint shapes::calls\n")).contains("variables () at", "$1 = 7");
    }

    private String gdb(String script) throws IOException {
        work.write("script", script);
        return work.tool("gdb", "-batch", "-nx", "-x", "script", "a.out");
    }
}
