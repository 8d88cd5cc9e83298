package dev.jfortran.api.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompileOptionsTest {
    private static final Path BASE = Path.of("/base");

    private static CompileOptions parse(String arguments) {
        return CompileOptions.defaults().with(List.of(arguments.split(" ")), BASE);
    }

    @Test
    void canonicalArgumentsGiveTheSameOptionsBack() {
        CompileOptions options = parse(
                "-O2 -g -cpp -undef -ffixed-form -ffixed-line-length-132 -DA -DB=x=y -UC -Iinc -std=f2018"
                        + " -fimplicit-none -fdefault-real-8 -fdefault-double-8 -fdefault-integer-8 -fno-automatic -fallow-argument-mismatch -fopenmp"
                        + " -march=native -ffast-math -fcheck=all -ffpe-trap=zero,invalid -fconvert=big-endian --backend=c --verify-ir -Wall -Werror"
                        + " -ffp-contract=off -finit-real=snan -finit-integer=-1 -finit-logical=true -finit-character=32 -finit-derived");
        assertThat(CompileOptions.defaults().with(options.toArguments(), BASE)).isEqualTo(options);
    }

    @Test
    void valuesMayBeJoinedOrSeparate() {
        assertThat(parse("-I inc -D N=3")).isEqualTo(parse("-Iinc -DN=3"));
        assertThat(parse("-I inc").source().includeDirectories()).containsExactly(BASE.resolve("inc"));
    }

    @Test
    void tuningFlagsChangeNothing() {
        assertThat(parse("-funroll-loops -fno-backtrace -mtune=native -mcmodel=medium -fmax-stack-var-size=100"))
                .isEqualTo(CompileOptions.defaults());
    }

    @Test
    void laterArgumentsWin() {
        CompileOptions options = parse("-O3 -O1 -DA=1 -UA -UB -DB -fcheck=all -fcheck=no-bounds");
        assertThat(options.code().optimization()).isEqualTo(1);
        assertThat(options.source().defines()).isEqualTo(Map.of("B", "1"));
        assertThat(options.source().undefines()).containsExactly("A");
        assertThat(options.code().checks())
                .contains(CompileOptions.Check.DO)
                .doesNotContain(CompileOptions.Check.BOUNDS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-fpack-derived",
                "-std=f66",
                "-fcheck=nothing",
                "-fconvert=",
                "-ffixed-line-length-3",
                "-D=1",
                "-I",
                "-Wl,-s",
                "-O9",
                "-finit-real=1",
                "-finit-character=128",
                "-ffp-contract=maybe",
                "-fmax-stack-var-size=0"
            })
    void aBadArgumentIsNamed(String argument) {
        assertThatThrownBy(() -> parse(argument))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(argument);
    }
}
