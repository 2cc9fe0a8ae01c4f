package dev.gridsolver.web.tiling;

import static dev.gridsolver.web.reply.Reply.EVENTS;
import static dev.gridsolver.web.reply.Reply.JSON;
import static dev.gridsolver.web.reply.Reply.SVG;
import static dev.gridsolver.web.reply.Reply.TEXT;

import dev.gridsolver.collections.LazyList;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.web.admission.Requester;
import dev.gridsolver.web.judge.CheckResponse;
import dev.gridsolver.web.judge.JudgeQuery;
import dev.gridsolver.web.judge.JudgeService;
import dev.gridsolver.web.judge.JudgeUpload;
import dev.gridsolver.web.judge.Report;
import dev.gridsolver.web.reply.Reply;
import dev.gridsolver.web.reply.Svg;
import dev.gridsolver.web.tiling.TilingsRequest.CountRequest;
import dev.gridsolver.web.tiling.TilingsRequest.CoverageRequest;
import dev.gridsolver.web.tiling.TilingsRequest.FindRequest;
import dev.gridsolver.web.tiling.TilingsRequest.ForcedRequest;
import dev.gridsolver.web.tiling.TilingsRequest.ListRequest;
import dev.gridsolver.web.tiling.TilingsRequest.PackRequest;
import dev.gridsolver.web.tiling.TilingsRequest.SampleRequest;
import dev.gridsolver.web.tiling.TilingsResponse.CatalogueResponse;
import dev.gridsolver.web.tiling.TilingsResponse.CheapestResponse;
import dev.gridsolver.web.tiling.TilingsResponse.CountResponse;
import dev.gridsolver.web.tiling.TilingsResponse.CoverageResponse;
import dev.gridsolver.web.tiling.TilingsResponse.FindResponse;
import dev.gridsolver.web.tiling.TilingsResponse.ForcedResponse;
import dev.gridsolver.web.tiling.TilingsResponse.PackResponse;
import dev.gridsolver.web.tiling.TilingsResponse.ReasonView;
import dev.gridsolver.web.tiling.TilingsResponse.SelectionResponse;
import dev.gridsolver.web.tiling.TilingsResponse.TilingView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseBody;

/** Accepts boards and validates their dimensions. */
@Controller
@RequestMapping("/api/v1/tilings")
@Tag(
        name = "Tilings",
        description = "Cover a board's open cells with L-trominoes (Algospot BOARDCOVER) or any other pieces")
class TilingsController {

    private static final long BYTES_PER_LISTED_CELL = 16;

    private final TilingsService tilings;
    private final JudgeService judging;
    private final TilingsJudge judge;
    private final Limits limits;

    TilingsController(TilingsService tilings, JudgeService judging, TilingsJudge judge, Limits limits) {
        this.tilings = tilings;
        this.judging = judging;
        this.judge = judge;
        this.limits = limits;
    }

