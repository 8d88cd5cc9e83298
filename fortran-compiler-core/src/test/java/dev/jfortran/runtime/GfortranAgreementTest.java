package dev.jfortran.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.OptionalTool;
import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs read and write as gfortran's do. Set {@code io.seed} and {@code io.cases} to search further. */
class GfortranAgreementTest {
    private static final long SEED = Long.getLong("io.seed", 1);
    private static final int CASES = Integer.getInteger("io.cases", 20_000);
    private static final List<String> TYPES = List.of("r4", "r8", "r10", "r16", "i1", "i2", "i4", "i8", "i16");

    /** Runs each line of {@link EditingCases}. All the variables share their storage with the bits. */
    private static final String DRIVER = """
            character(200) :: line, format
            character(6000) :: text
            integer(16) :: bits
            %s
            open (10, file='cases.txt')
            do
              read (10, '(a)', end=9) line
              format = line(7:46)
              bits = 0
              if (line(1:1) == 'w') read (line(47:), '(z32)') bits
              select case (line(3:5))
              %s
              end select
              if (status /= 0) then
                print '(a)', 'fails'
              else if (line(1:1) == 'w') then
                print '(3a)', '[', trim(text), ']'
              else
                print '(z0)', bits
              end if
            end do
            9 end
            """;

    private static final String TRANSFER = """
            case ('%1$s')
              if (line(1:1) == 'w' .and. format == '*') write (text, *, iostat=status) %1$s, '|'
              if (line(1:1) == 'w' .and. format /= '*') write (text, format, iostat=status) %1$s
              if (line(1:1) == 'r' .and. format == '*') read (line(47:), *, iostat=status) %1$s
              if (line(1:1) == 'r' .and. format /= '*') read (line(47:), format, iostat=status) %1$s
            """;

    private static Workspace work;

    @BeforeAll
    static void buildTheDriverWithBothCompilers(@TempDir Path folder) throws IOException {
        OptionalTool.require("gfortran");
        work = new Workspace(folder);
        String declarations = forEachType(type -> "%s(%s) :: %3$s\nequivalence (bits, %3$s)\n"
                .formatted(type.startsWith("r") ? "real" : "integer", type.substring(1), type));
        build("driver", DRIVER.formatted("integer :: status\n" + declarations, forEachType(TRANSFER::formatted)));
    }

    private static String forEachType(Function<String, String> text) {
        return TYPES.stream().map(text).collect(Collectors.joining());
    }

    private static void build(String name, String source) throws IOException {
        work.write(name + ".f90", source);
        work.compile(name + ".f90", "-o", name);
        work.tool("gfortran", name + ".f90", "-o", name + "-gfortran");
    }

    private static void assertAgreement(Function<EditingCases, String> generator) throws IOException {
        EditingCases source = new EditingCases(SEED);
        List<String> cases =
                Stream.generate(() -> generator.apply(source)).limit(CASES).toList();
        Files.write(work.folder().resolve("cases.txt"), cases);
        List<String> ours = work.run("driver").lines().toList();
        List<String> theirs = work.run("driver-gfortran").lines().toList();
        assertThat(ours).hasSize(CASES).hasSameSizeAs(theirs);
        List<String> differences = IntStream.range(0, CASES)
                .filter(i -> !ours.get(i).equals(theirs.get(i)))
                .mapToObj(i -> "%n%s gives %s, not %s".formatted(cases.get(i), ours.get(i), theirs.get(i)))
                .toList();
        assertThat(differences.stream().limit(20))
                .as("%d differences", differences.size())
                .isEmpty();
    }

    @Test
    void realsAreWrittenAlike() throws IOException {
        assertAgreement(EditingCases::realOutput);
    }

    @Test
    void integersAreWrittenAlike() throws IOException {
        assertAgreement(EditingCases::integerOutput);
    }

    @Test
    void realsAreReadAlike() throws IOException {
        assertAgreement(EditingCases::realInput);
    }

    @Test
    void integersAreReadAlike() throws IOException {
        assertAgreement(EditingCases::integerInput);
    }

    @Test
    void unformattedFilesHaveTheSameBytesInBothByteOrders() throws IOException {
        build("writer", """
                type mixed
                  integer(1) :: small = 1
                  real(8) :: large = 2
                  character(3) :: text = 'abc'
                end type
                type(mixed) :: items(2)
                open (10, file='native.bin', form='unformatted', status='replace')
                open (11, file='swapped.bin', form='unformatted', status='replace', convert='swap')
                do n = 10, 11
                  write (n) items, (1.0, 2.0), .true., 4_'wide', 3.0_16
                  write (n)
                  write (n) (i, i = 1, 50000)
                end do
                end
                """);
        work.run("writer-gfortran");
        byte[] nativeOrder = Files.readAllBytes(work.folder().resolve("native.bin"));
        byte[] swapped = Files.readAllBytes(work.folder().resolve("swapped.bin"));
        work.run("writer");
        assertThat(work.folder().resolve("native.bin")).hasBinaryContent(nativeOrder);
        assertThat(work.folder().resolve("swapped.bin")).hasBinaryContent(swapped);
    }

    @Test
    void aSeedGivesTheSameRandomNumbers() throws IOException {
        build("random", """
                integer :: seed(8) = [1, 2, 3, 4, 5, 6, 7, 8]
                real :: single(3)
                real(8) :: double(3)
                call random_seed(put=seed)
                call random_number(single)
                call random_number(double)
                call random_seed(get=seed)
                call srand(7)
                print *, single, double, seed, irand()
                print *, rand()
                end
                """);
        assertThat(work.run("random")).isEqualTo(work.run("random-gfortran"));
    }
}
