package dev.gridsolver.web.bricks;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Solution;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.judge.BricksFormat;
import dev.gridsolver.judge.BricksFormat.Case;
import dev.gridsolver.judge.JudgeFormat;
import dev.gridsolver.judge.cases.BricksCaseGenerator;
import dev.gridsolver.judge.cases.CaseGenerator;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.admission.Job;
import dev.gridsolver.web.bricks.BricksRequest.SolveRequest;
import dev.gridsolver.web.bricks.BricksResponse.SolveResponse;
import dev.gridsolver.web.judge.Judge;
import org.springframework.stereotype.Component;

/** Serves the cases of SWEA 5656. */
@Component
final class BricksJudge implements Judge<Case, SolveRequest, SolveResponse> {
    private final BricksFormat format;

    BricksJudge(Limits limits) {
        format = new BricksFormat(limits.maxWallSide(), limits.maxMarbles());
    }

    @Override
    public String name() {
        return BricksService.PUZZLE;
    }

    @Override
    public JudgeFormat<Case> format() {
        return format;
    }

    @Override
    public CaseGenerator<Case> generator() {
        return new BricksCaseGenerator();
    }

    @Override
    public SolveRequest request(Case puzzle) {
        return new SolveRequest(puzzle.marbles(), puzzle.wall().grid(), null, null, null, null);
    }

    @Override
    public Job.Size size(Case puzzle) {
        return BricksService.size(puzzle.wall(), puzzle.marbles());
    }

    @Override
    public SolveResponse solve(Case puzzle, Budget budget) {
        long startMs = budget.elapsedMs();
        Solution best = BrickSolver.solve(puzzle.wall(), puzzle.marbles(), budget);
        LimitReachedException limit = BricksService.limitOf(best);
        if (limit != null) {
            throw limit;
        }
        return BricksService.response(best, budget.elapsedMs() - startMs);
    }

    @Override
    public String answer(SolveResponse result) {
        return Integer.toString(result.remainingBricks());
    }
}
