package dev.jfortran.asr;

import static dev.jfortran.asr.Trees.ref;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolRefTest {
    @ParameterizedTest
    @CsvSource({"p::x#2, x", "program(p), p", "m::generic(g), g", "p::/c/, c", "m@s, s", "m::operator(/), operator(/)"})
    void theSourceNameHasNoDecoration(String path, String name) {
        assertThat(ref(path).sourceName()).isEqualTo(name);
    }

    @Test
    void aScopeSortsJustBeforeItsMembers() {
        assertThat(Stream.of("b", "a::z", "ab", "a::b::c", "a", "b::a", "a::b")
                        .map(Trees::ref)
                        .sorted()
                        .map(SymbolRef::toString))
                .containsExactly("a", "a::b", "a::b::c", "a::z", "ab", "b", "b::a");
    }

    @Test
    void pathsAreEqualByTheirParts() {
        assertThat(ref("m::p::x")).isEqualTo(ref("m::p").child("x")).isNotEqualTo(ref("n::p::x"));
        assertThat(ref("m::p::x").isWithin(ref("m"))).isTrue();
        assertThat(ref("m").isWithin(ref("m::p"))).isFalse();
    }
}
