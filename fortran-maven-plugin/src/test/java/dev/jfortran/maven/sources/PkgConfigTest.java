package dev.jfortran.maven.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.maven.fixture.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PkgConfigTest {
    @TempDir
    Path folder;

    @Test
    void readsFoldersWithSpacesAndKeepsSystemIncludes() throws IOException {
        Tools.require("pkg-config");
        Path file = Files.writeString(folder.resolve("demo.pc"), """
                Name: demo
                Description: demo
                Version: 1
                Cflags: -I/usr/include "-I/opt/my libs/include" -DOTHER
                Libs: -L/opt/lib -ldemo -pthread
                """);
        PkgConfig answer = PkgConfig.query(List.of(file.toString()), folder);
        assertThat(answer.includeDirectories())
                .containsExactly(Path.of("/usr/include"), Path.of("/opt/my libs/include"));
        assertThat(answer.libraries().arguments()).containsExactly("-L/opt/lib", "-ldemo", "-pthread");
    }

    @Test
    void anUnknownPackageIsNamed() {
        Tools.require("pkg-config");
        assertThatThrownBy(() -> PkgConfig.query(List.of("no-such-package"), folder))
                .hasMessageContaining("pkg-config failed for no-such-package");
    }

    @Test
    void librariesKeepTheirPlaceAmongLinkerOptions() {
        assertThat(PkgConfig.parse("-la -Wl,-Bstatic -lb -Wl,-Bdynamic -lc", Path.of("/"))
                        .libraries()
                        .arguments())
                .containsExactly("-la", "-Wl,-Bstatic", "-lb", "-Wl,-Bdynamic", "-lc");
    }
}
