package dev.gridsolver.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import released110.client.ApiClient;
import released110.client.ApiException;
import released110.client.api.BricksApi;
import released110.client.api.ServiceApi;
import released110.client.api.TilingsApi;
import released110.client.model.ClearRequest;
import released110.client.model.ClearResponse;
import released110.client.model.CountRequest;
import released110.client.model.FindRequest;
import released110.client.model.ListRequest;
import released110.client.model.PackRequest;
import released110.client.model.PackResponse;
import released110.client.model.PieceSpec;
import released110.client.model.Placement;
import released110.client.model.Problem;
import released110.client.model.Reason;
import released110.client.model.ReplayRequest;
import released110.client.model.SampleRequest;
import released110.client.model.SolveRequest;
import released110.client.model.SolveResponse;

/**
 * Calls every route of release 1.1.0 through that release's generated client, which throws on any field that it does not know.
 * It dwells on what that release added: {@link ReleasedClientTest} holds the rest in detail.
 */
class ReleasedClient110Test {

    private static final List<List<Integer>> WALL = List.of(List.of(1, 2), List.of(1, 1));
    private static final List<String> BOARD = List.of("...", "...");
    private static final Placement CORNER =
            new Placement().piece("L3").cells(List.of(List.of(0, 0), List.of(0, 1), List.of(1, 0)));
    private static final List<List<Integer>> HARD_WALL = Arrays.stream(WallFamily.CALM.wall(new Random(1), 64, 64))
            .map(row -> Arrays.stream(row).boxed().toList())
            .toList();
    private static final List<String> HARD_BOARD = Collections.nCopies(40, ".".repeat(40));

    private final ApiClient client =
            new ApiClient().setBasePath(RunningService.shared().url(""));
    private final BricksApi bricks = new BricksApi(client);
    private final TilingsApi tilings = new TilingsApi(client);

    @Test
    void clearGivesAParThatSolveAndReplayBearOut() throws ApiException {
        ClearResponse par = bricks.clearBricks(
                new ClearRequest().grid(WALL).leave(1).width(2).height(2));

        assertThat(par.getMarbles()).isOne();
        assertThat(par.getLowerBound()).isOne();
        assertThat(par.getOptimal()).isTrue();
        assertThat(bricks.solveBricks(new SolveRequest().marbles(1).grid(WALL)).getDrops())
                .isEqualTo(par.getDrops());
        assertThat(bricks.replayBricks(new ReplayRequest().grid(WALL).drops(par.getDrops()))
                        .getRemainingBricks())
                .isOne();
    }

    @Test
    void findGivesATilingOrAReason() throws ApiException {
        var found = tilings.findTiling(new FindRequest()
                .board(BOARD)
                .addPlacedItem(CORNER)
                .width(3)
                .height(2)
                .timeLimitMs(9000));
        Reason reason =
                tilings.findTiling(new FindRequest().addBoardItem("...")).getReason();

        assertThat(found.getFound()).isTrue();
        assertThat(found.getTiling().getPlacements()).hasSize(2).contains(CORNER);
        assertThat(reason.getKind()).isEqualTo("cell");
        assertThat(reason.getCells()).hasSize(3);
    }

    @Test
    void packGivesAPackingOrAReason() throws ApiException {
        PackResponse packed = tilings.packPieces(new PackRequest()
                .board(List.of("...", "..#"))
                .addPlacedItem(CORNER)
                .width(3)
                .height(2));
        PackResponse refused = tilings.packPieces(new PackRequest()
                .board(BOARD)
                .addPiecesItem(new PieceSpec().name("O4").min(2)));

        assertThat(packed.getTiling().getPlacements()).containsExactly(CORNER);
        assertThat(List.of(packed.getCoveredCells(), packed.getUpperBound(), packed.getOpenCells()))
                .containsExactly(3, 3, 5);
        assertThat(packed.getOptimal()).isTrue();
        assertThat(refused.getFound()).isFalse();
        assertThat(refused.getReason().getKind()).isEqualTo("area");
    }

    @Test
    void countListAndSampleGoOnFromPlacedPieces() throws ApiException {
        var listed = tilings.listTilings(new ListRequest().board(BOARD).addPlacedItem(CORNER));
        var sampled = tilings.sampleTilings(
                new SampleRequest().board(BOARD).addPlacedItem(CORNER).limit(1));

        assertThat(tilings.countTilings(new CountRequest().board(BOARD).addPlacedItem(CORNER))
                        .getCount())
                .isEqualTo("1");
        assertThat(listed.getTilings()).hasSize(1).isEqualTo(sampled.getTilings());
        assertThat(listed.getTilings().get(0).getPlacements()).contains(CORNER);
    }

