package dev.jfortran.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandTest {
    private static Command shell(Duration timeout, String... script) {
        List<String> arguments = new ArrayList<>(List.of("/bin/sh", "-c"));
        arguments.addAll(List.of(script));
        return new Command(arguments, Path.of(""), Map.of("GREETING", "hello"), timeout);
    }

    @Test
    void argumentsArriveExactlyAsGiven() throws IOException {
        String awkward = " a \"b\" ${c} \\ '";
        assertThat(shell(null, "printf %s \"$0\"", awkward).capture(new byte[0]).output())
                .isEqualTo(awkward);
    }

    @Test
    void inputEnvironmentStatusAndBothStreamsArePassedOn() throws IOException {
        Command.Outcome outcome = shell(null, "cat; echo $GREETING >&2; exit 7").capture(new byte[] {'x'});
        assertThat(outcome).isEqualTo(new Command.Outcome(7, false, "x", "hello\n"));
    }

    @Test
    void aTimeOutEndsAProcessThatIgnoresSignalsAndItsChildren() throws IOException {
        Command.Outcome outcome =
                shell(Duration.ofMillis(300), "trap '' TERM; sleep 1000; :").capture(new byte[0]);
        assertThat(outcome.timedOut()).isTrue();
        assertThat(outcome.succeeded()).isFalse();
    }
}
