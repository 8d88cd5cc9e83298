package dev.jfortran.maven.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import dev.jfortran.maven.schedule.Scheduler;
import dev.jfortran.maven.sources.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModuleGraphTest {
    @Test
    void aLongChainIsOrderedAndScheduledWithoutRecursion() throws IOException {
        int length = 20_000;
        List<ScannedSource> sources = IntStream.range(0, length)
                .mapToObj(i -> source("f" + i, List.of("m" + i), i + 1 < length ? List.of("m" + (i + 1)) : List.of()))
                .toList();
        ModuleGraph graph = graph(sources);
        List<String> ran = Collections.synchronizedList(new ArrayList<>());
        new Scheduler(2).run(graph.order(), graph::prerequisites, (source, release) -> ran.add(source.name()));
        assertThat(ran)
                .isEqualTo(IntStream.range(0, length)
                        .mapToObj(i -> "f" + (length - 1 - i))
                        .toList());
    }

    @Test
    void diagramsQuoteFileNames() {
        GraphViews views = new GraphViews(graph(
                List.of(source("a \"b\".f90", List.of(), List.of("m")), source("m.f90", List.of("m"), List.of()))));
        assertThat(views.dot()).contains("n0 [label=\"m\"];", "n1 [label=\"a \\\"b\\\".f90\"];", "n1 -> n0;");
        assertThat(views.mermaid()).contains("n1[\"a #34;b#34;.f90\"]", "n1 --> n0");
    }

    private static ModuleGraph graph(List<ScannedSource> sources) {
        return new ModuleGraph("set", Path.of("modules"), sources, List.of(), List.of(), (user, requirement) -> false);
    }

    private static ScannedSource source(String name, List<String> provides, List<String> requires) {
        return new ScannedSource(
                new SourceFile(Path.of(name), name, Path.of(""), List.of()),
                ScannedSource.Origin.SCAN,
                provides.stream().map(ModuleId::parse).toList(),
                requires.stream()
                        .map(module -> new ScanResult.Requirement(ModuleId.parse(module), false, 1))
                        .toList(),
                false,
                false,
                false,
                List.of(),
                List.of(),
                List.of());
    }
}
