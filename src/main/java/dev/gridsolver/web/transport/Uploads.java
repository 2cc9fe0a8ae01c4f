package dev.gridsolver.web.transport;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory of the bodies still arriving, and of their connections. When it is full the slowest is shed: refusing the
 * newest instead would let a few stalled callers keep everyone else out. Small uploads and large ones are each sure of
 * half, so that neither kind crowds out the other. Thread-safe.
 */
final class Uploads {

    /** Tomcat's buffers for a request under way, as a heap histogram shows them. */
    static final int CONNECTION_BYTES = 104 << 10;

    private final Map<Member, Charge> charges = new HashMap<>();
    private final long capacity;
    private final LongSupplier clock;
    private long used;

    /** A body that is arriving. */
    interface Member {
        /** Gives up the body. With {@code connectionToo} the request ends at once, rather than when all is sent. */
        void shed(boolean connectionToo);
    }

    private static final class Charge {
        private final long since;
        private long bodyBytes;
        private long received;
        private boolean whole;

        Charge(long since) {
            this.since = since;
        }

        /** The connection counts as received, so that a body that has only just begun is not the slowest. */
        double bytesPerTick(long now) {
            return (double) (CONNECTION_BYTES + received) / (now - since + 1);
        }

        boolean isSmall() {
            return bodyBytes < CONNECTION_BYTES;
        }
    }

    Uploads(long capacity, LongSupplier clock) {
        this.capacity = capacity;
        this.clock = clock;
    }

    void admit(Member member) {
        synchronized (this) {
            charges.put(member, new Charge(clock.getAsLong()));
            used += CONNECTION_BYTES;
        }
        makeRoom();
    }

    /** Sets what the member's body takes now. */
    void charge(Member member, long bodyBytes) {
        synchronized (this) {
            Charge charge = charges.get(member);
            if (charge != null) {
                used += bodyBytes - charge.bodyBytes;
                charge.bodyBytes = bodyBytes;
                charge.received = Math.max(charge.received, bodyBytes);
            }
        }
        makeRoom();
    }

    /** The body is whole. It stays charged until its release, but is no longer shed. */
    synchronized void keep(Member member) {
        Charge charge = charges.get(member);
        if (charge != null) {
            charge.whole = true;
        }
    }

    synchronized void release(Member member) {
        Charge charge = charges.remove(member);
        if (charge != null) {
            used -= CONNECTION_BYTES + charge.bodyBytes;
        }
    }

    synchronized long usedBytes() {
        return used;
    }

    /** Members are told outside the lock, since they take locks of their own. */
    private void makeRoom() {
        for (Runnable shedding = nextShedding(); shedding != null; shedding = nextShedding()) {
            shedding.run();
        }
    }

    /** One large body alone may pass the capacity, so that the largest allowed always can arrive. */
    private synchronized @Nullable Runnable nextShedding() {
        if (used <= capacity) {
            return null;
        }
        long now = clock.getAsLong();
        long small = charges.values().stream()
                .filter(charge -> charge.isSmall() && !charge.whole)
                .mapToLong(charge -> CONNECTION_BYTES + charge.bodyBytes)
                .sum();
        boolean amongSmall = small > capacity / 2;
        if (!amongSmall
                && charges.values().stream().filter(charge -> !charge.isSmall()).count() == 1) {
            return null;
        }
        return charges.entrySet().stream()
                .filter(entry -> !entry.getValue().whole && entry.getValue().isSmall() == amongSmall)
                .min(Comparator.comparingDouble(entry -> entry.getValue().bytesPerTick(now)))
                .map(slowest -> shed(slowest.getKey(), slowest.getValue()))
                .orElse(null);
    }

    private Runnable shed(Member member, Charge charge) {
        boolean connectionToo = charge.isSmall();
        if (connectionToo) {
            release(member);
        } else {
            used -= charge.bodyBytes;
            charge.bodyBytes = 0;
        }
        return () -> member.shed(connectionToo);
    }
}
