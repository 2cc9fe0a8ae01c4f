package dev.gridsolver.capacity;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** An amount of memory that requests borrow from and give back. Thread-safe. */
final class Pool {

    private static final int KIB = 1024;

    private final Semaphore freeKib;
    private final int totalKib;
    private final String whenFull;

    Pool(long bytes, String whenFull) {
        this.totalKib = (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes / KIB));
        this.freeKib = new Semaphore(totalKib, true);
        this.whenFull = whenFull;
    }

    /** A request for more than there is takes all, and so runs alone. */
    Loan borrow(long bytes, long patienceMs) {
        int kib = (int) Math.min(totalKib, (bytes + KIB - 1) / KIB);
        try {
            if (!freeKib.tryAcquire(kib, patienceMs, TimeUnit.MILLISECONDS)) {
                throw new BusyException(whenFull);
            }
        } catch (InterruptedException e) {
            throw BusyException.interrupted();
        }
        return () -> freeKib.release(kib);
    }

    long borrowedBytes() {
        return (long) (totalKib - freeKib.availablePermits()) * KIB;
    }
}
