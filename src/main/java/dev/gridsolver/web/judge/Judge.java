package dev.gridsolver.web.judge;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.judge.JudgeFormat;
import dev.gridsolver.judge.cases.CaseGenerator;
import dev.gridsolver.web.admission.Job;

/**
 * One online judge's puzzle, as the routes serve it.
 *
 * @param <P> a case, as it is kept while others are solved
 * @param <Q> the JSON request that asks the same
 * @param <R> the JSON response to that request
 */
public interface Judge<P, Q, R> {
    /** The puzzle's name in the metrics. */
    String name();

    JudgeFormat<P> format();

    CaseGenerator<P> generator();

    Q request(P puzzle);

    Job.Size size(P puzzle);

    /** The exact result, or a {@link LimitReachedException}. */
    R solve(P puzzle, Budget budget);

    /** The number that the judge asks for. */
    String answer(R result);
}
