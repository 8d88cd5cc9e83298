package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.OptionalTool;
import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Bundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** External procedures and unformatted files pass between our programs and gfortran's. */
class GfortranInteroperabilityTest {
    private static final String PROCEDURES = """
            complex function c4(z); complex z; c4 = conjg(z); end
            complex(8) function c8(z); complex(8) z; c8 = conjg(z); end
            complex(10) function c10(z); complex(10) z; c10 = conjg(z); end
            complex(16) function c16(z); complex(16) z; c16 = conjg(z); end
            real(10) function r10(x); real(10) x; r10 = -x; end
            real(16) function r16(x); real(16) x; r16 = -x; end
            integer(16) function i16(i); integer(16) i; i16 = i*i; end
            logical(1) function odd(i); odd = mod(i, 2) == 1; end
            character(*) function joined(a, n, b)
              character(*) a, b(n)
              joined = a//b(n)
            end
            subroutine choose(i, *, *)
              return i
            entry bump()
              call add_to_block
            end
            subroutine add_to_block
              real(8) x
              common /block/ i, x
              common j
              x = x + i + j
            end
            function applied(f, text, g)
              character(*) text
              character(3) g
              external f, g
              applied = f(text//g())
            end
            """;

    private static final String CALLER = """
            complex c4; complex(8) c8; complex(10) c10; complex(16) c16
            real(10) r10; real(16) r16; integer(16) i16; logical(1) odd
            character(6) joined
            character(3) three
            real(8) x
            common /block/ i, x
            common j
            external width, three
            if (c4((1, 2)) /= (1, -2) .or. c8((1d0, 2d0)) /= (1, -2)) error stop 1
            if (c10((1._10, 2._10)) /= (1, -2) .or. c16((1._16, 2._16)) /= (1, -2)) error stop 2
            if (r10(.1_10) /= -.1_10 .or. r16(.1_16) /= -.1_16 .or. i16(2_16**50) /= 2_16**100) error stop 3
            if (odd(2) .or. .not. odd(3)) error stop 4
            if (joined('abc', 2, ['de', 'fg']) /= 'abcfg') error stop 5
            call choose(2, *1, *2)
            1 error stop 6
            2 i = 1; j = 2; x = 4
            call bump
            if (x /= 7) error stop 7
            if (applied(width, 'ab', three) /= 5) error stop 8
            print '(a)', 'agreed'
            end
            function width(text); character(*) text; width = len_trim(text); end
            character(*) function three(); three = 'abcdef'; end
            """;

    private static final String LINEAR_ALGEBRA = """
            complex :: c(2) = [(1, 2), (3, 4)], cdotu
            complex(8) :: z(2) = [(1, 2), (3, 4)], zdotc, h(2, 2), work(64)
            real(8) :: a(2, 2) = reshape([2, 1, 4, 3], [2, 2]), p(2, 2), w(2), rwork(4), dlamch
            logical lsame
            character chla_transtype
            if (cdotu(2, c, 1, c, 1) /= (-10, 28) .or. zdotc(2, z, 1, z, 1) /= 30) error stop 1
            if (sdot(2, [1., 2.], 1, [3., 4.], 1) /= 11) error stop 2
            call dgemm('Transpose', 'n', 2, 2, 2, 1d0, a, 2, a, 2, 0d0, p, 2)
            if (any(p /= matmul(transpose(a), a))) error stop 3
            h = reshape([(2, 0), (0, -1), (0, 1), (2, 0)], [2, 2])
            call zheev('Vectors', 'Upper', 2, h, 2, w, work, 64, rwork, info)
            if (info /= 0 .or. any(abs(w - [1, 3]) > 1d-12)) error stop 4
            if (.not. lsame('a', 'A') .or. dlamch('Base') /= 2 .or. chla_transtype(112) /= 'T') error stop 5
            call dgetrf(-1, 2, a, 2, [0, 0], info)
            end
            subroutine xerbla(name, number)
              character(*) name
              print '(a, 1x, i0)', trim(name), number
            end
            """;

