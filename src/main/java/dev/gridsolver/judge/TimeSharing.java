package dev.gridsolver.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongSupplier;

/**
 * Shares one time limit among cases that cannot be resumed, so a try that runs out of time is wasted. Short tries keep
 * hard cases from starving easy ones, but waste everything if all cases need longer.
 *
 * <p>So a first pass, on a tenth of the time, settles the easy cases wherever they stand. Later passes go in order and begin
 * generously, which wastes nothing while the cases are alike. Each case that fails makes the pass warier, down to an
 * equal share of what is left.
 */
public final class TimeSharing {

    private static final int FIRST_PASS_DIVISOR = 10;

    /** A pass's first try has a fifth of the time, and each failure quarters that, so generosity wastes 27% at most. */
    private static final int GENEROUS_DIVISOR = 5;

    private static final int WARINESS = 4;

    private final List<Contender> open;
    private final LongSupplier remainingNanos;

    /** A case that wants time. */
    public interface Contender {
        /** Whether more time could still bring a result. */
        boolean isOpen();

        /** The longest try so far, or 0. */
        long nanosTried();

        void tryFor(long nanos);
    }

    private TimeSharing(List<? extends Contender> cases, LongSupplier remainingNanos) {
        this.open = new ArrayList<>(cases);
        this.remainingNanos = remainingNanos;
    }

    public static void share(List<? extends Contender> cases, LongSupplier remainingNanos) {
        TimeSharing sharing = new TimeSharing(cases, remainingNanos);
        if (cases.size() > 1) {
            sharing.firstPass();
        }
        boolean tried = true;
        while (tried) {
            tried = sharing.pass();
        }
    }

    /** Even the shortest try takes a while to stop. With thousands of cases that adds up, so the pass may end before the last. */
    private void firstPass() {
        long share = remainingNanos.getAsLong() / FIRST_PASS_DIVISOR;
        long wasted = 0;
        for (int index = 0; index < open.size() && wasted <= share + share / 4; index++) {
            long before = remainingNanos.getAsLong();
            offer(open.get(index), share / open.size());
            wasted += open.get(index).isOpen() ? before - remainingNanos.getAsLong() : 0;
        }
    }

    /** Says whether any case was tried. */
    private boolean pass() {
        open.removeIf(next -> !next.isOpen());
        long generous = remainingNanos.getAsLong() / GENEROUS_DIVISOR;
        LongSummaryStatistics settled = new LongSummaryStatistics();
        boolean tried = false;
        for (int index = 0; index < open.size(); index++) {
            long before = remainingNanos.getAsLong();
            // However wary, it allows twice what its answers took, but leaves half of the time to the cases behind.
            long ample = Math.min(Math.max(generous, (long) (2 * settled.getAverage())), before / 2);
            if (offer(open.get(index), Math.max(ample, before / (open.size() - index)))) {
                tried = true;
                if (open.get(index).isOpen()) {
                    generous /= WARINESS;
                } else {
                    settled.accept(before - remainingNanos.getAsLong());
                }
            }
        }
        return tried;
    }

    /** Tries the case, unless it has already failed with about as much time. */
    private boolean offer(Contender next, long slice) {
        long nanos = Math.min(slice, remainingNanos.getAsLong());
        boolean worthwhile = next.isOpen() && nanos > next.nanosTried() + next.nanosTried() / 4;
        if (worthwhile) {
            next.tryFor(nanos);
        }
        return worthwhile;
    }
}
