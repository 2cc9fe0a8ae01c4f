package dev.gridsolver.web.judge;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.judge.JudgeCase;
import dev.gridsolver.judge.JudgeReader;
import dev.gridsolver.judge.JudgeText;
import dev.gridsolver.judge.TimeSharing;
import dev.gridsolver.judge.Verdict;
import dev.gridsolver.judge.cases.TestFile;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.admission.Arrival;
import dev.gridsolver.web.admission.Job;
import dev.gridsolver.web.admission.SolveRunner;
import dev.gridsolver.web.admission.Traffic;
import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.ProblemException;
import dev.gridsolver.web.reply.Reply;
import dev.gridsolver.web.request.Faults;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Answers judge texts. A text is read whole before any case is solved, so a mistake in it costs no solving. */
@Service
public class JudgeService {

    private static final long BYTES_PER_CASE = 512;
    private static final int MOST_TEST_CASES = 1000;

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
    public <P, Q, R> Reply<String> answer(Judge<P, Q, R> judge, JudgeUpload upload, JudgeQuery.Timed query) {
        if (upload.output() != null) {
            throw InvalidInputException.at("/output", "is a part that only judge/report and judge/check take");
        }
        Reply<String> output = solving(
                judge, upload, query.timeLimitMs(), false, (text, budget) -> output(judge, text.cases(), budget));
        return Reply.of(requester -> {
                    try {
                        return output.work().apply(requester);
                    } catch (CaseTooHard hard) {
                        throw new ProblemException(hard.problem);
                    }
                })
                .holding(output.bytes());
    }

    /** Every case with its own result or problem. */
    public <P, Q, R> Reply<Report<Q, R>> report(Judge<P, Q, R> judge, JudgeUpload upload, JudgeQuery.Reported query) {
        boolean summarises = Boolean.TRUE.equals(query.summary());
        if (Boolean.FALSE.equals(query.solve())) {
            timeLimit(query.timeLimitMs());
            JudgeText<P> text = traffic.parse(
                    upload.length(), Arrival.moment(), () -> read(judge, upload, false, characters -> {}));
            return Reply.of(requester -> new Report<>(
                            LazyList.mapped(text.cases(), read -> CaseOnTrial.unsolved(judge, read)),
                            summarises ? summary(new Verdict<>(judge.format(), text, number -> null)) : null))
                    .holding(text.cases().size() * BYTES_PER_CASE);
        }
        return solving(judge, upload, query.timeLimitMs(), summarises, (text, budget) -> {
            List<CaseOnTrial<P, Q, R>> trials = solveEach(judge, text, budget);
            return new Report<>(
                    LazyList.mapped(trials, trial -> trial.reported(trials.size())),
                    summarises
                            ? summary(new Verdict<>(
                                    judge.format(),
                                    text,
                                    number -> trials.get(number - 1).answer()))
                            : null);
        });
    }

    /** The verdict on a program's output, with the case to look at first. */
    public <P, Q, R> Reply<CheckResponse> check(Judge<P, Q, R> judge, JudgeUpload upload, JudgeQuery.Timed query) {
        return solving(judge, upload, query.timeLimitMs(), true, (text, budget) -> {
            List<CaseOnTrial<P, Q, R>> trials = solveEach(judge, text, budget);
            Verdict<P> verdict = new Verdict<>(
                    judge.format(), text, number -> trials.get(number - 1).answer());
            Optional<CheckResponse.WrongCase> smallest = verdict.smallestWrong()
                    .map(read -> new CheckResponse.WrongCase(
                            read.number(),
                            "1\n" + judge.format().text(read.puzzle()),
                            Objects.requireNonNull(read.expected()),
                            Objects.requireNonNull(trials.get(read.number() - 1).answer()),
                            read.number() > 1 ? CheckResponse.STATE_HINT : null));
            return new CheckResponse(trials.size(), verdict.wrong(), Report.Warning.of(verdict), smallest.orElse(null));
        });
    }

