package dev.gridsolver.web.judge;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.judge.JudgeCase;
import dev.gridsolver.judge.TimeSharing;
import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.UnprovenException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One case of a report, and how far solving it has come. */
final class CaseOnTrial<P, Q, R> implements TimeSharing.Contender {

    /** Setting a search up costs this much, however small the case. */
    private static final long WORK_PER_CASE = 200;

    private final Judge<P, Q, R> judge;
    private final JudgeCase<P> read;

    private final Budget budget;
    private @Nullable R result;
    private @Nullable LimitReachedException limit;
    private long nanosTried;

    CaseOnTrial(Judge<P, Q, R> judge, JudgeCase<P> read, Budget budget) {
        this.judge = judge;
        this.read = read;
        this.budget = budget;
    }

    static <P, R> R solve(Judge<P, ?, R> judge, JudgeCase<P> read, Budget budget) {
        budget.spend(WORK_PER_CASE);
        return budget.scoped(() -> judge.solve(read.puzzle(), budget));
    }

    @Override
    public void tryFor(long nanos) {
        nanosTried = nanos;
        try {
            result = budget.within(nanos, () -> solve(judge, read, budget));
        } catch (LimitReachedException reached) {
            // A try that ended before it began must not displace the best drops of an earlier one.
            if (reached instanceof UnprovenException || !(limit instanceof UnprovenException)) {
                limit = reached;
            }
        }
    }

    @Override
    public boolean isOpen() {
        return result == null && (limit == null || limit.kind() == LimitReachedException.Kind.TIME);
    }

    @Override
    public long nanosTried() {
        return nanosTried;
    }

    /** The right answer, if the case has been solved. */
    @Nullable
    String answer() {
        return result == null ? null : judge.answer(result);
    }

    Report.Case<Q, R> reported(int cases) {

        Problem problem = result == null ? Problem.of(cause(cases)).inCase(read.number(), read.line()) : null;

        return new Report.Case<>(
                read.number(), judge.request(read.puzzle()), result, problem, pasted(read), read.matches(answer()));
    }

    /** The case as it was read, with no try at it. */
    static <P, Q, R> Report.Case<Q, R> unsolved(Judge<P, Q, R> judge, JudgeCase<P> read) {
        return new Report.Case<>(read.number(), judge.request(read.puzzle()), null, null, pasted(read), null);
    }

    private static @Nullable String pasted(JudgeCase<?> read) {
        return "".equals(read.expected()) ? null : read.expected();
    }

    /** The limit's own words would blame this case for all of the time. */
    private LimitReachedException cause(int cases) {
        if (limit != null && (cases == 1 || !isOpen())) {
            return limit;
        }
        String words = limit == null
                ? "the time limit ran out before this case had its share"
                : String.format(
                        Locale.ROOT,
                        "this case had only a share of the time limit, %.3f ms, as one of %d cases",
                        nanosTried / 1e6,
                        cases);
        LimitReachedException share = new LimitReachedException(LimitReachedException.Kind.TIME, words);
        return limit instanceof UnprovenException unproven ? new UnprovenException(share, unproven.bestFound()) : share;
    }
}
