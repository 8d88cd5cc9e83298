package dev.jfortran.maven.compilation;

import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.implementation;
import static dev.jfortran.maven.fixture.Snippets.separateInterface;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.fixture.TestProject;
import dev.jfortran.maven.fixture.WithEachCompiler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any edits, an incremental build's outputs are byte for byte those of a clean build in another folder. */
class RandomEditsTest extends WithEachCompiler {
    private static final int EDITS = 12;
    private static final String[] OUTPUTS = {"bin", "classes", "fortran/modules", "fortran/main/objects"};

    /** Each module may use those before it. */
    private final List<Module> modules = new ArrayList<>();

    private int names;
    private int offset;
    private int included;

    private static final class Module {
        String name;
        String file;
        int constant;
        int body;
        boolean separate;
        final List<Module> uses = new ArrayList<>();

        int value() {
            return constant + uses.stream().mapToInt(Module::value).sum();
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void incrementalEqualsClean(long seed) throws IOException {
        Random random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            add(random);
        }
        for (int step = 0; step < EDITS; step++) {
            String edit = edit(random);
            TestProject clean = new TestProject(folder.resolve("clean" + step), "app", compiler);
            int expected = offset
                    + included
                    + modules.stream()
                            .mapToInt(module -> module.value() + module.body)
                            .sum();
            assertThat(write(project).run()).as("after edit %d, %s", step, edit).isEqualTo(String.valueOf(expected));
            write(clean).build();
            assertThat(project.outputs(OUTPUTS))
                    .as("after edit %d, %s", step, edit)
                    .isEqualTo(clean.outputs(OUTPUTS));
        }
    }

    private String edit(Random random) {
        Module module = modules.get(random.nextInt(modules.size()));
        Map<String, Runnable> edits = new TreeMap<>(Map.of(
                "a body changed", () -> module.body++,
                "a constant changed", () -> module.constant++,
                "a module renamed", () -> module.name = "m" + names++,
                "a file moved", () -> module.file = "src/d" + random.nextInt(3) + "/f" + names++,
                "a module replaced",
                        () -> {
                            modules.remove(module);
                            modules.forEach(user -> user.uses.remove(module));
                            add(random);
                        },
                "a module added", () -> add(random),
                "a body moved to or from a submodule", () -> module.separate = !module.separate,
                "a define changed", () -> offset++,
                "an include file changed", () -> included++));
        String chosen = List.copyOf(edits.keySet()).get(random.nextInt(edits.size()));
        edits.get(chosen).run();
        return chosen;
    }

    private void add(Random random) {
        Module module = new Module();
        module.name = "m" + names;
        module.file = "src/f" + names++;
        module.constant = random.nextInt(10);
        modules.stream().filter(earlier -> random.nextBoolean()).forEach(module.uses::add);
        modules.add(module);
    }

    private TestProject write(TestProject target) throws IOException {
        Map<String, String> files = new HashMap<>();
        for (Module module : modules) {
            String uses =
                    module.uses.stream().map(used -> "use " + used.name + "\n").collect(Collectors.joining());
            String value = module.constant
                    + module.uses.stream()
                            .map(used -> " + " + used.name + "_value")
                            .collect(Collectors.joining());
            String head = "module " + module.name + "\n" + uses + "integer, parameter :: " + module.name + "_value = "
                    + value + "\n";
            String result = module.name + "_value + " + module.body;
            String text = module.separate ? separateInterface(module.name) : function(module.name, result);
            files.put(module.file + ".f90", head + text.substring(text.indexOf('\n') + 1));
            if (module.separate) {
                files.put(module.file + "_body.f90", implementation(module.name, "body", result));
            }
        }
        String sum = modules.stream()
                .map(module -> " + " + module.name + "_result()")
                .collect(Collectors.joining());
        String uses =
                modules.stream().map(module -> "use " + module.name + "\n").collect(Collectors.joining());
        files.put("src/main.F90", uses + "include 'n.inc'\nprint *, OFFSET + n" + sum + "\nend\n");
        files.put("src/n.inc", "integer, parameter :: n = " + included + "\n");
        Folders.sweep(target.root.resolve("src"), file -> files.containsKey(Folders.relativeName(target.root, file)));
        for (Map.Entry<String, String> file : files.entrySet()) {
            target.write(file.getKey(), file.getValue());
        }
        target.defines.clear();
        target.defines.add("OFFSET=" + offset);
        return target;
    }
}
