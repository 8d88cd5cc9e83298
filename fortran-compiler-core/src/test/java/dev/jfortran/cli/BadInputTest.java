package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that could exhaust the compiler, or be misread in silence, gets an error at once. */
class BadInputTest {
    @TempDir
    Path folder;

    @Test
    void linesThatEndWithCarriageReturnsAreNotTakenForOneComment() throws IOException {
        assertThat(errors("a.f", "C comment\r      END\r"))
                .contains("a.f:1:1: error: the lines of this file end with CR");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "integer, parameter :: a(*) = [(i, i = 1, 2000000000)]",
                "integer, parameter :: a(*) = [((i, i = 1, 2000000), j = 1, 2000000)]",
                "character(*), parameter :: s = repeat('ab', 2000000000)",
                "real :: a(huge(0_8), huge(0_8))",
                "real :: a(2, 1000000000)\ndata a(1, :) /1000000000*1.0/",
                "real :: a(9)\ndata (a(1), i = 1, 2000000000) /2000000000*1.0/",
                "real :: a(9)\ndata ((a(i), i = 1, 0), j = 1, 2000000000), a(1) /1.0/"
            })
    void hugeConstantsAreRefused(String declaration) throws IOException {
        assertThat(errors("a.f90", declaration + "\nend\n")).containsPattern("a.f90:\\d:\\d+: error: ");
    }

    private String errors(String name, String source) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write(name, source);
        Command.Outcome outcome = workspace.jfortran("-fsyntax-only", name);
        assertThat(outcome.status()).as(outcome.errors()).isEqualTo(Jfortran.INPUT_ERROR);
        return outcome.errors();
    }
}
