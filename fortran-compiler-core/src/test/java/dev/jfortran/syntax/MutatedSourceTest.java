package dev.jfortran.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.diagnostics.Diagnostic;
import dev.jfortran.diagnostics.DiagnosticRenderer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MutatedSourceTest {
    private static final int MUTANTS = 1000;
    private static final String INSERTED = "()[]/*=,:;&!'\"#%.\\\n\t 1h_\u00e9";

    /** Valid in both source forms. */
    private static final String SOURCE = """
      #define TWICE(a) (2*a) /* doubles */
      #if defined(X) || 1
            module m
              use, intrinsic :: iso_c_binding, only: c_int
              implicit real*8 (a-h)
              type, extends(b) :: t
                character(len=:), allocatable :: s(:)
              contains
                generic :: operator(+) => f
              end type
            contains
              pure real function f(x) result(y)
                data k /2*3Habc/
                do 10 i = 1, TWICE(n)
                  if (x .gt. 1.e0) y = sum([(z'1f', j = 1, 2)])
         10     continue
         20     format (1x, 'a''b', i5)
                c: select case (k)
                case (1:2) c
                  write (*, 20) 'abc'(1:2), (/ 1_8 /)
                end select c
              end function
            end module
      #endif
      """;

    @ParameterizedTest
    @ValueSource(strings = {"a.F90", "a.F"})
    void damagedSourceGivesOnlyLocatedMessages(String fileName) {
        Sources.valid(Sources.parse(fileName, SOURCE));
        Random random = new Random(1);
        for (int i = 0; i < MUTANTS; i++) {
            String text = mutate(mutate(SOURCE, random), random);
            List<Diagnostic> diagnostics =
                    Sources.parse(fileName, text).diagnostics().list();
            assertThat(diagnostics)
                    .as(text)
                    .map(DiagnosticRenderer::render)
                    .allMatch(message -> message.matches("(?s)a\\.F(90)?:\\d+:\\d+: .*"));
        }
    }

    private static String mutate(String text, Random random) {
        int at = random.nextInt(text.length());
        StringBuilder mutant = new StringBuilder(text);
        return random.nextBoolean()
                ? mutant.insert(at, INSERTED.charAt(random.nextInt(INSERTED.length())))
                        .toString()
                : mutant.delete(at, at + 1 + random.nextInt(8)).toString();
    }
}
