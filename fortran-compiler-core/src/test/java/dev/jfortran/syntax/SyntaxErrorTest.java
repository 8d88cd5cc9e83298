package dev.jfortran.syntax;

import static dev.jfortran.syntax.Sources.errors;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.diagnostics.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorTest {
    /** A tilde stands for a newline. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      x = 1 +~end                         | 1:8 expected an expression at the end of the statement
      x = (1 + 2~end                      | 1:5 this '(' is never closed
      x = [1, 2)~end                      | 1:10 expected ']' but found ')'
      x = 1 2~end                         | 1:7 unexpected '2'; the statement should end here
      call s(a b)~end                     | 1:10 expected ')' before 'b'
      x = 'abc~end                        | 1:5 this character constant has no closing quote
      x = a.b~end                         | 1:6 this '.' belongs to no number or operator
      x = \u201cb\u201d~end               | 1:5 the character '\u201c' (U+201C) cannot appear
      x = a < b < c~end                   | 1:11 comparisons cannot be chained
      x = (1, 2, 3)~end                   | 1:5 a list in parentheses must be
      x = b'12'~end                       | 1:5 '12' is not a number in base 2
      if (a = 1) then~else~end if~end     | 1:5 '=' cannot appear here; write '==' to compare
      if (a)~x = 1~end if~end             | 1:7 expected THEN at the end of the statement
      if (a) do i = 1, 2~end              | 1:8 this statement cannot follow the condition
      do 1 i = 1~1 continue~end           | 1:11 expected ',' at the end of the statement
      integer i = 1~end                   | 1:9 a declaration with an initial value needs '::'
      real, intent(on) :: a~end           | 1:7 this attribute is written INTENT(IN)
      real(len=1) a~end                   | 1:6 REAL has no such type parameter
      format (a)~end                      | 1:1 a FORMAT statement needs a label
      0 continue~end                      | 1:1 a statement label must be between 1 and 99999
      x = 1~integer i~end                 | 2:1 a declaration must come before executable statements
      implicit none~use m~end             | 2:1 this statement must come before IMPLICIT
      module m~x = 1~end                  | 2:1 this statement cannot appear in the specification part of a module
      do~if (a) then~end do~end           | 3:1 expected END IF before this statement
      if (a) then~end do~end              | 2:1 expected END IF, not END DO
      else~end                            | 1:1 ELSE has no matching IF
      if (a) then~else~else~end if~end    | 3:1 no other block can follow the final ELSE
      select case (k)~x = 1~end select~end | 2:1 a statement cannot come before the first case
      a: do~end do~end                    | 2:1 this statement must repeat the construct name 'a'
      subroutine s~end subroutine t       | 2:16 expected the name 's', not 't'
      subroutine s(~x = 1~end subroutine s | 1:13 this '(' is never closed
      subroutine s~x = 1                  | 1:1 the file ends before END SUBROUTINE
      module m~subroutine s~end~end       | 2:1 a subprogram cannot start here: CONTAINS or END MODULE is missing
      module m~contains~integer i~end     | 3:1 only subprograms can follow CONTAINS
      program p~end~x = 1                 | 3:1 this statement is outside any program unit
      do 1 i = 1, 2~end                   | 2:1 expected the statement labeled 1 before this statement
      subrotine s~end subroutine          | 1:1 this is neither an assignment nor any other Fortran statement
      """)
    void oneMistakeGivesOneMessage(String source, String message) {
        assertThat(errors("a.f90", source.replace('~', '\n')))
                .singleElement()
                .asString()
                .startsWith(message);
    }

    @Test
    void independentMistakesAreAllReported() {
        assertThat(errors("a.f90", "x = *\ny = 1\ncall\nend"))
                .containsExactly(
                        "1:5 expected an expression before '*'", "3:5 expected a name at the end of the statement");
    }

    @Test
    void misspeltKeywordsGetASuggestion() {
        assertThat(Sources.parse("a.f90", "intger i\nreal, alocatable :: a\nend")
                        .diagnostics()
                        .list())
                .map(Diagnostic::suggestion)
                .containsExactly("did you mean 'integer'?", "did you mean 'allocatable'?");
    }

    @Test
    void inputPastTheLimitsIsRefused() {
        assertThat(errors("a.f90", "x = " + "(".repeat(100_000) + "\nend"))
                .singleElement()
                .asString()
                .contains("more than 500 deep");
        assertThat(errors("a.f90", "x = " + "a**".repeat(100_000) + "a\nend"))
                .singleElement()
                .asString()
                .contains("more than 500 deep");
        assertThat(errors("a.f90", "do\n".repeat(100_000) + "end"))
                .singleElement()
                .asString()
                .contains("more than 1000 deep");
        assertThat(errors("a.f90", "x = *\n".repeat(100_000)))
                .hasSize(101)
                .last()
                .asString()
                .contains("too many errors");
    }
}
