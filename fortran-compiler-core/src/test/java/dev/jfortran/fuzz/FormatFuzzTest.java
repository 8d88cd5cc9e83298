package dev.jfortran.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives damaged formats to the run-time library, which must end each transfer with a status. */
class FormatFuzzTest {
    private static final String ALPHABET = "()*,./:$'\" -+0123456789abdefghilnopstuxz";
    private static final List<String> FORMATS = List.of(
            "(i5, f10.3, 2es12.4e2, l2, a)",
            "(*(g0, :, ', '))",
            "(2(1x, i3.2, /), 1p, d20.10, t3, tl2, tr4, a4)",
            "(sp, b8.4, en12.3, ru, dc, 2ex15.4, bz, l1, 3habc, \"x\"\"y\", a, $)",
            "(z0, -2pf8.1, 3(2(e0.3e0, o12)), dt'a'(1, 2), g12.5e1)");

    private static final String PROGRAM = """
            character(200) :: form, records(3)
            character(5) :: text
            integer :: status, count, i
            real :: x
            complex(8) :: z
            logical :: flag
            open (10, file='formats')
            count = 0
            do
              read (10, '(a)', iostat=status) form
              if (status /= 0) exit
              records = '12 1.5e3 -2.25 t text'
              write (records, form, iostat=status) -42, 1.5e10, (1d-300, -0d0), .true., 'text'
              read (records, form, iostat=status) i, x, z, flag, text
              count = count + 1
            end do
            print *, count
            end
            """;

    @Test
    void damagedFormatsNeitherCrashNorHang(@TempDir Path folder) throws IOException {
        Campaign campaign = Campaign.of(20_000);
        StringBuilder formats = new StringBuilder();
        for (int input = 0; input < campaign.inputs(); input++) {
            Mutator mutator = new Mutator(campaign.seed(input));
            String format = mutator.pick(FORMATS);
            for (int left = input % 6; left >= 0; left--) {
                format = mutator.character(format, ALPHABET);
            }
            formats.append(format).append('\n');
        }
        Workspace workspace = new Workspace(folder);
        workspace.write("formats", formats.toString());
        workspace.write("main.f90", PROGRAM);
        workspace.compile("main.f90");

        assertThat(workspace.run("a.out")).isEqualTo(Integer.toString(campaign.inputs()));
    }
}