    /** An input file that shows up wrong programs. */
    public <P> Reply<String> tests(Judge<P, ?, ?> judge, JudgeQuery.Tests query) {
        Faults faults = new Faults();
        faults.checkRange("/seed", query.seed(), 0, Faults.MAX_SEED);
        faults.checkRange("/cases", query.cases(), 1, MOST_TEST_CASES);
        faults.throwIfAny();
        long seed = Objects.requireNonNullElse(query.seed(), 1L);
        int cases = query.cases() == null
                ? judge.generator().usualCases()
                : query.cases().intValue();
        Job job = new Job(judge.name(), Job.Size.UNKNOWN, null);
        return Reply.of(requester -> runner.run(
                        job, requester, budget -> TestFile.of(judge.format(), judge.generator(), seed, cases, budget)))
                .holding(2 * BYTES_PER_CASE * cases);
    }

    private @Nullable Integer timeLimit(@Nullable Long given) {
        Faults faults = new Faults();
        faults.checkRange("/timeLimitMs", given, 1, limits.maxTimeLimitMs());
        faults.throwIfAny();
        return given == null ? null : given.intValue();
    }

    private <P> JudgeText<P> read(
            Judge<P, ?, ?> judge, JudgeUpload upload, boolean needsAnswers, IntConsumer afterLine) {
        JudgeText<P> text =
                JudgeReader.read(upload.text(), upload.output(), judge.format(), limits.maxJudgeCases(), afterLine);
        if (needsAnswers && !text.hasAnswers()) {
            throw InvalidInputException.at(
                    "",
                    "there are no answers to give a verdict on: send the program's output as the part"
                            + " \"output\" (curl -F file=@input.txt -F output=@output.txt), or paste it below the cases");
        }
        return text;
    }

    /** A short text is read at once. A large one is read on a slot, under its time limit. */
    private <P, T> Reply<T> solving(
            Judge<P, ?, ?> judge,
            JudgeUpload upload,
            @Nullable Long timeLimitMs,
            boolean needsAnswers,
            BiFunction<JudgeText<P>, Budget, T> solve) {
        Integer timeLimit = timeLimit(timeLimitMs);
        if (upload.length() > LARGE_TEXT_BYTES) {
            Job job = new Job(judge.name(), Job.Size.LARGE, timeLimit);
            Function<Budget, JudgeText<P>> read = budget -> read(
                    judge, upload, needsAnswers, characters -> budget.spend((long) characters * WORK_PER_CHARACTER));
            return Reply.of(requester -> runner.run(job, requester, read, solve))
                    .holding(Math.min(limits.maxJudgeCases(), upload.text().length / SHORTEST_CASE) * BYTES_PER_CASE);
        }
        JudgeText<P> text = read(judge, upload, needsAnswers, characters -> {});
        Job.Size largest = text.cases().stream()
                .map(read -> judge.size(read.puzzle()))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Job job = new Job(judge.name(), largest, timeLimit);
        return Reply.of(requester -> runner.run(job, requester, budget -> solve.apply(text, budget)))
                .holding(text.cases().size() * BYTES_PER_CASE);
    }

    private static <P, Q, R> List<CaseOnTrial<P, Q, R>> solveEach(
            Judge<P, Q, R> judge, JudgeText<P> text, Budget budget) {
        List<CaseOnTrial<P, Q, R>> trials = text.cases().stream()
                .map(read -> new CaseOnTrial<>(judge, read, budget))
                .toList();
        TimeSharing.share(trials, budget::remainingNanos);
        return trials;
    }

    private static Report.Summary summary(Verdict<?> verdict) {
        return new Report.Summary(
                verdict.wrong(),
                verdict.smallestWrong().map(JudgeCase::number).orElse(null),
                Report.Warning.of(verdict));
    }

    private static <P, Q, R> String output(Judge<P, Q, R> judge, List<JudgeCase<P>> cases, Budget budget) {
        StringBuilder lines = new StringBuilder();
        for (JudgeCase<P> next : cases) {
            try {
                String answer = judge.answer(CaseOnTrial.solve(judge, next, budget));
                lines.append(judge.format().prefix(next.number()))
                        .append(answer)
                        .append('\n');
            } catch (LimitReachedException limit) {
                throw new CaseTooHard(limit, Problem.of(limit).inCase(next.number(), next.line()));
            }
        }
        return lines.toString();
    }
}
