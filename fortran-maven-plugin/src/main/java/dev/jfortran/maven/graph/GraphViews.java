package dev.jfortran.maven.graph;

import dev.jfortran.api.model.ModuleId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows a module graph to people: as a compile order with reasons, and as DOT and Mermaid diagrams. */
public final class GraphViews {
    private final ModuleGraph graph;

    /** The labels of the diagrams' nodes, each with its number. */
    private final Map<String, Integer> nodes = new LinkedHashMap<>();

    private final List<Edge> edges = new ArrayList<>();

    private record Edge(int user, int used) {}

    public GraphViews(ModuleGraph graph) {
        this.graph = graph;
        for (ScannedSource source : graph.order()) {
            int user = node(label(source));
            for (ModuleId id : graph.requiredBy(source, false)) {
                graph.provider(id).ifPresent(provider -> edges.add(new Edge(user, node(label(id, provider)))));
            }
        }
    }

    /** One numbered line per file, followed by the modules that make it wait. */
    public List<String> compileOrder() {
        List<String> lines = new ArrayList<>();
        int position = 1;
        for (ScannedSource source : graph.order()) {
            lines.add(position++ + ". " + source.name() + " (" + source.origin() + ")");
            for (ModuleId id : graph.requiredBy(source, false)) {
                String from = graph.provider(id)
                        .map(provider ->
                                graph.owns(provider) ? provider.source().name() : provider.set())
                        .orElse("the compiler or the system");
                lines.add("     needs " + ModuleGraph.describe(id) + " from " + from);
            }
        }
        return lines;
    }

    public String dot() {
        StringBuilder text = new StringBuilder("digraph modules {\n  node [shape=box];\n");
        nodes.forEach((label, number) -> text.append(
                "  n" + number + " [label=\"" + label.replace("\\", "\\\\").replace("\"", "\\\"") + "\"];\n"));
        edges.stream().distinct().forEach(edge -> text.append("  n" + edge.user + " -> n" + edge.used + ";\n"));
        return text.append("}\n").toString();
    }

    public String mermaid() {
        StringBuilder text = new StringBuilder("flowchart TD\n");
        nodes.forEach((label, number) -> text.append("  n" + number + "[\"" + mermaidText(label) + "\"]\n"));
        edges.stream().distinct().forEach(edge -> text.append("  n" + edge.user + " --> n" + edge.used + "\n"));
        return text.toString();
    }

    private int node(String label) {
        return nodes.computeIfAbsent(label, unused -> nodes.size());
    }

    private String label(ModuleId id, Provider provider) {
        return graph.owns(provider) ? label(provider.source()) : id + " (" + provider.set() + ")";
    }

    private static String label(ScannedSource source) {
        if (source.hasMainProgram() || source.provides().isEmpty()) {
            return source.name();
        }
        return source.provides().stream().map(ModuleId::toString).collect(Collectors.joining(", "));
    }

    private static String mermaidText(String label) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < label.length(); i++) {
            char c = label.charAt(i);
            text.append("\"#<>&`\n".indexOf(c) < 0 ? String.valueOf(c) : "#" + (int) c + ";");
        }
        return text.toString();
    }
}