    @Test
    void theJudgeRoutesTheCatalogueAndTheLimitsAnswer() throws ApiException {
        String wall = "1\n1 2 2\n1 2\n1 1\n";
        String board = "1\n2 3\n...\n...\n";

        assertThat(bricks.judgeBricks(wall, null)).isEqualTo("#1 1\n");
        assertThat(bricks.reportBricks(wall + "#1 1\n", null, null)
                        .getCases()
                        .get(0)
                        .getMatches())
                .isTrue();
        assertThat(tilings.judgeTilings(board, null)).isEqualTo("2\n");
        assertThat(tilings.reportTilings(board + "2\n", null, null)
                        .getCases()
                        .get(0)
                        .getMatches())
                .isTrue();
        assertThat(tilings.getPieces().getSets()).isNotEmpty();
        assertThat(new ServiceApi(client).getLimits().getMaxMarbles()).isEqualTo(256);
    }

    @Test
    void aMisplacedPieceIsAProblemThatItReads() throws IOException {
        FindRequest twice = new FindRequest().board(BOARD).addPlacedItem(CORNER).addPlacedItem(CORNER);

        assertThat(problem(400, () -> tilings.findTiling(twice))
                        .getErrors()
                        .get(0)
                        .getPointer())
                .startsWith("/placed/1");
    }

    @Test
    void solveAtALimitIsAProblemOrTheBestFound() throws IOException, ApiException {
        SolveRequest hard = new SolveRequest().marbles(100).grid(HARD_WALL).timeLimitMs(200);

        assertThat(limit(() -> bricks.solveBricks(hard)).getBestFound().getDrops())
                .hasSize(100);
        SolveResponse best = bricks.solveBricks(hard.acceptBestFound(true));
        assertThat(best.getOptimal()).isFalse();
        assertThat(best.getDrops()).hasSize(100);
    }

    @Test
    void clearAtALimitIsAProblemOrTheBestFound() throws IOException, ApiException {
        ClearRequest hard = new ClearRequest().grid(HARD_WALL);

        assertThat(limit(() -> bricks.clearBricks(hard.timeLimitMs(100))).getBestFound())
                .isNull();
        ClearResponse best = bricks.clearBricks(hard.timeLimitMs(600).acceptBestFound(true));
        assertThat(best.getOptimal()).isFalse();
        assertThat(best.getLowerBound()).isLessThan(best.getMarbles());
    }

    @Test
    void packAtALimitIsAProblemOrTheBestFound() throws IOException, ApiException {
        PackRequest hard = new PackRequest().board(HARD_BOARD).addPiecesItem(new PieceSpec().name("V5"));

        assertThat(limit(() -> tilings.packPieces(hard.timeLimitMs(100))).getBestFound())
                .isNull();
        PackResponse best = tilings.packPieces(hard.timeLimitMs(1000).acceptBestFound(true));
        assertThat(best.getOptimal()).isFalse();
        assertThat(best.getCoveredCells()).isLessThan(best.getUpperBound());
    }

    @Test
    void findAndCountAtALimitAreProblems() throws IOException {
        List<String> board = Collections.nCopies(95, ".".repeat(95));
        PieceSpec pentominoes = new PieceSpec().name("pentominoes").min(150).max(151);

        limit(() -> tilings.findTiling(
                new FindRequest().board(board).addPiecesItem(pentominoes).timeLimitMs(1)));
        limit(() -> tilings.countTilings(new CountRequest()
                .board(board)
                .addPiecesItem(new PieceSpec().name("pentominoes"))
                .timeLimitMs(1)));
    }

    private static Problem limit(ThrowingCallable call) throws IOException {
        Problem problem = problem(422, call);
        assertThat(problem.getType()).isEqualTo("urn:grid-solver:time-limit");
        return problem;
    }

    private static Problem problem(int status, ThrowingCallable call) throws IOException {
        ApiException refusal = catchThrowableOfType(ApiException.class, call);
        assertThat(refusal.getCode()).isEqualTo(status);
        return Problem.fromJson(refusal.getResponseBody());
    }
}
