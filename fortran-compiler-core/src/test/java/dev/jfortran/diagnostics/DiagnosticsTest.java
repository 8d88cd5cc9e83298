package dev.jfortran.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.source.Ranges;
import dev.jfortran.source.SourceMap;
import dev.jfortran.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
    private static Diagnostics forLine(String line) {
        SourceMap map = new SourceMap(Path.of("a.f90"));
        map.addSegment(1, 0, 12, 1, SourceText.encode(line));
        return new Diagnostics(map);
    }

    @Test
    void caretStandsUnderTheRangeAfterTabsAndAccents() {
        Diagnostics diagnostics = forLine("\tx = '\u00e9' // nmae");
        diagnostics.notSupported(Ranges.of(14, 18), "this").suggestSpelling("nmae", List.of("other", "name"));
        assertThat(DiagnosticRenderer.render(diagnostics.list().get(0))).isEqualTo("""
        a.f90:12:14: error: this is not supported yet
           12 |  x = '\u00e9' // nmae
              |             ^~~~
              = help: did you mean 'name'?
        """);
    }

    @Test
    void longLineIsShownAroundTheCaret() {
        Diagnostics diagnostics = forLine("a".repeat(5000) + "@" + "b".repeat(5000));
        diagnostics.notSupported(Ranges.of(5001, 5002), "this");
        List<String> lines =
                DiagnosticRenderer.details(diagnostics.list().get(0)).lines().toList();
        assertThat(lines.get(0)).hasSizeLessThan(200);
        assertThat(lines.get(1).indexOf('^')).isEqualTo(lines.get(0).indexOf('@'));
    }

    @Test
    void listIsInSourceOrderWithoutRepeats() {
        Diagnostics diagnostics = forLine("a b");
        diagnostics.notSupported(Ranges.of(3, 4), "b");
        diagnostics.notSupported(Ranges.of(1, 2), "a");
        diagnostics.notSupported(Ranges.of(3, 4), "b");
        assertThat(diagnostics.list())
                .map(Diagnostic::text)
                .containsExactly("a is not supported yet", "b is not supported yet");
    }

    @Test
    void onlyANearNameIsSuggested() {
        assertThat(Spelling.closest("solvr", List.of("solver", "solve", "salver")))
                .isEqualTo("solve");
        assertThat(Spelling.closest("x", List.of("y"))).isNull();
        assertThat(Spelling.closest("matrix", List.of("vector"))).isNull();
    }
}
