package dev.gridsolver.http.internal;

import dev.gridsolver.http.problem.Problem;
import dev.gridsolver.http.problem.ProblemException;
import dev.gridsolver.search.LimitReachedException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds the answer of a search that a limit may have stopped. The limit passes through the runner, and so into the metrics,
 * even when the caller accepts the unproven answer.
 */
public final class BestEffort<T> {
    public static final String ACCEPT =
            "When a limit ends the search: true gives 200 with `optimal: false`; false, the default, gives 422";

    private @Nullable T unproven;

    /** For the end of the solve: gives its answer, unless a limit stopped it. */
    public T proven(T answer, @Nullable LimitReachedException stoppedBy) {
        if (stoppedBy != null) {
            unproven = answer;
            throw stoppedBy;
        }
        return answer;
    }

    public T run(@Nullable Boolean acceptBestFound, Supplier<T> solve) {
        try {
            return solve.get();
        } catch (LimitReachedException limit) {
            if (unproven == null) {
                throw limit;
            } else if (!Boolean.TRUE.equals(acceptBestFound)) {
                throw new ProblemException(Problem.of(limit).or("set acceptBestFound for the best answer so far"));
            }
            return unproven;
        }
    }

    /** For a solve with no best so far: if a limit ends it, the problem names what can answer instead. */
    public static <T> T suggesting(String alternative, Supplier<T> solve) {
        try {
            return solve.get();
        } catch (LimitReachedException limit) {
            throw new ProblemException(Problem.of(limit).or(alternative));
        }
    }
}
