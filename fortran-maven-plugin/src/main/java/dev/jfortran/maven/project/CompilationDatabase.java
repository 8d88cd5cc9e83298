package dev.jfortran.maven.project;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.jfortran.maven.compilation.CompileCommand;
import dev.jfortran.maven.compilers.SetFolders;
import dev.jfortran.maven.files.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Keeps {@code compile_commands.json} current. The main code and the tests are built apart, so each keeps its part. */
final class CompilationDatabase {
    private static final String PART = "commands.json";

    private CompilationDatabase() {}

    static void update(TargetLayout layout, SetFolders set, List<CompileCommand> commands) throws IOException {
        Gson json = new GsonBuilder().disableHtmlEscaping().create();
        AtomicFiles.write(
                set.work().resolve(PART), commands.stream().map(json::toJson).collect(Collectors.joining("\n")));
        List<String> entries = new ArrayList<>();
        for (SetFolders each : List.of(layout.main(), layout.test())) {
            Path part = each.work().resolve(PART);
            if (Files.isRegularFile(part)) {
                entries.addAll(new String(Files.readAllBytes(part), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
            }
        }
        AtomicFiles.write(
                layout.target().resolve("compile_commands.json"), "[\n" + String.join(",\n", entries) + "\n]\n");
    }
}
