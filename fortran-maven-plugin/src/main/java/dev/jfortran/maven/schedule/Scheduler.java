package dev.jfortran.maven.schedule;

import dev.jfortran.api.FortranCompiler;
import dev.jfortran.maven.report.BuildFailure;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs jobs in parallel. A job that fails holds back only those that wait for it. */
public final class Scheduler {
    private final int threads;

    public Scheduler(int threads) {
        if (threads < 1) {
            throw new BuildFailure("The number of jobs must be at least 1, not " + threads + ".");
        }
        this.threads = threads;
    }

    /** One piece of work on an item. */
    public interface Job<T> {
        /**
         * Does the work, and returns whether it succeeded.
         *
         * @param release lets the jobs that wait for this one start before it has ended
         */
        boolean run(T item, Runnable release) throws IOException;
    }

    /** Computes a result from an item. */
    public interface Mapping<T, R> {
        R apply(T item) throws IOException;
    }

    /** Maps independent items, keeping their order. */
    public <T, R> List<R> map(List<T> items, Mapping<T, R> mapping) throws IOException {
        ExecutorService pool = newPool();
        try {
            List<Future<R>> futures = new ArrayList<>();
            for (T item : items) {
                futures.add(pool.submit(() -> mapping.apply(item)));
            }
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(await(future));
            }
            return results;
        } finally {
            stop(pool);
        }
    }

    /**
     * Runs {@code job} on each item whose prerequisites succeeded, and returns the items on which it failed.
     *
     * @param items every item after its prerequisites; told apart by identity
     */
    public <T> List<T> run(List<T> items, Function<T, List<T>> prerequisites, Job<T> job) throws IOException {
        ExecutorService pool = newPool();
        try {
            IdentityHashMap<T, CompletableFuture<Boolean>> released = new IdentityHashMap<>();
            List<CompletableFuture<Boolean>> failures = new ArrayList<>();
            for (T item : items) {
                CompletableFuture<Boolean> ready = CompletableFuture.completedFuture(true);
                for (T prerequisite : prerequisites.apply(item)) {
                    ready = ready.thenCombine(Objects.requireNonNull(released.get(prerequisite)), Boolean::logicalAnd);
                }
                CompletableFuture<Boolean> release = new CompletableFuture<>();
                released.put(item, release);
                failures.add(ready.thenApplyAsync(canRun -> fails(job, item, canRun, release), pool));
            }
            List<T> failed = new ArrayList<>();
            for (int i = 0; i < items.size(); i++) {
                if (await(failures.get(i))) {
                    failed.add(items.get(i));
                }
            }
            return failed;
        } finally {
            stop(pool);
        }
    }

    private static <T> boolean fails(Job<T> job, T item, boolean canRun, CompletableFuture<Boolean> release) {
        boolean succeeded = false;
        try {
            succeeded = canRun && job.run(item, () -> release.complete(true));
            return canRun && !succeeded;
        } catch (IOException e) {
            throw new CompletionException(e);
        } finally {
            release.complete(succeeded);
        }
    }

    private ExecutorService newPool() {
        return Executors.newFixedThreadPool(threads, FortranCompiler.threads());
    }

    /** Waits for running jobs, so that none writes after its caller has given up a folder's lock. */
    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        try {
            pool.awaitTermination(1, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static <R> R await(Future<R> future) throws IOException {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The build was interrupted.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            } else if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            } else if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw new IllegalStateException(e);
        }
    }
}
