package dev.gridsolver.batch;

import dev.gridsolver.capacity.Job;
import dev.gridsolver.judge.CaseFormat;
import dev.gridsolver.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * One online judge's puzzle: how its cases are written, solved and answered.
 *
 * @param <P> a case, as it is kept while others are solved
 * @param <Q> the JSON request that asks the same
 * @param <R> the JSON response to that request
 */
public interface Judge<P, Q, R> extends CaseFormat<P> {

    /** The puzzle's name in the metrics. */
    String name();

    Q request(P puzzle);

    default Job.Size size(P puzzle) {
        return Job.Size.UNKNOWN;
    }

    /** What makes a case small: its bricks or open cells. */
    default int cellsInPlay(P puzzle) {
        return 0;
    }

    /** How a case lies outside what the judge promises, in words that go on from its number; or null. */
    default @Nullable String breach(P puzzle) {
        return null;
    }

    /** The exact result, or a {@link dev.gridsolver.search.LimitReachedException}. */
    R solve(P puzzle, Budget budget);

    /** The number that the judge asks for. */
    String answer(R result);

    /** What the judge's output has before the answer to this case. */
    String prefix(int caseNumber);
}
