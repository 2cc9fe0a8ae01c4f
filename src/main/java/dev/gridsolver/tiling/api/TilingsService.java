package dev.gridsolver.tiling.api;

import dev.gridsolver.capacity.Job;
import dev.gridsolver.capacity.SolveRunner;
import dev.gridsolver.http.internal.BestEffort;
import dev.gridsolver.http.reply.LazyList;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.Watcher;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Finding;
import dev.gridsolver.tiling.Findings;
import dev.gridsolver.tiling.Optimum;
import dev.gridsolver.tiling.Selection;
import dev.gridsolver.tiling.Tiling;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.api.internal.Decimals;
import dev.gridsolver.tiling.api.internal.PricedPiece;
import dev.gridsolver.tiling.api.internal.TilingsTests;
import dev.gridsolver.tiling.api.internal.TotalWatcher;
import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes valid requests to the tiling core. */
@Service
class TilingsService {

    static final String PUZZLE = "tilings";

    /** Past this, planning alone outlasts a first allowance. */
    private static final int LARGE_OPEN_CELLS = 10_000;

    private final SolveRunner runner;
    private final Limits limits;

    TilingsService(SolveRunner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
        runner.register(PUZZLE);
    }

    CountResponse count(CountRequest request, Watcher watcher) {
        return run(request, watcher, "ask find whether there is a tiling at all", (rest, budget) -> {
            BigInteger count;
            if (Boolean.TRUE.equals(request.swapMirrorImages())) {
                count = TilingSolver.countUpToSymmetrySwappingMirrorImages(rest.board(), rest.pieces(), budget);
            } else if (Boolean.TRUE.equals(request.upToSymmetry())) {
                count = TilingSolver.countUpToSymmetry(rest.board(), rest.pieces(), budget);
            } else {
                count = TilingSolver.count(rest.board(), rest.pieces(), budget);
            }
            return new CountResponse(Decimals.format(count, budget), request.openCells(), budget.elapsedMs());
        });
    }

    TilingsResponse list(ListRequest request, Watcher watcher) {
        return run(request, watcher, "ask find with a limit, which needs no count", (rest, budget) -> {
            BigInteger offset = Decimals.parse(request.offsetDigits(), budget);
            Selection page = TilingSolver.list(rest.board(), rest.pieces(), offset, request.tilings(), budget);
            return response(rest, page, null, budget);
        });
    }

    TilingsResponse sample(SampleRequest request, Watcher watcher) {
        long seed = Objects.requireNonNullElseGet(
                request.seed(), () -> ThreadLocalRandom.current().nextLong(SelectionRequest.MAX_SEED + 1));
        return run(
                request,
                watcher,
                "ask find with a seed, for a tiling that is well mixed but not uniform",
                (rest, budget) -> {
                    Selection sample =
                            TilingSolver.sample(rest.board(), rest.pieces(), seed, request.tilings(), budget);
                    return response(rest, sample, seed, budget);
                });
    }

    FindResponse find(FindRequest request, Watcher watcher) {
        return run(
                request,
                watcher,
                "ask pack with acceptBestFound, for as much as can be covered in time",
                (rest, budget) -> {
                    Findings findings =
                            TilingSolver.find(rest.board(), rest.pieces(), request.seed(), request.tilings(), budget);
                    return new FindResponse(
                            findings.reason() == null,
                            rest.completed(findings.first()),
                            request.limit() == null ? null : LazyList.mapped(findings.tilings(), rest::completed),
                            rest.reason(findings.first()),
                            budget.elapsedMs());
                });
    }

    ForcedResponse forced(ForcedRequest request, Watcher watcher) {
        return run(request, watcher, "ask find for the pieces of some tiling", (rest, budget) -> {
            Finding finding = TilingSolver.forced(rest.board(), rest.pieces(), budget);
            Tiling forced = finding.tiling();
            return new ForcedResponse(
                    forced != null,
                    rest.completed(finding),
                    forced == null
                            ? null
                            : forced.coveredCells() == rest.board().openCells(),
                    rest.reason(finding),
                    budget.elapsedMs());
        });
    }

    PackResponse pack(PackRequest request, Watcher watcher) {
        TotalWatcher totals = new TotalWatcher(watcher, request.hasValues() ? "value" : "coveredCells");
        BestEffort<PackResponse> effort = new BestEffort<>();
        return effort.run(
                request.acceptBestFound(),
                () -> run(request, totals, (rest, budget) -> {
                    long placed = rest.placedTotal(PricedPiece::value);
                    totals.follow(budget, placed);
                    Optimum most = TilingSolver.mostValuable(
                            rest.board(), rest.pieces(), rest.prices(PricedPiece::value), budget);
                    Tiling packing = most.finding().tiling();
                    boolean found = packing != null;
                    PackResponse answer = new PackResponse(
                            found,
                            rest.completed(most.finding()),
                            rest.reason(most.finding()),
                            packing == null
                                    ? null
                                    : request.openCells() - rest.board().openCells() + packing.coveredCells(),
                            request.openCells(),
                            found && request.hasValues() ? placed + most.total() : null,
                            found ? placed + most.bound() : null,
                            found ? most.optimal() : null,
                            budget.elapsedMs());
                    return effort.proven(answer, most.stoppedBy());
                }));
    }

    CheapestResponse cheapest(PackRequest request, Watcher watcher) {
        TotalWatcher totals = new TotalWatcher(watcher, "cost");
        BestEffort<CheapestResponse> effort = new BestEffort<>();
        return effort.run(
                request.acceptBestFound(),
                () -> run(request, totals, (rest, budget) -> {
                    long placed = rest.placedTotal(PricedPiece::cost);
                    totals.follow(budget, placed);
                    Optimum least =
                            TilingSolver.cheapest(rest.board(), rest.pieces(), rest.prices(PricedPiece::cost), budget);
                    boolean found = least.finding().tiling() != null;
                    CheapestResponse answer = new CheapestResponse(
                            found,
                            rest.completed(least.finding()),
                            rest.reason(least.finding()),
                            found ? placed + least.total() : null,
                            found ? placed + least.bound() : null,
                            found ? least.optimal() : null,
                            budget.elapsedMs());
                    return effort.proven(answer, least.stoppedBy());
                }));
    }

    static Job.Size size(int openCells, boolean judgesPiece) {
        if (judgesPiece && openCells <= TilingsTests.MOST_OPEN_CELLS) {
            return Job.Size.JUDGE;
        }
        return openCells > LARGE_OPEN_CELLS ? Job.Size.LARGE : Job.Size.UNKNOWN;
    }

    /** {@code alternative} is what a caller can do instead if a limit ends the solve. */
    private <T> T run(
            BoardRequest request, Watcher watcher, String alternative, BiFunction<Remainder, Budget, T> solve) {
        return BestEffort.suggesting(alternative, () -> run(request, watcher, solve));
    }

    private <T> T run(BoardRequest request, Watcher watcher, BiFunction<Remainder, Budget, T> solve) {
        boolean judgesPuzzle = !(request instanceof PackRequest) && PieceReader.namesOnlyTheDefault(request.pieces());
        Job.Size size = size(request.openCells(), judgesPuzzle);
        return runner.run(
                new Job(PUZZLE, size, request.timeLimitMs()),
                watcher,
                budget -> Remainder.read(request, limits, budget),
                solve);
    }

    private static TilingsResponse response(Remainder rest, Selection selection, @Nullable Long seed, Budget budget) {
        return new TilingsResponse(
                Decimals.format(selection.count(), budget),
                LazyList.mapped(selection.tilings(), rest::completed),
                seed,
                budget.elapsedMs());
    }
}
