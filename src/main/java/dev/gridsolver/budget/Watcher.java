package dev.gridsolver.budget;

/** Follows a solve, from the solve's own thread. It cancels the solve by throwing. */
@FunctionalInterface
public interface Watcher {
    Watcher NONE = progress -> {};

    /** Called a few times a second, once the solve has left its first allowance. */
    void report(Progress progress);
}
