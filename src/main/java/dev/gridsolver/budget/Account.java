package dev.gridsolver.budget;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The bytes that one {@link Budget} has reserved, its workers' included. Thread-safe. */
final class Account {
    private final @Nullable Account parent;
    private final AtomicLong bytes = new AtomicLong();

    Account(@Nullable Account parent) {
        this.parent = parent;
    }

    long bytes() {
        return bytes.get();
    }

    /** What the whole solve has reserved. */
    long total() {
        return parent == null ? bytes.get() : parent.total();
    }

    /** Adds to this account and to each above it, unless the total would pass the limit. No other thread sees a refused amount. */
    boolean tryAdd(long amount, long limit) {
        if (parent == null) {
            return bytes.getAndUpdate(held -> amount <= limit - held ? held + amount : held) <= limit - amount;
        }
        boolean fits = parent.tryAdd(amount, limit);
        bytes.addAndGet(fits ? amount : 0);
        return fits;
    }

    void subtract(long amount) {
        for (Account account = this; account != null; account = account.parent) {
            account.bytes.addAndGet(-amount);
        }
    }
}
