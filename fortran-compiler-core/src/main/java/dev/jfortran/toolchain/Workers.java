package dev.jfortran.toolchain;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Runs tasks, which may add more tasks, on a bounded number of threads with large stacks. */
public final class Workers {
    /** Address space only: pages are taken as deep expressions need them. */
    private static final long STACK_BYTES = 512L << 20;

    /** One piece of work. */
    @FunctionalInterface
    public interface Task {
        void run() throws IOException;
    }

    private final int limit;
    private final Deque<Task> waiting = new ArrayDeque<>();
    private int threads;
    private @Nullable Throwable failure;

    public Workers(int limit) {
        this.limit = limit;
    }

    /** A daemon thread whose stack holds the recursion over deeply nested programs. */
    public static Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "jfortran", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Queues {@code task}; tasks start in the order given. */
    public synchronized void add(Task task) {
        waiting.add(task);
        if (threads < limit) {
            newThread(this::drain).start();
            threads++;
        }
    }

    /** Waits for all tasks. After one fails no more are started, and its failure is thrown here. */
    public synchronized void await() throws IOException {
        try {
            while (threads > 0) {
                wait();
            }
        } catch (InterruptedException e) {
            fail(e);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the build was interrupted");
        }
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        }
    }

    private void drain() {
        for (Task task = next(); task != null; task = next()) {
            try {
                task.run();
            } catch (IOException | RuntimeException | Error e) {
                fail(e);
            }
        }
    }

    private synchronized @Nullable Task next() {
        Task task = failure == null ? waiting.poll() : null;
        if (task == null) {
            threads--;
            notifyAll();
        }
        return task;
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
    }
}