    /** With an argument it writes the files, and without one it checks them. */
    private static final String RECORDS = """
            type item
              integer(2) :: i
              real(8) :: x
              character(3) :: s
            end type
            type(item) :: t = item(7, 2.5d0, 'abc'), u
            complex(8) :: z(300) = [(cmplx(k, -k, 8), k = 1, 300)], y(300)
            real(16) :: q = .1_16, r
            logical :: l
            open (1, file='sequential', form='unformatted')
            open (2, file='direct', access='direct', recl=32)
            open (3, file='stream', access='stream')
            if (command_argument_count() > 0) then
              write (1) t, .true.
              write (1)
              write (1) z, q
              write (2, rec=3) t, q
              write (3) t, z(::2)
            else
              read (1) u
              read (1)
              read (1) y, r
              if (u%i /= 7 .or. u%x /= 2.5d0 .or. any(y /= z) .or. r /= q) error stop 1
              backspace 1; backspace 1; backspace 1
              read (1) u, l
              if (.not. l) error stop 2
              r = 0
              read (2, rec=3) u, r
              if (u%s /= 'abc' .or. r /= q) error stop 3
              read (3, pos=14) y(:150)
              if (any(y(:150) /= z(::2))) error stop 4
              print '(a)', 'agreed'
            end if
            end
            """;

    private Workspace work;

    @BeforeEach
    void writeTheSources(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        work.write("procedures.f90", PROCEDURES);
        work.write("caller.f90", CALLER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O3"})
    void ourProgramCallsTheSystemsBlasAndLapack(String level) throws IOException {
        OptionalTool.requireLibrary(work, "blas");
        OptionalTool.requireLibrary(work, "lapack");
        work.write("algebra.f90", LINEAR_ALGEBRA);
        work.compile(level, "algebra.f90", "-llapack", "-lblas");
        assertThat(work.run("a.out")).isEqualTo("DGETRF 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O3"})
    void ourProgramCallsGfortransProcedures(String level) throws IOException {
        OptionalTool.require("gfortran");
        work.tool("gfortran", "-shared", "-fPIC", "procedures.f90", "-o", "libprocedures.so");
        work.compile(level, "caller.f90", "-L.", "-lprocedures");
        assertThat(work.run("a.out")).isEqualTo("agreed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O3"})
    void aGfortranProgramLinksOurObjects(String level) throws IOException {
        OptionalTool.require("gfortran");
        work.compile(level, "-c", "procedures.f90");
        Bundle.installRuntime(work.folder().resolve("libjfortran.a"));
        work.tool("gfortran", "caller.f90", "procedures.o", "libjfortran.a", "-lm");
        assertThat(work.run("a.out")).isEqualTo("agreed");
    }

    @Test
    void aGfortranProgramLinksOurSharedLibrary() throws IOException {
        OptionalTool.require("gfortran");
        work.compile("-O3", "-shared", "procedures.f90", "-o", "libprocedures.so");
        work.tool("gfortran", "caller.f90", "libprocedures.so", "-Wl,-rpath,$ORIGIN");
        assertThat(work.run("a.out")).isEqualTo("agreed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-fconvert=native", "-fconvert=big-endian"})
    void unformattedFilesPassBothWays(String order) throws IOException {
        OptionalTool.require("gfortran");
        work.write("records.f90", RECORDS);
        work.compile(order, "records.f90", "-o", "ours");
        work.tool("gfortran", order, "records.f90", "-o", "theirs");
        assertThat(passRecords("ours", "theirs")).isEqualTo("agreed");
        assertThat(passRecords("theirs", "ours")).isEqualTo("agreed");
    }

    private String passRecords(String writer, String reader) throws IOException {
        Workspace files = new Workspace(Files.createDirectory(work.folder().resolve(writer + "-files")));
        files.tool(work.folder().resolve(writer).toString(), "write");
        return files.tool(work.folder().resolve(reader).toString());
    }
}
