package dev.gridsolver.web.problem;

import dev.gridsolver.budget.LimitReachedException;

/** A limit ended a search for drops, which had an answer but no proof of it. */
public final class UnprovenException extends LimitReachedException {
    private final BestFound bestFound;

    public UnprovenException(LimitReachedException limit, BestFound bestFound) {
        super(limit.kind(), String.valueOf(limit.getMessage()));
        this.bestFound = bestFound;
    }

    public BestFound bestFound() {
        return bestFound;
    }
}
