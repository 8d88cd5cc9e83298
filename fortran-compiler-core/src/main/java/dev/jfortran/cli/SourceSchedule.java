package dev.jfortran.cli;

import dev.jfortran.api.FortranCompiler;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import dev.jfortran.api.model.Source;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles sources on several threads, with the same outcome as one after the other. */
final class SourceSchedule {
    /** The work on one source. */
    interface Step {
        /** Runs {@code interfacesReady} once the source's module files are written, if they are. */
        List<Diagnostic> run(int index, Runnable interfacesReady) throws IOException;
    }

    private final Workers workers;
    private final Step step;
    private final Consumer<List<Diagnostic>> report;
    private final List<Job> jobs = new ArrayList<>();
    private int reported;

    private static final class Job {
        final int index;
        /** The later jobs that use its modules, and those that only must not overtake it. */
        final List<Job> users = new ArrayList<>();

        final List<Job> followers = new ArrayList<>();

        @Nullable
        ScanResult scan;

        @Nullable
        List<Diagnostic> diagnostics;

        int awaited;
        boolean usersReleased;
        boolean skipped;
        boolean postponed;

        Job(int index) {
            this.index = index;
        }
    }

    /** {@code report} is given the diagnostics of each source, in order. */
    SourceSchedule(int threads, Step step, Consumer<List<Diagnostic>> report) {
        this.report = report;
        this.workers = new Workers(threads);
        this.step = step;
    }

    /** Skips a source if one whose modules it uses has errors. */
    void run(List<Source> sources) throws IOException {
        for (Source source : sources) {
            Job job = new Job(jobs.size());
            jobs.add(job);
            if (sources.size() > 1 && !Invocation.isC(source.file())) {
                workers.add(() -> job.scan = FortranCompiler.scan(source));
            }
        }
        workers.await();
        startAll();
        workers.await();
    }

    private synchronized void startAll() {
        Map<ModuleId, Job> providers = new HashMap<>();
        Map<ModuleId, List<Job>> touchedBy = new HashMap<>();
        for (Job job : jobs) {
            if (job.scan != null) {
                order(job, job.scan, providers, touchedBy);
            }
            if (job.awaited == 0) {
                start(job);
            }
        }
    }

    /** A job reads a module after it is written, and writes one after all earlier jobs are done with the old one. */
    private static void order(
            Job job, ScanResult scan, Map<ModuleId, Job> providers, Map<ModuleId, List<Job>> touchedBy) {
        for (ScanResult.Requirement required : scan.requires()) {
            Job provider = providers.get(required.id());
            if (provider != null) {
                provider.users.add(job);
                job.awaited++;
            }
            touchedBy.computeIfAbsent(required.id(), id -> new ArrayList<>()).add(job);
        }
        for (ModuleId provided : new LinkedHashSet<>(scan.provides())) {
            for (Job earlier : touchedBy.getOrDefault(provided, List.of())) {
                earlier.followers.add(job);
                job.awaited++;
            }
            providers.put(provided, job);
            touchedBy.put(provided, new ArrayList<>(List.of(job)));
        }
    }

    private void start(Job job) {
        workers.add(() -> {
            boolean ahead = isAheadOfModules(job);
            List<Diagnostic> diagnostics =
                    job.skipped ? List.of() : step.run(job.index, () -> releaseUsers(job, false));
            if (ahead && Diagnostic.anyError(diagnostics)) {
                postpone(job);
            } else {
                finish(job, diagnostics);
            }
        });
    }

    private synchronized boolean isAheadOfModules(Job job) {
        return jobs.subList(reported, job.index).stream()
                .anyMatch(earlier -> earlier.diagnostics == null
                        && earlier.scan != null
                        && !earlier.scan.provides().isEmpty());
    }

    /** An error's advice may name a module that the source does not use, so the job runs again in its turn. */
    private synchronized void postpone(Job job) {
        job.postponed = true;
        advance();
    }

    private synchronized void finish(Job job, List<Diagnostic> diagnostics) {
        job.diagnostics = diagnostics;
        releaseUsers(job, true);
        job.followers.forEach(this::release);
        advance();
    }

    private void advance() {
        while (reported < jobs.size() && jobs.get(reported).diagnostics != null) {
            report.accept(Objects.requireNonNull(jobs.get(reported++).diagnostics));
        }
        if (reported < jobs.size() && jobs.get(reported).postponed) {
            jobs.get(reported).postponed = false;
            start(jobs.get(reported));
        }
    }

    private synchronized void releaseUsers(Job job, boolean failed) {
        if (!job.usersReleased) {
            job.usersReleased = true;
            for (Job user : job.users) {
                user.skipped |= failed;
                release(user);
            }
        }
    }

    private void release(Job job) {
        if (--job.awaited == 0) {
            start(job);
        }
    }
}
