package dev.gridsolver.web.bricks;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Clearing;
import dev.gridsolver.bricks.Solution;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.judge.BricksFormat;
import dev.gridsolver.web.admission.Job;
import dev.gridsolver.web.admission.Requester;
import dev.gridsolver.web.admission.SolveRunner;
import dev.gridsolver.web.bricks.BricksRequest.ClearRequest;
import dev.gridsolver.web.bricks.BricksRequest.MovesRequest;
import dev.gridsolver.web.bricks.BricksRequest.ReplayRequest;
import dev.gridsolver.web.bricks.BricksRequest.SolveRequest;
import dev.gridsolver.web.bricks.BricksResponse.ClearResponse;
import dev.gridsolver.web.bricks.BricksResponse.MovesResponse;
import dev.gridsolver.web.bricks.BricksResponse.ReplayResponse;
import dev.gridsolver.web.bricks.BricksResponse.SolveResponse;
import dev.gridsolver.web.problem.BestFound;
import dev.gridsolver.web.problem.ProblemException;
import dev.gridsolver.web.problem.UnprovenException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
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

    SolveResponse solve(SolveRequest request, Requester requester) {
        Wall wall = Wall.of(request.grid());
        Job job = new Job(PUZZLE, size(wall, request.marbles()), request.timeLimitMs());
        Solution best = runner.run(job, requester, budget -> BrickSolver.solve(wall, request.marbles(), budget));
        ProblemException.requireProven(limitOf(best), request.acceptBestFound());
        return response(best, requester.elapsedMs());
    }

    MovesResponse moves(MovesRequest request, Requester requester) {
        Wall wall = Wall.of(request.grid());
        // Every column's search together may be more than a judge's case.
        Job.Size size = size(wall, request.marbles()) == Job.Size.LARGE ? Job.Size.LARGE : Job.Size.UNKNOWN;
        Job job = new Job(PUZZLE, size, request.timeLimitMs());
        List<Solution> lines = ProblemException.suggesting(
                "ask solve with acceptBestFound, for one good first drop",
                () -> runner.run(job, requester, budget -> BrickSolver.moves(wall, request.marbles(), budget)));
        List<MovesResponse.Move> moves = lines.stream()
                .map(line -> new MovesResponse.Move(line.drops().get(0), line.remainingBricks(), line.drops()))
                .toList();
        return new MovesResponse(moves, wall.bricks(), requester.elapsedMs());
    }

    ClearResponse clear(ClearRequest request, Requester requester) {
        Wall wall = Wall.of(request.grid());
        // The first line of drops may be as long as the wall has bricks.
        Job job = new Job(PUZZLE, size(wall, wall.bricks()), request.timeLimitMs());
        int leave = Objects.requireNonNullElse(request.leave(), 0);
        Clearing par = runner.run(job, requester, budget -> BrickSolver.clear(wall, leave, budget));
        ProblemException.requireProven(par.stoppedBy(), request.acceptBestFound());
        return new ClearResponse(
                par.marbles(),
                par.drops(),
                par.remainingBricks(),
                par.initialBricks(),
                par.lowerBound(),
                par.optimal(),
                requester.elapsedMs());
    }

    static Job.Size size(Wall wall, int marbles) {
        if (wall.width() <= BricksFormat.MOST_COLUMNS
                && wall.height() <= BricksFormat.MOST_ROWS
                && marbles <= BricksFormat.MOST_MARBLES) {
            return Job.Size.JUDGE;
        }
        return (long) wall.width() * wall.height() * marbles > LARGE_LINE ? Job.Size.LARGE : Job.Size.UNKNOWN;
    }

    /** The limit that stopped a search, with its drops for the problem's {@code bestFound}. */
    static @Nullable LimitReachedException limitOf(Solution best) {
        LimitReachedException limit = best.stoppedBy();
        return limit == null ? null : new UnprovenException(limit, new BestFound(best.remainingBricks(), best.drops()));
    }

    static SolveResponse response(Solution best, long elapsedMs) {
        return new SolveResponse(best.remainingBricks(), best.initialBricks(), best.drops(), best.optimal(), elapsedMs);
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
