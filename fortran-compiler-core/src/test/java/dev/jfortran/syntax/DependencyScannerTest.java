package dev.jfortran.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.jfortran.source.SourceOptions;
import dev.jfortran.syntax.DependencyScan.Kind;
import dev.jfortran.syntax.DependencyScan.Unit;
import dev.jfortran.syntax.DependencyScan.Use;
import dev.jfortran.syntax.ast.Decl;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DependencyScannerTest {
    @Test
    void findsUsesAtAnyDepthAndInAnySpelling() {
        List<Unit> units = scan("a.F90", """
        MODULE Top; USE A; use :: b
          us&
          &e, non_intrinsic :: & ! comment
            c, only: x
          ! use in_comment
        #if 0
          use skipped
        #endif
          character(*), parameter :: s = 'x; use in_string'
          type t
          contains
            procedure :: p
          end type
          interface
            subroutine q; use d; end
          end interface
        contains
          subroutine p
            use = 1
            block
              use, intrinsic :: e
            end block
          end subroutine
        end
        """);
        assertThat(units).extracting(Unit::kind, Unit::name).containsExactly(tuple(Kind.MODULE, "top"));
        assertThat(units.get(0).uses())
                .extracting(Use::module, Use::nature, use -> use.position().line())
                .containsExactly(
                        tuple("a", Decl.Nature.UNSPECIFIED, 1),
                        tuple("b", Decl.Nature.UNSPECIFIED, 1),
                        tuple("c", Decl.Nature.NON_INTRINSIC, 4),
                        tuple("d", Decl.Nature.UNSPECIFIED, 15),
                        tuple("e", Decl.Nature.INTRINSIC, 21));
    }

    @Test
    void moduleProceduresAreNotModules() {
        List<Unit> units = scan("a.f90", """
        module procedure
          interface g
            module procedure a
            module subroutine b
            end
          end interface
        end
        submodule (procedure : s) t
        contains
          module procedure b
          end
        end
        """);
        assertThat(units)
                .extracting(Unit::kind, Unit::name, Unit::ancestor, Unit::parent)
                .containsExactly(
                        tuple(Kind.MODULE, "procedure", null, null), tuple(Kind.SUBMODULE, "t", "procedure", "s"));
    }

    @Test
    void findsExternalsEntriesBlockDataAndAnUnnamedMainProgram() {
        List<Unit> units = scan("a.f", """
              DOUBLE PRECISION FUNC
             $TION F(X)
              ENTRY G(X)
              END
              BLOCK DATA
              END
              X = 1
              CONTAINS
              SUBROUTINE INNER
              END SUBROUTINE
              END
        """);
        assertThat(units)
                .extracting(Unit::kind, Unit::name)
                .containsExactly(
                        tuple(Kind.PROCEDURE, "f"),
                        tuple(Kind.PROCEDURE, "g"),
                        tuple(Kind.BLOCK_DATA, ""),
                        tuple(Kind.PROGRAM, ""));
    }

    @Test
    void passesOverStatementsItCannotParse() {
        List<Unit> units =
                scan("a.f90", "module m\nuse a\nstructure /s/\nend structure\nx = @\nend module\nmodule n\nend");
        assertThat(units).extracting(Unit::name).containsExactly("m", "n");
    }

    private static List<Unit> scan(String name, String text) {
        Path file = Path.of(name);
        DependencyScan scan =
                DependencyScanner.scan(file, text.getBytes(StandardCharsets.UTF_8), SourceOptions.of(file));
        assertThat(scan.diagnostics()).isEmpty();
        return scan.units();
    }
}
