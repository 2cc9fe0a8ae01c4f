package dev.gridsolver.tiling;

import dev.gridsolver.budget.BestEffort;
import dev.gridsolver.budget.LimitReachedException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search has come to: tilings, or the reason why there is none.
 *
 * @param <T> the form of a tiling
 * @param tilings different ones, the best first; empty if and only if there is a {@code reason}
 * @param total the value or the cost of the first
 * @param bound it is proven that no tiling is better than this
 * @param stoppedBy the limit that came before {@code total} met {@code bound}
 */
public record Answer<T>(
        List<T> tilings,
        @Nullable Reason reason,
        long total,
        long bound,
        @Override @Nullable LimitReachedException stoppedBy)
        implements BestEffort {
    public static <T> Answer<T> none(Reason reason) {
        return new Answer<>(List.of(), reason, 0, 0, null);
    }

    /** Tilings that are all as good as each other. */
    public static <T> Answer<T> of(List<T> tilings) {
        return new Answer<>(tilings, null, 0, 0, null);
    }

    /** The first tiling, if there is one. */
    public @Nullable T tiling() {
        return tilings.isEmpty() ? null : tilings.get(0);
    }
}
