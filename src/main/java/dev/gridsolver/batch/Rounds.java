package dev.gridsolver.batch;

import dev.gridsolver.search.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * Shares one time limit among cases so that hard ones cannot starve easy ones. A first round on a tenth of the time
 * settles the easy cases, wherever they stand. In later rounds each case still open gets an equal share of what is left.
 */
final class Rounds {

    private static final int FIRST_ROUND_DIVISOR = 10;

    private Rounds() {}

    /** Gives the attempts back, each with its result or its problem. */
    static <A extends Attempt<?, ?>> List<A> share(List<A> attempts, Budget budget) {
        List<Attempt<?, ?>> open = new ArrayList<>(attempts);
        if (open.size() > 1) {
            round(open, FIRST_ROUND_DIVISOR, budget);
        }
        boolean tried = true;
        while (tried) {
            tried = round(open, 1, budget);
        }
        open.forEach(Attempt::giveUp);
        return attempts;
    }

    private static boolean round(List<Attempt<?, ?>> open, int divisor, Budget budget) {
        boolean tried = false;
        for (int index = 0; index < open.size(); index++) {
            long sharers = divisor > 1 ? (long) open.size() * divisor : open.size() - index;
            tried |= open.get(index).tryFor(budget.remainingNanos() / sharers, budget);
        }
        open.removeIf(attempt -> !attempt.isOpen());
        return tried;
    }
}
