package dev.jfortran.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.cli.Main;
import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many compilations in one JVM affect neither each other nor the heap. */
class ReentrancyTest {
    private static final int COMPILATIONS = 200;
    private static final int VARIANTS = 4;
    private static final int THREADS = 4;

    /** Far less than two hundred compilations' trees, and more than the JVM's own caches move by. */
    private static final long ALLOWED_GROWTH = 2 << 20;

    /** Runs the compilations in a JVM of their own, where no other test moves the heap. */
    static final class Batch {
        public static void main(String[] arguments) throws IOException {
            Path folder = Path.of(arguments[0]);
            compile(folder.resolve("warm"), 2 * VARIANTS);
            long before = liveBytes();
            compile(folder, COMPILATIONS);
            System.out.println(liveBytes() - before);
        }

        private static void compile(Path folder, int count) throws IOException {
            Workers workers = new Workers(THREADS);
            for (int index = 0; index < count; index++) {
                Workspace work = new Workspace(folder.resolve("run" + index));
                String[] arguments = prepare(work, index % VARIANTS);
                workers.add(() -> work.compile(arguments));
            }
            workers.await();
        }

        private static long liveBytes() {
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }
    }

    @Test
    void twoHundredCompilationsOnSeveralThreadsEqualFreshOnesAndKeepNothing(@TempDir Path folder) throws IOException {
        long growth = Long.parseLong(java(new Workspace(folder), Batch.class, folder.toString()));
        assertThat(growth).isLessThan(ALLOWED_GROWTH);
        for (int variant = 0; variant < VARIANTS; variant++) {
            Workspace fresh = new Workspace(folder.resolve("fresh" + variant));
            java(fresh, Main.class, prepare(fresh, variant));
            for (int index = variant; index < COMPILATIONS; index += VARIANTS) {
                assertThat(folder.resolve("run" + index + "/sample.o"))
                        .hasSameBinaryContentAs(fresh.folder().resolve("sample.o"));
            }
        }
    }

    private static String java(Workspace work, Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Djfortran.llvmJar=" + System.getProperty("jfortran.llvmJar"),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        Command.Outcome outcome = new Command(command, work.folder(), Map.of(), null).capture(new byte[0]);
        assertThat(outcome.status()).as(outcome.errors()).isZero();
        return outcome.output().strip();
    }

    /** The variants give the same names different meanings, so that shared state would show. */
    private static String[] prepare(Workspace work, int variant) throws IOException {
        work.write("sample.f90", """
        module samples
          use iso_fortran_env
          type :: sample
            real(real%d), allocatable :: values(:)
            character(%d) :: label = 'none'
          end type
        contains
          pure function scaled(s, factor) result(r)
            type(sample), intent(in) :: s
            real, intent(in) :: factor
            type(sample) :: r
            r%%values = s%%values * factor
            r%%label = trim(s%%label) // '*'
          end function
        end module
        use samples
        type(sample) :: s
        s%%values = [(i, i = 1, 5)]
        s = scaled(s, 2.0)
        print *, s%%label, sum(s%%values)
        end
        """.formatted(variant % 2 == 0 ? 32 : 64, 8 + variant));
        return new String[] {"-c", "-g", variant == 0 ? "-O2" : "-O0", "sample.f90"};
    }
}
