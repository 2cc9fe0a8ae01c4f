package dev.gridsolver.web.admission;

import dev.gridsolver.budget.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.TimeUnit;
import tools.jackson.core.JacksonException;

/** Whoever waits for a solve. Its methods are called from the request's thread, and cancel the solve by throwing. */
public interface Requester {
    /** When the request had arrived whole, by {@link System#nanoTime}. Time limits run from then. */
    long askedAt();

    /** The part of the time limit that the reply needs after the solve, in nanoseconds. */
    long timeToReply();

    /** Throws if the caller has hung up. */
    void requirePresent();

    /** Called a few times a second while a long solve runs, and once when any solve ends. */
    void report(Progress progress);

    default long elapsedMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - askedAt());
    }

    /** Requests do no input or output other than with their caller. Writers wrap its failure in exceptions of their own. */
    static boolean hasLeft(Exception failure) {
        boolean wrapped = failure instanceof JacksonException || failure instanceof UncheckedIOException;
        return (wrapped ? failure.getCause() : failure) instanceof IOException;
    }
}
