package dev.jfortran.api.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.codegen.CodeGenExtension;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ExtensionsTest {
    /** An extension that changes nothing. */
    public static final class Idle implements CodeGenExtension {}

    private @TempDir Path folder;

    private Extensions load(String name, String provider, String data) throws IOException {
        Path jar = folder.resolve(name);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            add(out, "META-INF/services/" + CodeGenExtension.class.getName(), provider);
            add(out, "data", data);
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            return Extensions.of(loader);
        }
    }

    private static void add(JarOutputStream out, String name, String text) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(0);
        out.putNextEntry(entry);
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void theKeyFollowsTheContentOfTheJarAndNotItsName() throws IOException {
        Extensions first = load("a b.jar", Idle.class.getName(), "1");
        assertThat(first.all()).singleElement().isInstanceOf(Idle.class);
        assertThat(first.key())
                .isEqualTo(load("same.jar", Idle.class.getName(), "1").key())
                .isNotEqualTo(load("other.jar", Idle.class.getName(), "2").key());
    }

    @Test
    void aMissingClassIsNamed() {
        assertThatThrownBy(() -> load("bad.jar", "no.Such", ""))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("no.Such");
    }
}
