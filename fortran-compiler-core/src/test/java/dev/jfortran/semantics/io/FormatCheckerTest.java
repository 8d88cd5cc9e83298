package dev.jfortran.semantics.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCheckerTest {
    private static final List<String> PIECES = List.of(
            "(",
            ")",
            "(i1)",
            "*",
            ",",
            ",",
            ",",
            " ",
            "/",
            ":",
            "$",
            "-",
            "0",
            "1",
            "2",
            "12",
            "9999999999",
            ".",
            ".3",
            "'a'",
            "'",
            "\"",
            "i",
            "i4",
            "f",
            "f8.2",
            "e",
            "es9.1",
            "en",
            "ex",
            "d",
            "g",
            "g0",
            "a",
            "l",
            "b",
            "z",
            "x",
            "t",
            "tl",
            "p",
            "h",
            "s",
            "sp",
            "bn",
            "r",
            "ru",
            "dc",
            "dt",
            "q");

    /** With no items, only a format that does not parse gives the status 5006. Then it is put to use. */
    private static final String DRIVER = """
            character(200) :: format, records(20)
            open (10, file='formats.txt')
            do
              read (10, '(a)', end=9) format
              write (records, trim(format), iostat=i)
              print '(l1)', i /= 5006
              write (records, trim(format), iostat=i) 1.5, 2, 'text'
              read (records, trim(format), iostat=i) x, n, format
            end do
            9 end
            """;

    @Test
    void theCompilerAndTheRuntimeAcceptTheSameFormats(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<String> formats = Stream.generate(() -> random.ints(random.nextInt(7), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining("", "(", ")")))
                .limit(30_000)
                .toList();
        Workspace work = new Workspace(folder);
        Files.write(folder.resolve("formats.txt"), formats);
        work.write("driver.f90", DRIVER);
        work.compile("driver.f90");
        List<String> verdicts = work.run("a.out").lines().toList();
        assertThat(verdicts).hasSameSizeAs(formats).contains("T", "F");
        for (int i = 0; i < formats.size(); i++) {
            assertThat(FormatChecker.isValid(formats.get(i)))
                    .as(formats.get(i))
                    .isEqualTo(verdicts.get(i).equals("T"));
        }
    }
}
