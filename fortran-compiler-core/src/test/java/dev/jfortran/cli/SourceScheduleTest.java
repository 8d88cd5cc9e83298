package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.options.CompileOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SourceScheduleTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(60)
    void anErrorIsReportedAsIfEarlierModulesHadBeenWrittenFirst() throws IOException {
        CompletableFuture<Void> overtaken = new CompletableFuture<>();
        AtomicBoolean written = new AtomicBoolean();
        SourceSchedule.Step step = (index, ready) -> {
            if (index == 0) {
                overtaken.join();
                written.set(true);
                return List.of();
            }
            Diagnostic error = Diagnostic.error(written.get() ? "with advice" : "without advice");
            overtaken.complete(null);
            return List.of(error);
        };
        List<Diagnostic> reported = new ArrayList<>();

        new SourceSchedule(2, step, reported::addAll)
                .run(List.of(source("m.f90", "module m\nend\n"), source("p.f90", "program p\nend\n")));

        assertThat(reported).containsExactly(Diagnostic.error("with advice"));
    }

    private Source source(String name, String text) throws IOException {
        return new Source(Files.writeString(folder.resolve(name), text), folder, CompileOptions.defaults());
    }
}
