package dev.jfortran.maven.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private static final List<String> JOBS = List.of("module", "user", "other");

    private static List<String> prerequisites(String job) {
        return job.equals("user") ? List.of("module") : List.of();
    }

    @Test
    void aUserStartsAsSoonAsItsModuleReleasesIt() throws IOException {
        CompletableFuture<Boolean> userRan = new CompletableFuture<Boolean>().orTimeout(1, TimeUnit.MINUTES);
        List<String> failed = new Scheduler(2).run(JOBS, SchedulerTest::prerequisites, (job, release) -> {
            release.run();
            return job.equals("module") ? userRan.join() : !job.equals("user") || userRan.complete(true);
        });
        assertThat(failed).isEmpty();
    }

    @Test
    void aFailureHoldsBackOnlyWhatWaitsForIt() throws IOException {
        List<String> ran = new CopyOnWriteArrayList<>();
        List<String> failed = new Scheduler(2)
                .run(JOBS, SchedulerTest::prerequisites, (job, release) -> ran.add(job) && !job.equals("module"));
        assertThat(failed).containsExactly("module");
        assertThat(ran).containsExactlyInAnyOrder("module", "other");
    }

    @Test
    void aJobsExceptionReachesTheCaller() {
        assertThatThrownBy(() -> new Scheduler(2).run(JOBS, SchedulerTest::prerequisites, (job, release) -> {
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class)
                .hasMessage("No space left on device");
    }
}
