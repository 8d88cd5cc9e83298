package dev.jfortran.maven.incremental;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.maven.report.BuildLog;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs the steps of one phase that are stale, and shows the warnings of all of them. Thread-safe. */
public final class StepRunner {
    private final Ledger ledger;
    private final BuildLog log;
    private final String announcement;
    private final AtomicInteger stepsRun = new AtomicInteger();

    /** A runner that logs {@code announcement} before the first step that has to run. */
    public StepRunner(Ledger ledger, BuildLog log, String announcement) {
        this.ledger = ledger;
        this.log = log;
        this.announcement = announcement;
    }

    public Outcome bringUpToDate(Step step) throws IOException {
        Optional<String> reason = ledger.whyStale(step);
        if (reason.isPresent()) {
            if (stepsRun.getAndIncrement() == 0) {
                log.info(announcement);
            }
            log.explanation(step.name() + ", because " + reason.get());
        }
        Outcome outcome = reason.isPresent() ? ledger.run(step) : ledger.recordedOutcome(step.name());
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            if (diagnostic.isError()) {
                log.error(diagnostic.text());
            } else {
                log.warning(diagnostic.text());
            }
        }
        return outcome;
    }

    public int stepsRun() {
        return stepsRun.get();
    }
}
