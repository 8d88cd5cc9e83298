package dev.jfortran.syntax;

import static dev.jfortran.syntax.Sources.errors;
import static dev.jfortran.syntax.Sources.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.diagnostics.DiagnosticRenderer;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.source.SourceMap;
import dev.jfortran.source.SourceOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PreprocessorTest {
    @TempDir
    Path folder;

    /** Each source lacks its first {@code #}, and has a tilde for each newline. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      define N 3~x = N + NN + 'N'                     | x = 3 + nn + 'N'
      define F(a,b) b-a~x = F(g(1,2), ',')            | x = ',' - g(1,2)
      define F(a) (a+1)~x = F(F(2)) + F               | x = ((2+1)+1) + f
      define CAT(a,b) a/**/b~x = CAT(y,z)             | x = yz
      define STR(a) "a"~x = STR(1+2)                  | x = "1+2"
      define F(a,b) a+b~x = F(1,~2)                   | x = 1+2
      define A 1 \\~ + 2~x = A                         | x = 1+2
      define x x~x = 1 /* two~lines */ + 2            | x = 1+2
      define A 1~#undef A~x = A // 'b' ! see src/*.f  | x = a // 'b'
      define WP 8~x = 1.0_WP + __LINE__               | x = 1.0_wp + 2
      line 40 "other.f90"~x = __LINE__ // __FILE__    | x = 40 // 'other.f90'
      """)
    void expandsAsTheTraditionalPreprocessorDoes(String source, String expanded) {
        assertThat(tree("a.F90", "#" + source.replace('~', '\n') + "\nend"))
                .isEqualTo(tree("a.f90", expanded + "\nend"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "defined(A) && !defined B",
                "A == 2 * 3 + 1",
                "UNKNOWN == 0",
                "1 || 1 / 0",
                "(0x10 >> 2) == 04L",
                "A > 9 ? 0 : -1 < 0",
                "F(3) == 9"
            })
    void conditionHolds(String condition) {
        String text = "#if 0\n#if 1\nbad\n#else\nbad\n#endif\n#elif " + condition + "\nx = 1\n#else\nbad\n#endif\nend";
        SourceOptions options = Sources.options("a.F90", List.of("A=7", "F(n)=n*n"), List.of(), false);
        assertThat(tree(Sources.parse(Path.of("a.F90"), text, options))).contains("target: x");
    }

    @Test
    void faultyDirectivesAreLocated() {
        assertThat(errors("a.F90", "#else\n#if 1 +\n#endif\n#error no way\n#defin X\n#if 1\nend"))
                .containsExactly(
                        "1:1 #else has no matching #if",
                        "2:1 the condition is not a valid C integer expression",
                        "4:1 #error no way",
                        "5:1 unknown preprocessor directive '#defin'",
                        "6:1 this conditional has no #endif");
    }

    @Test
    void endlessMacroIsRefused() {
        assertThat(errors("a.F90", "#define F(a) F(a a)\nx = F(1)\nend"))
                .singleElement()
                .asString()
                .startsWith("2:5 the macro 'F' expands without end");
    }

    @Test
    void directiveInAPlainFileIsAWarning() {
        ParsedFile parsed = Sources.parse("a.f90", "#define A\nend");
        assertThat(errors(parsed)).singleElement().asString().contains("not preprocessed");
        assertThat(parsed.diagnostics().hasErrors()).isFalse();
    }

    @Test
    void columnsAfterAMacroAreThoseOfTheSource() {
        assertThat(errors("a.F90", "#define N 123456789\nx = N + @\nend"))
                .singleElement()
                .asString()
                .startsWith("2:9 ");
    }

    @Test
    void errorShowsTheMacroAndTheIncludeLine() throws IOException {
        Files.writeString(folder.resolve("in c.h"), "#define BAD 1 @\nx = BAD\n");
        Path file = folder.resolve("a.F90");
        ParsedFile parsed = Sources.parse(file, "y = 1\n#include \"in c.h\"\nend", SourceOptions.of(file));
        assertThat(DiagnosticRenderer.render(parsed.diagnostics().list().get(0)))
                .containsSubsequence(
                        "in c.h:2:5: error: ",
                        "in c.h:1:1: note: in the expansion of the macro 'BAD'",
                        "a.F90:2:1: note: in the file included here");
    }

    @Test
    void includeRecordsWhatItFoundAndWhereItLooked() throws IOException {
        Path headers = Files.createDirectory(folder.resolve("include"));
        Files.writeString(headers.resolve("k.inc"), "integer k");
        ParsedFile parsed = Sources.parse(
                folder.resolve("a.f90"),
                "INCLUDE 'k.inc' ! k\nend",
                Sources.options("a.f90", List.of(), List.of(headers), false));
        assertThat(tree(parsed)).contains("(Entity name: k)");
        assertThat(parsed.includes().found()).containsExactly(headers.resolve("k.inc"));
        assertThat(parsed.includes().absent()).containsExactly(folder.resolve("k.inc"));
    }

    @Test
    void fileThatIncludesItselfIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.f90"), "include 'a.f90'\ninclude 'a.f90'\n");
        assertThat(errors(Parser.parse(file, SourceOptions.of(file))))
                .singleElement()
                .asString()
                .contains("nested more than 200 deep");
    }

    @Test
    void outputKeepsLineNumbers() throws IOException {
        Path file = Files.writeString(folder.resolve("a.F90"), "#define N 2\nx = N\nend\n");
        assertThat(Parser.preprocess(file, SourceOptions.of(file), new Diagnostics(new SourceMap(file))))
                .asString()
                .isEqualTo("# 2 \"" + file + "\"\nx = 2\nend\n");
    }
}
