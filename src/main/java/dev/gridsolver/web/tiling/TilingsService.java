package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.judge.TilingsFormat;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Finding;
import dev.gridsolver.tiling.Findings;
import dev.gridsolver.tiling.Optimum;
import dev.gridsolver.tiling.Selection;
import dev.gridsolver.tiling.Tiling;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.web.admission.Job;
import dev.gridsolver.web.admission.Requester;
import dev.gridsolver.web.admission.SolveRunner;
import dev.gridsolver.web.problem.ProblemException;
import dev.gridsolver.web.reply.LazyList;
import dev.gridsolver.web.request.Faults;
import dev.gridsolver.web.tiling.TilingsRequest.CountRequest;
import dev.gridsolver.web.tiling.TilingsRequest.FindRequest;
import dev.gridsolver.web.tiling.TilingsRequest.ForcedRequest;
import dev.gridsolver.web.tiling.TilingsRequest.ListRequest;
import dev.gridsolver.web.tiling.TilingsRequest.PackRequest;
import dev.gridsolver.web.tiling.TilingsRequest.SampleRequest;
import dev.gridsolver.web.tiling.TilingsResponse.CheapestResponse;
import dev.gridsolver.web.tiling.TilingsResponse.CountResponse;
import dev.gridsolver.web.tiling.TilingsResponse.FindResponse;
import dev.gridsolver.web.tiling.TilingsResponse.ForcedResponse;
import dev.gridsolver.web.tiling.TilingsResponse.PackResponse;
import dev.gridsolver.web.tiling.TilingsResponse.SelectionResponse;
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

    CountResponse count(CountRequest request, Requester requester) {
        return run(request, requester, "ask find whether there is a tiling at all", (rest, budget) -> {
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

    SelectionResponse list(ListRequest request, Requester requester) {
        return run(request, requester, "ask find with a limit, which needs no count", (rest, budget) -> {
            BigInteger offset = Decimals.parse(request.offsetDigits(), budget);
            Selection page = TilingSolver.list(rest.board(), rest.pieces(), offset, request.tilings(), budget);
            return response(rest, page, null, budget);
        });
    }

    SelectionResponse sample(SampleRequest request, Requester requester) {
        long seed = Objects.requireNonNullElseGet(
                request.seed(), () -> ThreadLocalRandom.current().nextLong(Faults.MAX_SEED + 1));
        return run(
                request,
                requester,
                "ask find with a seed, for a tiling that is well mixed but not uniform",
                (rest, budget) -> {
                    Selection sample =
                            TilingSolver.sample(rest.board(), rest.pieces(), seed, request.tilings(), budget);
                    return response(rest, sample, seed, budget);
                });
    }

    FindResponse find(FindRequest request, Requester requester) {
        return run(
                request,
                requester,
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

    ForcedResponse forced(ForcedRequest request, Requester requester) {
        return run(request, requester, "ask find for the pieces of some tiling", (rest, budget) -> {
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

    PackResponse pack(PackRequest request, Requester requester) {
        return run(request, requester, (rest, budget) -> {
            long placed = rest.placedTotal(PricedPiece::value);
            Optimum most =
                    TilingSolver.mostValuable(rest.board(), rest.pieces(), rest.prices(PricedPiece::value), budget);
            Tiling packing = most.finding().tiling();
            boolean found = packing != null;
            PackResponse answer = new PackResponse(
                    found,
                    rest.completed(most.finding()),
                    rest.reason(most.finding()),
                    packing == null ? null : request.openCells() - rest.board().openCells() + packing.coveredCells(),
                    request.openCells(),
                    found && request.hasValues() ? placed + most.total() : null,
                    found ? placed + most.bound() : null,
                    found ? most.optimal() : null,
                    budget.elapsedMs());
            ProblemException.requireProven(most.stoppedBy(), request.acceptBestFound());
            return answer;
        });
    }

    CheapestResponse cheapest(PackRequest request, Requester requester) {
        return run(request, requester, (rest, budget) -> {
            long placed = rest.placedTotal(PricedPiece::cost);
            Optimum least = TilingSolver.cheapest(rest.board(), rest.pieces(), rest.prices(PricedPiece::cost), budget);
            boolean found = least.finding().tiling() != null;
            CheapestResponse answer = new CheapestResponse(
                    found,
                    rest.completed(least.finding()),
                    rest.reason(least.finding()),
                    found ? placed + least.total() : null,
                    found ? placed + least.bound() : null,
                    found ? least.optimal() : null,
                    budget.elapsedMs());
            ProblemException.requireProven(least.stoppedBy(), request.acceptBestFound());
            return answer;
        });
    }

    static Job.Size size(int openCells, boolean judgesPiece) {
        if (judgesPiece && openCells <= TilingsFormat.MOST_OPEN_CELLS) {
            return Job.Size.JUDGE;
        }
        return openCells > LARGE_OPEN_CELLS ? Job.Size.LARGE : Job.Size.UNKNOWN;
    }

    /** {@code alternative} is what a caller can do instead if a limit ends the solve. */
    private <T> T run(
            TilingsRequest request, Requester requester, String alternative, BiFunction<Remainder, Budget, T> solve) {
        return ProblemException.suggesting(alternative, () -> run(request, requester, solve));
    }

    private <T> T run(TilingsRequest request, Requester requester, BiFunction<Remainder, Budget, T> solve) {
        boolean judgesPuzzle = !(request instanceof PackRequest) && PuzzleReader.namesOnlyTheDefault(request.pieces());
        Job.Size size = size(request.openCells(), judgesPuzzle);
        return runner.run(
                new Job(PUZZLE, size, request.timeLimitMs()),
                requester,
                budget -> Remainder.read(request, limits, budget),
                solve);
    }

    private static SelectionResponse response(Remainder rest, Selection selection, @Nullable Long seed, Budget budget) {
        return new SelectionResponse(
                Decimals.format(selection.count(), budget),
                LazyList.mapped(selection.tilings(), rest::completed),
                seed,
                budget.elapsedMs());
    }
}
