package dev.gridsolver.http.problem;

import dev.gridsolver.search.LimitReachedException;

/** A limit ended a search that had an answer, but no proof of it. */
public final class UnprovenException extends LimitReachedException {

    private final BestFound bestFound;
    private final long elapsedMs;

    public UnprovenException(LimitReachedException limit, BestFound bestFound, long elapsedMs) {
        super(limit.kind(), String.valueOf(limit.getMessage()));
        this.bestFound = bestFound;
        this.elapsedMs = elapsedMs;
    }

    public BestFound bestFound() {
        return bestFound;
    }

    public long elapsedMs() {
        return elapsedMs;
    }
}
