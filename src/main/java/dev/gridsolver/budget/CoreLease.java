package dev.gridsolver.budget;

import java.util.concurrent.CancellationException;

/**
 * The threads of one solve, and the cores that they run on: its own, and those it has borrowed. A thread that gives up
 * a core pauses where it is, and goes on once another thread of the solve leaves it one, or one can be borrowed again.
 * Thread-safe.
 */
final class CoreLease {
    /** A waiting thread looks this often for a free core, a limit or a report that is due. */
    static final long POLL_MS = 20;

    private final Cores cores;
    private int held = 1;
    private int running = 1;
    private int paused;

    CoreLease(Cores cores) {
        this.cores = cores;
    }

    /** Finds a core for one more thread. Those that are paused come first. */
    synchronized boolean tryEnlist() {
        return paused == 0 && tryRun();
    }

    /** The calling thread needs no core for now. */
    synchronized void rest() {
        running--;
        while (held > Math.max(1, running) && (paused == 0 || cores.areWanted())) {
            held--;
            cores.giveBack();
        }
        notifyAll();
    }

    /** Pauses the calling thread if a borrowed core is wanted back. */
    void makeWay(Runnable whileWaiting) {
        synchronized (this) {
            if (held == 1 || !cores.areWanted()) {
                return;
            }
            rest();
        }
        resume(whileWaiting);
    }

    /**
     * Waits for a core. If {@code whileWaiting} throws, the thread counts as running all the same, so that it can
     * unwind.
     */
    void resume(Runnable whileWaiting) {
        boolean resumed = false;
        try {
            while (!resumed) {
                resumed = awaitCore();
                if (!resumed) {
                    whileWaiting.run();
                }
            }
        } finally {
            if (!resumed) {
                runWithoutCore();
            }
        }
    }

    private synchronized void runWithoutCore() {
        running++;
    }

    @SuppressWarnings("WaitNotInLoop") // the loop is in resume, which must let go of the lock
    private synchronized boolean awaitCore() {
        if (tryRun()) {
            return true;
        }
        paused++;
        try {
            wait(POLL_MS);
            return tryRun();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the solve was interrupted");
        } finally {
            paused--;
        }
    }

    private boolean tryRun() {
        if (running >= held) {
            if (!cores.tryBorrow()) {
                return false;
            }
            held++;
        }
        running++;
        return true;
    }
}
