package dev.gridsolver.budget;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The memory that one part of a solve has reserved. Closing the account gives all of it back. Accounts form a tree, so
 * an account also holds what those opened under it have reserved, and closing it closes them. Thread-safe.
 */
public final class MemoryAccount implements AutoCloseable {
    private final Solve solve;
    private final @Nullable MemoryAccount parent;
    private final AtomicLong bytes = new AtomicLong();
    private volatile boolean isClosed;

    MemoryAccount(Solve solve, @Nullable MemoryAccount parent) {
        this.solve = solve;
        this.parent = parent;
    }

    /** Charges memory that is about to be allocated. */
    public void reserve(long amount) {
        if (!tryReserve(amount)) {
            throw solve.outOfMemory();
        }
    }

    /** Like {@link #reserve}, for memory that the search can do without. */
    public boolean tryReserve(long amount) {
        assert isOpen() : "memory was reserved on a closed account";
        boolean fits = solve.tryCharge(amount);
        if (fits) {
            add(amount);
        }
        return fits;
    }

    public void release(long amount) {
        solve.refund(amount);
        add(-amount);
    }

    public long bytes() {
        return bytes.get();
    }

    @Override
    public void close() {
        if (isOpen()) {
            release(bytes.get());
        }
        isClosed = true;
    }

    private boolean isOpen() {
        return !isClosed && (parent == null || parent.isOpen());
    }

    private void add(long amount) {
        for (MemoryAccount account = this; account != null; account = account.parent) {
            account.bytes.addAndGet(amount);
        }
    }
}
