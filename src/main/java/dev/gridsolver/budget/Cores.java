package dev.gridsolver.budget;

import java.util.concurrent.Semaphore;

/** Lends a solve further cores to run its workers on. Thread-safe. */
public interface Cores {

    /** Takes one, if one is free. */
    boolean tryBorrow();

    void giveBack();

    /** Whether someone else needs a core that is on loan. */
    boolean areWanted();

    /** Cores that nobody else wants, so that a solve has up to so many threads in all. */
    static Cores forThreads(int threads) {
        Semaphore free = new Semaphore(threads - 1);
        return new Cores() {
            @Override
            public boolean tryBorrow() {
                return free.tryAcquire();
            }

            @Override
            public void giveBack() {
                free.release();
            }

            @Override
            public boolean areWanted() {
                return false;
            }
        };
    }
}
