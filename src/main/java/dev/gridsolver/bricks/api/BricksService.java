package dev.gridsolver.bricks.api;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Clearing;
import dev.gridsolver.bricks.Solution;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.capacity.Job;
import dev.gridsolver.capacity.SolveRunner;
import dev.gridsolver.http.internal.BestEffort;
import dev.gridsolver.http.problem.BestFound;
import dev.gridsolver.http.problem.UnprovenException;
import dev.gridsolver.http.reply.LazyList;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import dev.gridsolver.search.Watcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Service;

/** Takes valid requests to the bricks core. */
@Service
class BricksService {

    static final String PUZZLE = "bricks";

    /** Cells times marbles. Past this, the first line of drops alone can outlast a first allowance. */
    private static final int LARGE_LINE = 100_000;

    private final SolveRunner runner;

    BricksService(SolveRunner runner) {
        this.runner = runner;
        runner.register(PUZZLE);
    }

    SolveResponse solve(SolveRequest request, Watcher watcher) {
        Wall wall = Wall.of(request.grid());
        Job job = new Job(PUZZLE, size(wall, request.marbles()), request.timeLimitMs());
        BestEffort<SolveResponse> effort = new BestEffort<>();
        return effort.run(
                request.acceptBestFound(),
                () -> runner.run(job, watcher, budget -> solve(wall, request.marbles(), effort, budget, 0)));
    }

    MovesResponse moves(MovesRequest request, Watcher watcher) {
        Wall wall = Wall.of(request.grid());
        // Every column's search together may be more than a judge's case.
        Job.Size size = size(wall, request.marbles()) == Job.Size.LARGE ? Job.Size.LARGE : Job.Size.UNKNOWN;
        return BestEffort.suggesting(
                "ask solve with acceptBestFound, for one good first drop",
                () -> runner.run(new Job(PUZZLE, size, request.timeLimitMs()), watcher, budget -> {
                    List<MovesResponse.Move> moves = BrickSolver.moves(wall, request.marbles(), budget).stream()
                            .map(line ->
                                    new MovesResponse.Move(line.drops().get(0), line.remainingBricks(), line.drops()))
                            .toList();
                    return new MovesResponse(moves, wall.bricks(), budget.elapsedMs());
                }));
    }

    ClearResponse clear(ClearRequest request, Watcher watcher) {
        Wall wall = Wall.of(request.grid());
        // The first line of drops may be as long as the wall has bricks.
        Job job = new Job(PUZZLE, size(wall, wall.bricks()), request.timeLimitMs());
        BestEffort<ClearResponse> effort = new BestEffort<>();
        return effort.run(
                request.acceptBestFound(),
                () -> runner.run(job, watcher, budget -> {
                    Clearing par = BrickSolver.clear(wall, Objects.requireNonNullElse(request.leave(), 0), budget);
                    return effort.proven(
                            new ClearResponse(
                                    par.marbles(),
                                    par.drops(),
                                    par.remainingBricks(),
                                    par.initialBricks(),
                                    par.lowerBound(),
                                    par.optimal(),
                                    budget.elapsedMs()),
                            par.stoppedBy());
                }));
    }

    static Job.Size size(Wall wall, int marbles) {
        if (wall.width() <= BricksTests.MOST_COLUMNS
                && wall.height() <= BricksTests.MOST_ROWS
                && marbles <= BricksTests.MOST_MARBLES) {
            return Job.Size.JUDGE;
        }
        return (long) wall.width() * wall.height() * marbles > LARGE_LINE ? Job.Size.LARGE : Job.Size.UNKNOWN;
    }

    /** Its time counts from {@code sinceMs} of the budget's. A limit leaves it as an {@link UnprovenException}, for the problem's {@code bestFound}. */
    static SolveResponse solve(Wall wall, int marbles, BestEffort<SolveResponse> effort, Budget budget, long sinceMs) {
        Solution best = BrickSolver.solve(wall, marbles, budget);
        long elapsedMs = budget.elapsedMs() - sinceMs;
        LimitReachedException limit = best.stoppedBy();
        return effort.proven(
                new SolveResponse(
                        best.remainingBricks(), best.initialBricks(), best.drops(), best.optimal(), elapsedMs),
                limit == null
                        ? null
                        : new UnprovenException(limit, new BestFound(best.remainingBricks(), best.drops()), elapsedMs));
    }

    ReplayResponse replay(ReplayRequest request) {
        Wall start = Wall.of(request.grid());
        List<Wall.Drop> drops = new ArrayList<>();
        Wall wall = start;
        for (int column : request.drops()) {
            Wall.Drop drop = wall.drop(column);
            drops.add(drop);
            wall = drop.after();
        }
        return new ReplayResponse(start.bricks(), wall.bricks(), LazyList.mapped(drops, ReplayResponse.Step::of));
    }
}
