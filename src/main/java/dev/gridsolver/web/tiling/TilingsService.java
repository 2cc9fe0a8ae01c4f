package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.BestEffort;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.judge.TilingsFormat;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Answer;
import dev.gridsolver.tiling.Goal;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Placement;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Selection;
import dev.gridsolver.tiling.Tiling;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.query.Coverage;
import dev.gridsolver.web.admission.Job;
import dev.gridsolver.web.admission.Requester;
import dev.gridsolver.web.admission.SolveRunner;
import dev.gridsolver.web.problem.ProblemException;
import dev.gridsolver.web.request.Faults;
import dev.gridsolver.web.tiling.TilingsRequest.CountRequest;
import dev.gridsolver.web.tiling.TilingsRequest.CoverageRequest;
import dev.gridsolver.web.tiling.TilingsRequest.FindRequest;
import dev.gridsolver.web.tiling.TilingsRequest.ForcedRequest;
import dev.gridsolver.web.tiling.TilingsRequest.ListRequest;
import dev.gridsolver.web.tiling.TilingsRequest.PackRequest;
import dev.gridsolver.web.tiling.TilingsRequest.SampleRequest;
import dev.gridsolver.web.tiling.TilingsResponse.CheapestResponse;
import dev.gridsolver.web.tiling.TilingsResponse.CountResponse;
import dev.gridsolver.web.tiling.TilingsResponse.CoverageResponse;
import dev.gridsolver.web.tiling.TilingsResponse.FindResponse;
import dev.gridsolver.web.tiling.TilingsResponse.ForcedResponse;
import dev.gridsolver.web.tiling.TilingsResponse.PackResponse;
import dev.gridsolver.web.tiling.TilingsResponse.ReasonView;
import dev.gridsolver.web.tiling.TilingsResponse.SelectionResponse;
import dev.gridsolver.web.tiling.TilingsResponse.TilingView;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes valid requests to the tiling core. */
@Service
class TilingsService {
    static final String PUZZLE = "tilings";

    private static final TilingSolver SOLVER = TilingSolver.USUAL;
    /** Past this, planning alone outlasts a first allowance. */
    private static final int LARGE_OPEN_CELLS = 10_000;

    private final SolveRunner runner;
    private final Limits limits;

    TilingsService(SolveRunner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
        runner.register(PUZZLE);
    }

    CountResponse count(CountRequest request, Requester requester) {
        String count = run(
                request,
                requester,
                "ask find whether there is a tiling at all",
                (puzzle, budget) -> Decimals.format(
                        Boolean.TRUE.equals(request.upToSymmetry())
                                ? SOLVER.countUpToSymmetry(
                                        puzzle, Boolean.TRUE.equals(request.swapMirrorImages()), budget)
                                : SOLVER.count(puzzle, budget),
                        budget));
        return new CountResponse(count, request.openCells(), requester.elapsedMs());
    }

    CoverageResponse coverage(CoverageRequest request, Requester requester) {
        return run(request, requester, (puzzle, budget) -> {
            Coverage coverage = SOLVER.coverage(puzzle, PuzzleReader.askedPiece(request, puzzle), budget);
            // Many cells have the same number, but the response has each one written out.
            coverage.covered().forEach(number -> budget.reserve(Long.BYTES + number.bitLength() / 3));
            Map<BigInteger, String> digits = new HashMap<>();
            List<String> cells = coverage.covered().stream()
                    .map(number -> digits.computeIfAbsent(number, same -> Decimals.format(same, budget)))
                    .toList();
            int width = puzzle.board().width();
            return new CoverageResponse(
                    Decimals.format(coverage.count(), budget),
                    new LazyList<>(puzzle.board().height(), row -> cells.subList(row * width, (row + 1) * width)),
                    budget.elapsedMs());
        });
    }

    SelectionResponse list(ListRequest request, Requester requester) {
        return run(request, requester, "ask find with a limit, which needs no count", (puzzle, budget) -> {
            BigInteger offset = Decimals.parse(request.offsetDigits(), budget);
            return response(SOLVER.list(puzzle, offset, request.tilings(), budget), null, budget);
        });
    }

    SelectionResponse sample(SampleRequest request, Requester requester) {
        long seed = Objects.requireNonNullElseGet(
                request.seed(), () -> ThreadLocalRandom.current().nextLong(Faults.MAX_SEED + 1));
        return run(
                request,
                requester,
                "ask find with a seed, for a tiling that is well mixed but not uniform",
                (puzzle, budget) -> response(SOLVER.sample(puzzle, seed, request.tilings(), budget), seed, budget));
    }

