package dev.gridsolver.search;

/** Follows a solve from the solving thread. It cancels the solve by throwing. */
@FunctionalInterface
public interface Watcher {

    Watcher NONE = progress -> {};

    /** Called a few times a second while the solve runs, and once when it ends. */
    void report(Progress progress);

    /** The same, for a solve whose best value may pass an int, or goes by a name that depends on the request. */
    default void report(Progress progress, String measure, long best) {
        report(progress);
    }

    /** When the solve was asked for, by {@link System#nanoTime}. Its time limit runs from then. */
    default long askedAt() {
        return System.nanoTime();
    }
}
