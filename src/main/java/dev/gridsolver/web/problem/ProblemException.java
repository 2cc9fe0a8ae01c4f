package dev.gridsolver.web.problem;

import dev.gridsolver.budget.LimitReachedException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ends a request with a problem that is already put into words. */
public final class ProblemException extends RuntimeException {

    private final Problem problem;

    public ProblemException(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    Problem problem() {
        return problem;
    }

    /** Runs a solve. If a limit ends it, the problem names what can answer instead. */
    public static <T> T suggesting(String alternative, Supplier<T> solve) {
        try {
            return solve.get();
        } catch (LimitReachedException limit) {
            throw new ProblemException(Problem.of(limit).or(alternative));
        }
    }

    /** Refuses an answer that is not proven, unless the request accepts one. */
    public static void requireProven(@Nullable LimitReachedException stoppedBy, @Nullable Boolean acceptBestFound) {
        if (stoppedBy != null && !Boolean.TRUE.equals(acceptBestFound)) {
            throw new ProblemException(Problem.of(stoppedBy).or("set acceptBestFound for the best answer so far"));
        }
    }
}
