package dev.gridsolver.batch;

import dev.gridsolver.http.problem.Problem;
import dev.gridsolver.http.problem.UnprovenException;
import dev.gridsolver.judge.JudgeCase;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One case of a report, and how far solving it has come. */
final class Attempt<P, R> {

    /** Setting a search up costs this much, however small the case. */
    private static final long WORK_PER_CASE = 200;

    private final Judge<P, ?, R> judge;
    private final JudgeCase<P> read;
    private @Nullable R result;
    private @Nullable LimitReachedException limit;
    private long nanosTried;

    Attempt(Judge<P, ?, R> judge, JudgeCase<P> read) {
        this.judge = judge;
        this.read = read;
    }

    static <P, R> R solve(Judge<P, ?, R> judge, JudgeCase<P> read, Budget budget) {
        budget.spend(WORK_PER_CASE);
        return budget.scoped(() -> judge.solve(read.puzzle(), budget));
    }

    /** Tries from the start, unless it has already failed with about as much time. Says whether it tried. */
    boolean tryFor(long nanos, Budget budget) {
        if (nanos <= nanosTried + nanosTried / 4) {
            return false;
        }
        nanosTried = nanos;
        try {
            result = budget.within(nanos, () -> solve(judge, read, budget));
            limit = null;
        } catch (LimitReachedException reached) {
            // A try that ended before it began must not displace the best drops of an earlier one.
            if (reached instanceof UnprovenException || !(limit instanceof UnprovenException)) {
                limit = reached;
            }
        }
        return true;
    }

    /** Whether more time could still bring a result. */
    boolean isOpen() {
        return result == null && (limit == null || limit.kind() == LimitReachedException.Kind.TIME);
    }

    void giveUp() {
        if (limit == null) {
            limit = new LimitReachedException(
                    LimitReachedException.Kind.TIME, "the time ran out before this case's turn");
        }
    }

    <Q> Report.Case<Q, R> reported(Function<P, Q> request) {
        Problem problem = limit == null ? null : Problem.of(limit).inCase(read.number(), read.line());
        String expected = read.expected();
        Boolean matches = (result == null || expected == null)
                ? null
                : judge.answer(result).equals(expected);
        return new Report.Case<>(read.number(), request.apply(read.puzzle()), result, problem, expected, matches);
    }
}
