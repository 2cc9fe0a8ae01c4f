package dev.gridsolver.budget;

import org.jspecify.annotations.Nullable;

/** The answer of a search that has something to show even if a limit stops it. */
public interface BestEffort {
    /** The limit that came before the proof, or null if the answer is proven best. */
    @Nullable
    LimitReachedException stoppedBy();

    default boolean optimal() {
        return stoppedBy() == null;
    }
}