    FindResponse find(FindRequest request, Requester requester) {
        Answer<Tiling> found = run(
                request,
                requester,
                "ask pack with acceptBestFound, for as much as can be covered in time",
                (puzzle, budget) -> SOLVER.find(puzzle, request.seed(), request.tilings(), budget));
        return new FindResponse(
                found.reason() == null,
                TilingView.firstOf(found),
                request.limit() == null ? null : LazyList.mapped(found.tilings(), TilingView::of),
                ReasonView.of(found),
                requester.elapsedMs());
    }

    ForcedResponse forced(ForcedRequest request, Requester requester) {
        TilingSolver.Forced forced = run(request, requester, "ask find for the pieces of some tiling", SOLVER::forced);
        boolean found = forced.placements().reason() == null;
        return new ForcedResponse(
                found,
                TilingView.firstOf(forced.placements()),
                found ? forced.isUnique() : null,
                ReasonView.of(forced.placements()),
                requester.elapsedMs());
    }

    PackResponse pack(PackRequest request, Requester requester) {
        return optimize(request, Goal.MOST_VALUE, requester, (puzzle, most) -> {
            Tiling packing = most.tiling();
            return packing == null
                    ? new PackResponse(
                            false,
                            null,
                            ReasonView.of(most),
                            null,
                            request.openCells(),
                            null,
                            null,
                            null,
                            requester.elapsedMs(),
                            "")
                    : new PackResponse(
                            true,
                            TilingView.of(packing),
                            null,
                            packing.coveredCells(),
                            request.openCells(),
                            request.hasValues() ? most.total() : null,
                            most.bound(),
                            most.optimal(),
                            requester.elapsedMs(),
                            leftOut(puzzle, packing));
        });
    }

    CheapestResponse cheapest(PackRequest request, Requester requester) {
        return optimize(
                request,
                Goal.LEAST_COST,
                requester,
                (puzzle, least) -> least.reason() == null
                        ? new CheapestResponse(
                                true,
                                TilingView.firstOf(least),
                                null,
                                least.total(),
                                least.bound(),
                                least.optimal(),
                                requester.elapsedMs())
                        : new CheapestResponse(
                                false, null, ReasonView.of(least), null, null, null, requester.elapsedMs()));
    }

    static Job.Size size(int openCells, boolean isClassic) {
        if (isClassic && openCells <= TilingsFormat.MOST_OPEN_CELLS) {
            return Job.Size.JUDGE;
        }
        return openCells > LARGE_OPEN_CELLS ? Job.Size.LARGE : Job.Size.UNKNOWN;
    }

    private <T> T optimize(
            PackRequest request, Goal goal, Requester requester, BiFunction<Puzzle, Answer<Tiling>, T> respond) {
        record Solved(Puzzle puzzle, Answer<Tiling> best) implements BestEffort {
            @Override
            public @Nullable LimitReachedException stoppedBy() {
                return best.stoppedBy();
            }
        }
        Solved solved =
                run(request, requester, (puzzle, budget) -> new Solved(puzzle, SOLVER.optimize(puzzle, goal, budget)));
        ProblemException.requireProven(solved.stoppedBy(), request.acceptBestFound());
        return respond.apply(solved.puzzle(), solved.best());
    }

    /** A sentence on the copies that a packing has no room for, and the unlimited pieces that it lacks; or nothing. */
    private static String leftOut(Puzzle puzzle, Tiling packing) {
        Map<String, Long> used =
                packing.placements().stream().collect(Collectors.groupingBy(Placement::piece, Collectors.counting()));
        List<String> left = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            long copies = (piece.max() == Piece.UNLIMITED ? 1 : piece.max()) - used.getOrDefault(piece.name(), 0L);
            if (copies > 0) {
                left.add(piece.name() + (copies > 1 ? " (" + copies + ")" : ""));
            }
        }
        return left.isEmpty() ? "" : "Left out: " + String.join(", ", left);
    }

    /** {@code alternative} is what a caller can do instead if a limit ends the solve. */
    private <T> T run(
            TilingsRequest request, Requester requester, String alternative, BiFunction<Puzzle, Budget, T> solve) {
        return ProblemException.suggesting(alternative, () -> run(request, requester, solve));
    }

    private <T> T run(TilingsRequest request, Requester requester, BiFunction<Puzzle, Budget, T> solve) {
        boolean isClassic = !(request instanceof PackRequest || request instanceof CoverageRequest)
                && PuzzleReader.isClassic(request);
        Job job = new Job(PUZZLE, size(request.openCells(), isClassic), request.timeLimitMs());
        return runner.run(job, requester, budget -> PuzzleReader.read(request, limits, budget), solve);
    }

    private static SelectionResponse response(Selection<Tiling> selection, @Nullable Long seed, Budget budget) {
        return new SelectionResponse(
                Decimals.format(selection.count(), budget),
                LazyList.mapped(selection.tilings(), TilingView::of),
                seed,
                budget.elapsedMs());
    }
}
