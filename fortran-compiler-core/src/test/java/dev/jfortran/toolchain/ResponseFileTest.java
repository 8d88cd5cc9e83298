package dev.jfortran.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ResponseFileTest {
    @Property(tries = 200)
    void anyArgumentsComeBackAsTheyWere(@ForAll List<String> arguments) {
        assertThat(ResponseFile.parse(ResponseFile.format(arguments))).isEqualTo(arguments);
    }

    @Test
    void quotesGroupAndBackslashesEscape() {
        assertThat(ResponseFile.parse("\uFEFF-O2\r\n'a b.f90' c\\ d \"it's\"\t''"))
                .containsExactly("-O2", "a b.f90", "c d", "it's", "");
    }
}
