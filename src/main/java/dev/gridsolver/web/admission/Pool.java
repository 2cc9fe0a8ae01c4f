package dev.gridsolver.web.admission;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** An amount of memory that requests borrow from and give back. Thread-safe. */
final class Pool {

    private static final int KIB = 1024;

    private final Semaphore freeKib;
    private final Map<Thread, Integer> kibByBorrower = new ConcurrentHashMap<>();
    private final int totalKib;
    private final String whenFull;

    Pool(long bytes, String whenFull) {
        this.totalKib = (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes / KIB));
        this.freeKib = new Semaphore(totalKib, true);
        this.whenFull = whenFull;
    }

    /** A thread that asks for more than there is takes all, and so runs alone. It never waits for what it holds itself. */
    Loan borrow(long bytes, long patienceMs) {
        Thread borrower = Thread.currentThread();
        int kib = (int) Math.min(totalKib - kibByBorrower.getOrDefault(borrower, 0), (bytes + KIB - 1) / KIB);
        if (kib == 0) {
            return Loan.NONE;
        }
        try {
            if (!freeKib.tryAcquire(kib, patienceMs, TimeUnit.MILLISECONDS)) {
                throw new BusyException(whenFull);
            }
        } catch (InterruptedException e) {
            throw BusyException.interrupted();
        }
        kibByBorrower.merge(borrower, kib, Integer::sum);
        return () -> {
            kibByBorrower.computeIfPresent(borrower, (same, held) -> held == kib ? null : held - kib);
            freeKib.release(kib);
        };
    }

    long borrowedBytes() {
        return (long) (totalKib - freeKib.availablePermits()) * KIB;
    }
}
