package dev.gridsolver.search;

/** Follows a solve from the solving thread. It cancels the solve by throwing. */
@FunctionalInterface
public interface Watcher {

    Watcher NONE = progress -> {};

    /** Called a few times a second while the solve runs, and once when it ends. */
    void report(Progress progress);
}
