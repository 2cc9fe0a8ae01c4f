package dev.gridsolver.batch;

import dev.gridsolver.batch.internal.TestFile;
import dev.gridsolver.batch.internal.TestSource;
import dev.gridsolver.capacity.Job;
import dev.gridsolver.capacity.SolveRunner;
import dev.gridsolver.capacity.Traffic;
import dev.gridsolver.capacity.internal.Arrival;
import dev.gridsolver.http.problem.Problem;
import dev.gridsolver.http.problem.ProblemException;
import dev.gridsolver.http.reply.LazyList;
import dev.gridsolver.http.reply.Reply;
import dev.gridsolver.judge.JudgeCase;
import dev.gridsolver.judge.JudgeReader;
import dev.gridsolver.judge.JudgeText;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import dev.gridsolver.settings.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Answers judge texts. A text is read whole before any case is solved, so a mistake in it costs no solving. */
@Service
public class JudgeService {

    private static final long BYTES_PER_CASE = 512;
    private static final int MOST_TEST_CASES = 1000;
    private static final long MAX_SEED = (1L << 53) - 1;
    private static final int SHORTEST_CASE = "1 1\n#\n".length();

    /** Reading a longer text may alone outlast a first allowance. */
    private static final int LARGE_TEXT_BYTES = 64 << 10;

    private static final int WORK_PER_CHARACTER = 4;

    private final SolveRunner runner;
    private final Limits limits;
    private final Traffic traffic;

    /** Leaves the runner as the limit that it is, to be counted so, and keeps the case's place for the reply. */
    private static final class CaseTooHard extends LimitReachedException {
        private final Problem problem;

        CaseTooHard(LimitReachedException limit, Problem problem) {
            super(limit.kind(), problem.detail());
            this.problem = problem;
        }
    }

    JudgeService(SolveRunner runner, Limits limits, Traffic traffic) {
        this.runner = runner;
        this.limits = limits;
        this.traffic = traffic;
    }

    /** The judge's own output. One case that is too hard fails the request. */
    public <P, Q, R> Reply<String> answer(Judge<P, Q, R> judge, JudgeUpload upload) {
        Reply<String> output = solving(
                judge,
                new JudgeUpload(upload.text(), upload.timeLimitMs(), true),
                (text, budget) -> output(judge, text.cases(), budget));
        return Reply.of(watcher -> {
                    try {
                        return output.work().apply(watcher);
                    } catch (CaseTooHard hard) {
                        throw new ProblemException(hard.problem);
                    }
                })
                .holding(output.bytes());
    }

    /** Every case with its own result or problem. */
    public <P, Q, R> Reply<Report<Q, R>> report(Judge<P, Q, R> judge, JudgeUpload upload) {
        if (upload.solve()) {
            return solving(
                    judge,
                    upload,
                    (text, budget) -> report(judge, upload, text, solveEach(judge, text.cases(), budget)));
        }
        JudgeText<P> text =
                traffic.parse(upload.length(), Arrival.moment(), () -> read(judge, upload, characters -> {}));
        return Reply.of(watcher -> report(
                        judge, upload, text, LazyList.mapped(text.cases(), read -> CaseOnTrial.unsolved(judge, read))))
                .holding(text.cases().size() * BYTES_PER_CASE);
    }

    /** An input file that shows up wrong programs. */
    public <P> Reply<String> tests(TestSource<P> source, HttpServletRequest request) {
        long seed = Objects.requireNonNullElse(Query.number(request, "seed", 0, MAX_SEED), 1L);
        int cases = Objects.requireNonNullElse(
                        Query.number(request, "cases", 1, MOST_TEST_CASES), (long) source.usualCases())
                .intValue();
        return Reply.of(watcher ->
                        runner.run(source.name(), null, watcher, budget -> TestFile.of(source, seed, cases, budget)))
                .holding(2 * BYTES_PER_CASE * cases);
    }

    private <P> JudgeText<P> read(Judge<P, ?, ?> judge, JudgeUpload upload, IntConsumer afterLine) {
        return JudgeReader.read(
                upload.text(), upload.output(), judge, judge::prefix, limits.maxJudgeCases(), afterLine);
    }

    /** A short text is read at once. A large one is read on a slot, under its time limit. */
    private <P, T> Reply<T> solving(
            Judge<P, ?, ?> judge, JudgeUpload upload, BiFunction<JudgeText<P>, Budget, T> solve) {
        if (upload.length() > LARGE_TEXT_BYTES) {
            Job job = new Job(judge.name(), Job.Size.LARGE, upload.timeLimitMs());
            Function<Budget, JudgeText<P>> read =
                    budget -> read(judge, upload, characters -> budget.spend((long) characters * WORK_PER_CHARACTER));
            return Reply.of(watcher -> runner.run(job, watcher, read, solve))
                    .holding(Math.min(limits.maxJudgeCases(), upload.text().length / SHORTEST_CASE) * BYTES_PER_CASE);
        }
        JudgeText<P> text = read(judge, upload, characters -> {});
        Job.Size largest = text.cases().stream()
                .map(read -> judge.size(read.puzzle()))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Job job = new Job(judge.name(), largest, upload.timeLimitMs());
        return Reply.of(watcher -> runner.run(job, watcher, budget -> solve.apply(text, budget)))
                .holding(text.cases().size() * BYTES_PER_CASE);
    }

    private static <P, Q, R> List<Report.Case<Q, R>> solveEach(
            Judge<P, Q, R> judge, List<JudgeCase<P>> cases, Budget budget) {
        List<CaseOnTrial<P, Q, R>> trials = cases.stream()
                .map(read -> new CaseOnTrial<>(judge, read, budget))
                .toList();
        TimeSharing.share(trials, budget::remainingNanos);
        return LazyList.mapped(trials, trial -> trial.reported(cases.size()));
    }

    private static <P, Q, R> Report<Q, R> report(
            Judge<P, Q, R> judge, JudgeUpload upload, JudgeText<P> text, List<Report.Case<Q, R>> answered) {
        if (!upload.summary()) {
            return new Report<>(answered);
        }
        List<JudgeCase<P>> wrong = text.cases().stream()
                .filter(read ->
                        Boolean.FALSE.equals(answered.get(read.number() - 1).matches()))
                .toList();
        Stream<String> breach = text.cases().stream()
                .flatMap(read -> Stream.ofNullable(judge.breach(read.puzzle()))
                        .map(words -> "case " + read.number() + " " + words))
                .limit(1);
        return new Report<>(
                answered,
                new Report.Summary(
                        wrong.size(),
                        wrong.stream()
                                .min(Comparator.comparingInt(read -> judge.cellsInPlay(read.puzzle())))
                                .map(JudgeCase::number)
                                .orElse(null),
                        Stream.concat(
                                        Stream.ofNullable(text.misprint())
                                                .map(detail -> new Report.Warning("format", detail)),
                                        breach.map(detail -> new Report.Warning("constraints", detail)))
                                .toList()));
    }

    private static <P, Q, R> String output(Judge<P, Q, R> judge, List<JudgeCase<P>> cases, Budget budget) {
        StringBuilder lines = new StringBuilder();
        for (JudgeCase<P> next : cases) {
            try {
                String answer = judge.answer(CaseOnTrial.solve(judge, next, budget));
                lines.append(judge.prefix(next.number())).append(answer).append('\n');
            } catch (LimitReachedException limit) {
                throw new CaseTooHard(limit, Problem.of(limit).inCase(next.number(), next.line()));
            }
        }
        return lines.toString();
    }
}
