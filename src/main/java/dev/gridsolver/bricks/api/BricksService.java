package dev.gridsolver.bricks.api;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Solution;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.capacity.SolveRunner;
import dev.gridsolver.http.problem.BestFound;
import dev.gridsolver.http.problem.UnprovenException;
import dev.gridsolver.http.reply.LazyList;
import dev.gridsolver.http.reply.Reply;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import dev.gridsolver.settings.Limits;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Takes valid requests to the bricks core. */
@Service
class BricksService {

    static final String PUZZLE = "bricks";

    private final SolveRunner runner;
    private final Limits limits;

    BricksService(SolveRunner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
    }

    Reply<SolveResponse> solve(SolveRequest request) {
        Wall wall = Wall.of(request.grid());
        return Reply.of(watcher -> {
            try {
                return runner.run(
                        PUZZLE, request.timeLimitMs(), watcher, budget -> prove(wall, request.marbles(), budget, 0));
            } catch (UnprovenException unproven) {
                if (!Boolean.TRUE.equals(request.acceptBestFound())) {
                    throw unproven;
                }
                BestFound best = unproven.bestFound();
                return new SolveResponse(
                        best.remainingBricks(), wall.bricks(), best.drops(), false, unproven.elapsedMs());
            }
        });
    }

    /** The proven optimum, or an {@link UnprovenException}. Its time counts from {@code sinceMs} of the budget's. */
    static SolveResponse prove(Wall wall, int marbles, Budget budget, long sinceMs) {
        Solution solution = BrickSolver.solve(wall, marbles, budget);
        long elapsedMs = budget.elapsedMs() - sinceMs;
        LimitReachedException limit = solution.stoppedBy();
        if (limit != null) {
            throw new UnprovenException(limit, new BestFound(solution.remainingBricks(), solution.drops()), elapsedMs);
        }
        return new SolveResponse(
                solution.remainingBricks(), solution.initialBricks(), solution.drops(), true, elapsedMs);
    }

    Reply<ReplayResponse> replay(ReplayRequest request) {
        Wall start = Wall.of(request.grid());
        int cells = start.width() * start.height();
        requirePlayable(request.drops(), start.width(), cells);
        return Reply.of(watcher -> play(start, request.drops()))
                .drawnBy((replay, svg) -> ReplayPicture.draw(request.grid(), replay, svg))
                .holding((request.drops().size() + 64L) * cells);
    }

    private static ReplayResponse play(Wall start, List<Integer> columns) {
        List<Wall.Drop> drops = new ArrayList<>();
        Wall wall = start;
        for (int column : columns) {
            Wall.Drop drop = wall.drop(column);
            drops.add(drop);
            wall = drop.after();
        }
        return new ReplayResponse(start.bricks(), wall.bricks(), LazyList.mapped(drops, ReplayResponse.Step::of));
    }

    private void requirePlayable(List<Integer> drops, int width, int cells) {
        List<Fault> faults = new ArrayList<>();
        long replayCells = (long) drops.size() * cells;
        if (replayCells > limits.maxReplayCells()) {
            faults.add(new Fault(
                    "/drops",
                    Words.counted(drops.size(), "drop") + " times " + Words.counted(cells, "cell") + " is "
                            + replayCells + ", but the limit is " + limits.maxReplayCells()));
        }
        for (int index = 0; index < drops.size(); index++) {
            if (drops.get(index) < 0 || drops.get(index) >= width) {
                faults.add(
                        new Fault("/drops/" + index, "the column " + Words.outOfRange(drops.get(index), 0, width - 1)));
            }
        }
        if (!faults.isEmpty()) {
            throw InvalidInputException.of(faults);
        }
    }
}
