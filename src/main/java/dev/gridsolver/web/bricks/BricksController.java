package dev.gridsolver.web.bricks;

import static dev.gridsolver.web.reply.Reply.EVENTS;
import static dev.gridsolver.web.reply.Reply.JSON;
import static dev.gridsolver.web.reply.Reply.SVG;
import static dev.gridsolver.web.reply.Reply.TEXT;

import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.bricks.BricksRequest.ClearRequest;
import dev.gridsolver.web.bricks.BricksRequest.MovesRequest;
import dev.gridsolver.web.bricks.BricksRequest.ReplayRequest;
import dev.gridsolver.web.bricks.BricksRequest.SolveRequest;
import dev.gridsolver.web.bricks.BricksResponse.ClearResponse;
import dev.gridsolver.web.bricks.BricksResponse.MovesResponse;
import dev.gridsolver.web.bricks.BricksResponse.ReplayResponse;
import dev.gridsolver.web.bricks.BricksResponse.SolveResponse;
import dev.gridsolver.web.judge.CheckResponse;
import dev.gridsolver.web.judge.JudgeQuery;
import dev.gridsolver.web.judge.JudgeService;
import dev.gridsolver.web.judge.JudgeUpload;
import dev.gridsolver.web.judge.Report;
import dev.gridsolver.web.reply.Reply;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;

/** Accepts walls and validates their dimensions. */
@Controller
@RequestMapping("/api/v1/bricks")
@Tag(name = "Bricks", description = "Drop marbles on a wall whose bricks explode in chains (SWEA 5656)")
class BricksController {

    /** A replay holds a byte for each cell of each step, and at most this many for each brick destroyed. */
    private static final long BYTES_PER_BRICK = 64;

    private final BricksService bricks;
    private final JudgeService judging;
    private final BricksJudge judge;
    private final Limits limits;

    BricksController(BricksService bricks, JudgeService judging, BricksJudge judge, Limits limits) {
        this.bricks = bricks;
        this.judging = judging;
        this.judge = judge;
        this.limits = limits;
    }

    @Operation(summary = "The fewest bricks that can remain", description = """
            A marble falls down one column and hits its top brick. A hit brick of power p disappears and hits every \
            brick up to p-1 cells away in its row and column. When the chain is over, all bricks fall. \
            Gives the proven minimum and drops that reach it.""")
    @PostMapping(
            path = "/solve",
            consumes = JSON,
            produces = {JSON, EVENTS})
    Reply<SolveResponse> solveBricks(@RequestBody SolveRequest request) {
        request.validate(limits);
        return Reply.of(requester -> bricks.solve(request, requester)).measuredBy("remainingBricks");
    }

    @Operation(summary = "The fewest marbles that clear the wall", description = """
            A level's par, with drops that achieve it. With `leave`, that many bricks may remain. Every wall can be \
            cleared, and the answer may be longer than the limit on marbles.""")
    @PostMapping(
            path = "/clear",
            consumes = JSON,
            produces = {JSON, EVENTS})
    Reply<ClearResponse> clearBricks(@RequestBody ClearRequest request) {
        request.validate(limits);
        return Reply.of(requester -> bricks.clear(request, requester)).measuredBy("marbles");
    }

    @Operation(summary = "What each first drop is worth", description = """
            For each column that holds a brick: the proven fewest bricks that can remain if the first marble goes \
            there, and drops that achieve it.""")
    @PostMapping(
            path = "/moves",
            consumes = JSON,
            produces = {JSON, EVENTS})
    Reply<MovesResponse> rateMoves(@RequestBody MovesRequest request) {
        request.validate(limits);
        return Reply.of(requester -> bricks.moves(request, requester));
    }

    @Operation(summary = "Play given drops, step by step", description = """
            For each drop: the bricks destroyed, wave by wave, and the wall after the rest fell. \
            A marble in an empty column changes nothing.""")
    @PostMapping(
            path = "/replay",
            consumes = JSON,
            produces = {JSON, SVG})
    Reply<ReplayResponse> replayBricks(@RequestBody ReplayRequest request) {
        request.validate(limits);
        return Reply.of(requester -> bricks.replay(request))
                .drawnBy((replay, svg) -> ReplayPicture.draw(request.grid(), replay, svg), 0)
                .holding((request.drops().size() + BYTES_PER_BRICK) * request.cells());
    }

    @Operation(summary = "Answer the judge's input with the judge's output", description = """
            Reads the case count, then for each case `N W H` and H rows of W powers. Gives a line such as `#1 12` \
            for each case. Every answer is exact, or the request fails and names the case.""")
    @PostMapping(path = "/judge", produces = TEXT)
    Reply<String> judgeBricks(JudgeUpload upload, @ParameterObject JudgeQuery.Timed query) {
        return judging.answer(judge, upload, query);
    }

    @Operation(summary = "An input file that shows up wrong programs", description = """
            Cases within the judge's constraints and in its format, from tiny to the largest. Run a program on it, and \
            send both to `judge/check`. Within one release a seed always gives the same file.""")
    @GetMapping(path = "/judge/tests", produces = TEXT)
    Reply<String> bricksTests(@ParameterObject JudgeQuery.Tests query) {
        return judging.tests(judge, query);
    }

    @Operation(summary = "Answer the judge's input case by case", description = """
            Gives each case as a request for `solve`, with its result or its problem, compared with any answers \
            pasted below the cases or uploaded as `output`. A case that is too hard does not take the others with it.""")
    @PostMapping(path = "/judge/report", produces = JSON)
    Reply<Report<SolveRequest, SolveResponse>> reportBricks(
            JudgeUpload upload, @ParameterObject JudgeQuery.Reported query) {
        return judging.report(judge, upload, query);
    }

    @Operation(summary = "Check a program's output", description = """
            Compares what a program printed with the right answers, and gives the smallest wrong case as judge text. A program \
            that is right on that case alone keeps something from one case to the next.""")
    @PostMapping(path = "/judge/check", produces = JSON)
    Reply<CheckResponse> checkBricks(JudgeUpload upload, @ParameterObject JudgeQuery.Timed query) {
        return judging.check(judge, upload, query);
    }
}
