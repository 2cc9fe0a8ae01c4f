package dev.gridsolver.budget;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@link Budget#inParallel}. The calling thread and any helpers take the tasks in order. The first failure
 * stops them all, and the call returns or throws only when every helper has ended.
 */
final class Tasks {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(Helper::new);

    private static final class Helper extends Thread {
        Helper(Runnable job) {
            super(job, "solver-helper");
            setDaemon(true);
        }
    }

    /**
     * Unwinds a worker after another's failure. It is not a {@link LimitReachedException}, since some searches catch
     * those.
     */
    private static final class Stopped extends RuntimeException {
        Stopped() {
            super(null, null, false, false);
        }
    }

    private final int count;
    private final int threads;
    private final Function<Budget, IntConsumer> worker;
    private final Budget caller;
    private final @Nullable Tasks outer;
    private final CoreLease lease;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger helpers = new AtomicInteger();
    private final Semaphore helpersEnded = new Semaphore(0);
    private final AtomicLong work = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Tasks(
            int count,
            int threads,
            Function<Budget, IntConsumer> worker,
            Budget caller,
            @Nullable Tasks outer,
            CoreLease lease) {
        this.count = count;
        this.threads = threads;
        this.worker = worker;
        this.caller = caller;
        this.outer = outer;
        this.lease = lease;
    }

    static boolean isHelper(Thread thread) {
        return thread instanceof Helper;
    }

    void run() {
        takeTasks();
        if (helpers.get() > 0) {
            lease.rest();
            for (int ended = 0; ended < helpers.get(); ) {
                ended += awaitHelper() ? 1 : 0;
            }
            guarded(() -> lease.resume(caller::keepWatch));
        }
        Throwable failed = failure.get();
        if (failed instanceof Error error) {
            throw error;
        } else if (failed != null) {
            throw (RuntimeException) failed;
        }
    }

    /** The units of work that all the workers have spent. */
    long work() {
        return work.get();
    }

    /** Starts a helper on each core to be had while tasks are waiting, here or in an enclosing call. */
    synchronized void enlist() {
        if (outer != null) {
            outer.enlist();
        }
        while (next.get() < count && helpers.get() < threads - 1 && caller.isRaised() && lease.tryEnlist()) {
            helpers.incrementAndGet();
            try {
                THREADS.execute(() -> {
                    try {
                        guarded(this::takeTasks);
                    } finally {
                        dismissHelper();
                    }
                });
            } catch (OutOfMemoryError noThread) {
                dismissHelper();
            }
        }
    }

    void throwIfStopped() {
        if (failure.get() != null) {
            throw new Stopped();
        } else if (outer != null) {
            outer.throwIfStopped();
        }
    }

    private void takeTasks() {
        Budget budget = caller.forWorker(this);
        long before = budget.work();
        guarded(() -> {
            int task = next.getAndIncrement();
            if (task < count) {
                enlist();
                IntConsumer runner = worker.apply(budget);
                for (; task < count; task = next.getAndIncrement()) {
                    throwIfStopped();
                    runner.accept(task);
                }
            }
        });
        work.addAndGet(budget.work() - before);
    }

    private void dismissHelper() {
        lease.rest();
        helpersEnded.release();
    }

    /** An interrupt stops the tasks, but not the wait for them. */
    private boolean awaitHelper() {
        try {
            if (helpersEnded.tryAcquire(CoreLease.POLL_MS, TimeUnit.MILLISECONDS)) {
                return true;
            }
        } catch (InterruptedException e) {
            failure.compareAndSet(null, new CancellationException("the solve was interrupted"));
            helpersEnded.acquireUninterruptibly();
            Thread.currentThread().interrupt();
            return true;
        }
        if (failure.get() == null) {
            guarded(caller::keepWatch);
        }
        return false;
    }

    private void guarded(Runnable part) {
        try {
            part.run();
        } catch (RuntimeException | Error failed) {
            failure.compareAndSet(null, failed);
        }
    }
}
