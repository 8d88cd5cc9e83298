package dev.jfortran.asr.modfile;

import static dev.jfortran.asr.Trees.INTEGER;
import static dev.jfortran.asr.Trees.module;
import static dev.jfortran.asr.Trees.procedure;
import static dev.jfortran.asr.Trees.ref;
import static dev.jfortran.asr.Trees.variable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.RandomTrees;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompanionTest {
    private static final Symbol LOCAL =
            variable("m::p::x", INTEGER, Storage.LOCAL).withRange(5L << 32 | 9);
    private static final List<Symbol> UNITS = List.of(
            module(
                    "m",
                    Set.of("p"),
                    procedure("m::p", List.of(LOCAL)).withImplementsInterface(ref("a::p")),
                    procedure("m::q", List.of()).withForm(ProcedureForm.EXTERNAL_INTERFACE)),
            procedure("e", List.of(variable("e::y", INTEGER, Storage.DUMMY))).withBindingLabel("E"),
            new Symbol.Program(0, ref("program(main)"), List.of(), List.of(), List.of()));

    private static Companion stored(List<Symbol> units) throws ModuleFileException {
        return Companion.read(Companion.encode(units, "id"), "id");
    }

    @Test
    void everyConstructorSurvivesARoundTrip() throws ModuleFileException {
        List<Symbol> units = List.of(RandomTrees.everything());

        assertThat(stored(units).units()).isEqualTo(units);
    }

    @Test
    void equalTreesGiveEqualBytes() {
        assertThat(Companion.encode(List.of(RandomTrees.everything()), "id"))
                .isEqualTo(Companion.encode(List.of(RandomTrees.everything()), "id"));
    }

    @Test
    void symbolsAreFoundAtAnyDepth() throws ModuleFileException {
        Companion companion = stored(UNITS);

        assertThat(companion.find(ref("m::p::x"))).isEqualTo(LOCAL);
        assertThat(companion.find(ref("e::y"))).isNotNull();
        assertThat(companion.find(ref("m::p::y"))).isNull();
        assertThat(companion.find(ref("m::r"))).isNull();
        assertThat(companion.units()).isEqualTo(UNITS);
    }

    @Test
    void threadsShareOneCopyOfASymbol() throws ModuleFileException {
        Companion companion = stored(UNITS);

        assertThat(IntStream.range(0, 100)
                        .parallel()
                        .mapToObj(i -> companion.get(ref("m::p")))
                        .toList())
                .allSatisfy(found -> assertThat(found).isSameAs(companion.get(ref("m::p"))));
    }
}