    @Operation(summary = "Find one tiling", description = """
            Any one tiling, without counting them; with `placed`, one that goes on from those pieces. `found: false` \
            is a proof that there is none, and comes with its reason. A `seed` asks for a random level, and \
            `"limit": 2` whether the solution is unique.""")
    @PostMapping(
            path = "/find",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<FindResponse> findTiling(@RequestBody FindRequest request) {
        request.validate(limits);
        return Reply.of(requester -> tilings.find(request, requester))
                .drawnBy((answer, svg) -> draw(request, answer, svg), request.openCells() * (long) request.tilings())
                .holding(bytesHeld(request, request.tilings()));
    }

    @Operation(summary = "The pieces that every tiling has", description = """
            The hints that cannot mislead: each placement that lies in every tiling, those in `placed` too. \
            `unique` says that there is exactly one tiling.""")
    @PostMapping(
            path = "/forced",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<ForcedResponse> forcedPieces(@RequestBody ForcedRequest request) {
        request.validate(limits);
        return Reply.of(requester -> tilings.forced(request, requester))
                .drawnBy(
                        (answer, svg) -> draw(request, answer.title(), answer.forced(), answer.reason(), svg),
                        request.openCells())
                .holding(bytesHeld(request, 1));
    }

    @Operation(summary = "Cover the most cells, or pack the greatest value", description = """
            The most open cells that the pieces can cover, where cells may stay empty. `min` and `max` hold, so \
            "do these all fit?" is `min` equal to `max`. If any piece has a `value`, the greatest total value is \
            sought, and progress events give `value` in place of `coveredCells`.""")
    @PostMapping(
            path = "/pack",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<PackResponse> packPieces(@RequestBody PackRequest request) {
        request.validate(limits);
        return Reply.of(requester -> tilings.pack(request, requester))
                .measuredBy(request.hasValues() ? "value" : "coveredCells")
                .drawnBy((answer, svg) -> draw(request, answer, svg), request.openCells())
                .holding(bytesHeld(request, 1));
    }

    @Operation(summary = "The tiling with the fewest pieces, or of the least cost", description = """
            Covers every `.` at the least total `cost`, which is 1 for a piece that names none.""")
    @PostMapping(
            path = "/cheapest",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<CheapestResponse> cheapestTiling(@RequestBody PackRequest request) {
        request.validate(limits);
        return Reply.of(requester -> tilings.cheapest(request, requester))
                .measuredBy("cost")
                .drawnBy(
                        (answer, svg) -> draw(request, answer.title(), answer.tiling(), answer.reason(), svg),
                        request.openCells())
                .holding(bytesHeld(request, 1));
    }

    @Operation(summary = "Count the tilings", description = """
            A tiling covers each `.` once, each `?` at most once, and no `#`. The count is exact at any size, or the request fails: \
            it is never partial, wrapped or estimated.""")
    @PostMapping(
            path = "/count",
            consumes = JSON,
            produces = {JSON, EVENTS})
    Reply<CountResponse> countTilings(@RequestBody CountRequest request) {
        request.validate(limits);
        return Reply.of(requester -> tilings.count(request, requester));
    }

    @Operation(summary = "In how many tilings each cell is covered", description = """
            Where a hidden ship or item most likely lies. Divide a cell's number by `count` for its chance. The picture is a heat map.""")
    @PostMapping(
            path = "/coverage",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<CoverageResponse> cellCoverage(@RequestBody CoverageRequest request) {
        request.validate(limits);
        // A number has about a digit for every three cells, at the most that is usual.
        long digits = Math.min(
                (long) request.openCells() * request.openCells() / 3, BYTES_PER_LISTED_CELL * limits.maxListedCells());
        return Reply.of(requester -> tilings.coverage(request, requester))
                .drawnBy(
                        (answer, svg) -> HeatMap.draw(new Board(request.board()), request.piece(), answer, svg),
                        request.openCells())
                .holding(Math.max(digits, bytesHeld(request, 1)));
    }

    @Operation(summary = "Page through the tilings", description = """
            Pages neither overlap nor skip, and a far offset costs no more than a near one. Past the end the list \
            is empty. Within one release the order depends on the request alone.""")
    @PostMapping(
            path = "/list",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<SelectionResponse> listTilings(@RequestBody ListRequest request) {
        request.validate(limits);
        return selection(
                request,
                requester -> tilings.list(request, requester),
                index -> TilingPicture.numbered(request.offsetDigits(), index));
    }

    @Operation(summary = "Draw tilings at random", description = """
            Each is drawn independently and exactly uniformly. Within one release the same seed gives the same \
            tilings. A board with no tiling gives an empty list.""")
    @PostMapping(
            path = "/sample",
            consumes = JSON,
            produces = {JSON, SVG, EVENTS})
    Reply<SelectionResponse> sampleTilings(@RequestBody SampleRequest request) {
        request.validate(limits);
        return selection(request, requester -> tilings.sample(request, requester), index -> "Sample " + (index + 1));
    }

    @Operation(
            summary = "The catalogue of pieces",
            description = "The shapes, and the sets of shapes, that `pieces` can name.")
    @GetMapping(path = "/pieces", produces = JSON)
    @ResponseBody
    CatalogueResponse getPieces() {
        return CatalogueResponse.ALL;
    }

    @Operation(summary = "Answer the judge's input with the judge's output", description = """
            Reads the case count, then for each case `H W` and H rows of W characters. Gives a line with the number \
            of L-tromino tilings for each case. Every answer is exact, or the request fails and names the case.""")
    @PostMapping(path = "/judge", produces = TEXT)
    Reply<String> judgeTilings(JudgeUpload upload, @ParameterObject JudgeQuery.Timed query) {
        return judging.answer(judge, upload, query);
    }

    @Operation(summary = "An input file that shows up wrong programs", description = """
            Cases within the judge's constraints and in its format, from tiny to the largest. Run a program on it, and \
            send both to `judge/check`. Within one release a seed always gives the same file.""")
    @GetMapping(path = "/judge/tests", produces = TEXT)
    Reply<String> tilingsTests(@ParameterObject JudgeQuery.Tests query) {
        return judging.tests(judge, query);
    }

    @Operation(summary = "Answer the judge's input case by case", description = """
            Gives each case as a request for `count`, with its result or its problem, compared with any answers \
            pasted below the cases or uploaded as `output`. A case that is too hard does not take the others with it.""")
    @PostMapping(path = "/judge/report", produces = JSON)
    Reply<Report<CountRequest, CountResponse>> reportTilings(
            JudgeUpload upload, @ParameterObject JudgeQuery.Reported query) {
        return judging.report(judge, upload, query);
    }

    @Operation(summary = "Check a program's output", description = """
            Compares what a program printed with the right answers, and gives the smallest wrong case as judge text. A program \
            that is right on that case alone keeps something from one case to the next.""")
    @PostMapping(path = "/judge/check", produces = JSON)
    Reply<CheckResponse> checkTilings(JudgeUpload upload, @ParameterObject JudgeQuery.Timed query) {
        return judging.check(judge, upload, query);
    }

    private Reply<SelectionResponse> selection(
            TilingsRequest request, Function<Requester, SelectionResponse> select, IntFunction<String> caption) {
        return Reply.of(select)
                .drawnBy(
                        (answer, svg) -> new TilingPicture(new Board(request.board()), svg)
                                .drawSelection(
                                        answer.count(),
                                        answer.seed(),
                                        LazyList.mapped(answer.tilings(), TilingView::laid),
                                        caption),
                        request.openCells() * (long) request.tilings())
                .holding(bytesHeld(request, request.tilings()));
    }

    private static void draw(PackRequest request, PackResponse answer, Svg svg) throws IOException {
        TilingView packing = answer.tiling();
        if (packing == null) {
            draw(request, answer.title(), null, answer.reason(), svg);
        } else {
            new TilingPicture(new Board(request.board()), svg)
                    .drawPacking(answer.title(), answer.leftOut(), packing.laid());
        }
    }

    private static void draw(FindRequest request, FindResponse answer, Svg svg) throws IOException {
        List<TilingView> several = answer.tilings();
        if (several == null || several.size() < 2) {
            String title = several != null && request.tilings() > 1 ? "The only tiling" : "A tiling";
            draw(request, answer.found() ? title : "No tiling", answer.tiling(), answer.reason(), svg);
        } else {
            String title = (several.size() < request.tilings() ? "All " : "") + several.size() + " different tilings";
            new TilingPicture(new Board(request.board()), svg)
                    .drawSeveral(title, LazyList.mapped(several, TilingView::laid));
        }
    }

    private static void draw(
            TilingsRequest request, String title, @Nullable TilingView tiling, @Nullable ReasonView reason, Svg svg)
            throws IOException {
        new TilingPicture(new Board(request.board()), svg)
                .drawOne(
                        title,
                        reason == null ? "" : reason.detail(),
                        tiling == null ? List.of() : tiling.laid(),
                        reason == null ? List.of() : Objects.requireNonNullElse(reason.cells(), List.of()));
    }

    private static long bytesHeld(TilingsRequest request, int tilings) {
        return BYTES_PER_LISTED_CELL * request.openCells() * tilings;
    }
}
