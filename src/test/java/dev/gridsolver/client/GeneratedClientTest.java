package dev.gridsolver.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.BricksApi;
import org.openapitools.client.api.ServiceApi;
import org.openapitools.client.api.TilingsApi;
import org.openapitools.client.model.CatalogueResponse;
import org.openapitools.client.model.ClearRequest;
import org.openapitools.client.model.CountRequest;
import org.openapitools.client.model.Fault;
import org.openapitools.client.model.FindRequest;
import org.openapitools.client.model.FindResponse;
import org.openapitools.client.model.ForcedRequest;
import org.openapitools.client.model.ListRequest;
import org.openapitools.client.model.MovesRequest;
import org.openapitools.client.model.NamedSet;
import org.openapitools.client.model.NamedShape;
import org.openapitools.client.model.PackRequest;
import org.openapitools.client.model.PieceSpec;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.ReplayRequest;
import org.openapitools.client.model.ReplayResponse;
import org.openapitools.client.model.SampleRequest;
import org.openapitools.client.model.SolveRequest;
import org.openapitools.client.model.SolveResponse;
import org.openapitools.client.model.TilingsResponse;

/** Calls every route through the client that openapi-generator makes of docs/openapi.json with its default options. */
class GeneratedClientTest {

    private static final List<List<Integer>> WALL = List.of(List.of(2, 0), List.of(1, 3), List.of(1, 1));
    private static final String WALL_AS_JUDGE_TEXT = "1\n2 2 3\n2 0\n1 3\n1 1\n";
    private static final List<String> BOARD = List.of("...", "...");
    private static final String BOARD_AS_JUDGE_TEXT = "1\n2 3\n...\n...\n";

    private final ApiClient client =
            new ApiClient().setBasePath(RunningService.shared().url("")).setReadTimeout(70_000);
    private final BricksApi bricks = new BricksApi(client);
    private final TilingsApi tilings = new TilingsApi(client);

    @Test
    void solvesAWallAndReplaysTheDrops() throws ApiException {
        SolveResponse solved = bricks.solveBricks(new SolveRequest().marbles(2).grid(WALL));
        ReplayResponse replay =
                bricks.replayBricks(new ReplayRequest().grid(WALL).drops(solved.getDrops()));

        assertThat(solved.getRemainingBricks()).isZero();
        assertThat(solved.getOptimal()).isTrue();
        assertThat(replay.getRemainingBricks()).isZero();
        assertThat(replay.getSteps()).flatMap(step -> step.getDestroyed()).hasSize(5);
    }

    @Test
    void findsAWallsPar() throws ApiException {
        assertThat(bricks.clearBricks(new ClearRequest().grid(WALL)).getMarbles())
                .isEqualTo(2);
    }

    @Test
    void findsATilingAndGoesOnFromAPieceOfIt() throws ApiException {
        FindResponse found = tilings.findTiling(new FindRequest().board(BOARD));
        CountRequest begun = new CountRequest()
                .board(BOARD)
                .addPlacedItem(found.getTiling().getPlacements().get(0));

        assertThat(tilings.countTilings(begun).getCount()).isEqualTo("1");
        assertThat(tilings.findTiling(new FindRequest().addBoardItem("..."))
                        .getReason()
                        .getCells())
                .hasSize(3);
    }

    @Test
    void packsOrSaysWhyNot() throws ApiException {
        PieceSpec square = new PieceSpec().name("O4");

        assertThat(tilings.packPieces(new PackRequest().board(BOARD).addPiecesItem(square))
                        .getCoveredCells())
                .isEqualTo(4);
        assertThat(tilings.packPieces(new PackRequest().board(BOARD).addPiecesItem(square.min(2)))
                        .getReason()
                        .getKind())
                .isEqualTo("area");
    }

    @Test
    void packsAnInventoryByValue() throws ApiException {
        PackRequest bag = new PackRequest()
                .board(List.of("...", "...", "..."))
                .addPiecesItem(new PieceSpec().name("2x3").max(1).value(50))
                .addPiecesItem(new PieceSpec().name("2x2").max(1).value(40))
                .addPiecesItem(new PieceSpec().name("1x3").max(1).value(10))
                .addPiecesItem(new PieceSpec().name("1x2").max(1).value(25));

        assertThat(tilings.packPieces(bag).getValue()).isEqualTo(75);
    }

    @Test
    void loadsAPallet() throws ApiException {
        PackRequest pallet = new PackRequest()
                .board(Collections.nCopies(80, ".".repeat(120)))
                .addPiecesItem(new PieceSpec().name("23x31"));

        assertThat(tilings.packPieces(pallet).getTiling().getPlacements()).hasSize(12);
    }

    /** OEIS A219158. */
    @Test
    void coversARectangleWithTheFewestSquares() throws ApiException {
        PackRequest rectangle = new PackRequest().board(Collections.nCopies(5, "......"));
        for (int side = 1; side <= 5; side++) {
            rectangle.addPiecesItem(new PieceSpec().name(side + "x" + side));
        }

        assertThat(tilings.cheapestTiling(rectangle).getCost()).isEqualTo(5);
    }

    @Test
    void asksADesignersQuestions() throws ApiException {
        assertThat(tilings.findTiling(new FindRequest().board(BOARD).seed(1L).limit(3))
                        .getTilings())
                .hasSize(2);
        assertThat(tilings.forcedPieces(new ForcedRequest().board(BOARD)).getUnique())
                .isFalse();
        assertThat(bricks.rateMoves(new MovesRequest().marbles(1).grid(WALL)).getMoves())
                .map(move -> move.getRemainingBricks())
                .containsExactly(3, 2);
    }

    @Test
    void countsWithTheDefaultPiece() throws ApiException {
        assertThat(tilings.countTilings(new CountRequest().board(BOARD)).getCount())
                .isEqualTo("2");
    }

    @Test
    void keepsEveryDigitOfACountBeyondALong() throws ApiException {
        // Each walled-off 2x2 room has two domino tilings.
        String row = "..#".repeat(70);
        CountRequest rooms = new CountRequest().board(List.of(row, row)).addPiecesItem(new PieceSpec().name("domino"));

        assertThat(tilings.countTilings(rooms).getCount())
                .isEqualTo(BigInteger.TWO.pow(70).toString());
    }

    @Test
    void listsAPageOfTilingsWithAPieceOfItsOwn() throws ApiException {
        PieceSpec bar = new PieceSpec().name("bar").addShapeItem("##");
        TilingsResponse page = tilings.listTilings(
                new ListRequest().board(BOARD).addPiecesItem(bar).offset("1").limit(5));

        assertThat(page.getCount()).isEqualTo("3");
        assertThat(page.getTilings()).hasSize(2);
        assertThat(page.getTilings().get(0).getPlacements()).hasSize(3).allSatisfy(placement -> {
            assertThat(placement.getPiece()).isEqualTo("bar");
            assertThat(placement.getCells()).hasSize(2);
        });
    }

    @Test
    void repeatsASampleFromTheSeedItWasGiven() throws ApiException {
        SampleRequest request =
                new SampleRequest().board(Collections.nCopies(6, "......")).limit(3);
        TilingsResponse first = tilings.sampleTilings(request);
        TilingsResponse again = tilings.sampleTilings(request.seed(first.getSeed()));

        assertThat(again.getTilings()).hasSize(3).isEqualTo(first.getTilings());
    }

    @Test
    void readsTheCatalogueAndTheLimits() throws ApiException {
        CatalogueResponse catalogue = tilings.getPieces();

        assertThat(catalogue.getPieces())
                .extracting(NamedShape::getName, NamedShape::getShape)
                .contains(tuple("L3", List.of("##", "#.")));
        assertThat(catalogue.getSets()).extracting(NamedSet::getName).contains("pentominoes");
        assertThat(new ServiceApi(client).getLimits().getMaxBodyBytes()).isEqualTo(2 << 20);
    }

    @Test
    void getsTheJudgesOutput() throws ApiException {
        assertThat(bricks.judgeBricks(WALL_AS_JUDGE_TEXT, null)).isEqualTo("#1 0\n");
        assertThat(tilings.judgeTilings(BOARD_AS_JUDGE_TEXT, 5000)).isEqualTo("2\n");
    }

    @Test
    void getsAReportThatComparesPastedAnswers() throws ApiException {
        var report = bricks.reportBricks(WALL_AS_JUDGE_TEXT + "#1 0\n", null, null, true);

        assertThat(report.getSummary().getWrong()).isZero();
        assertThat(report.getCases()).singleElement().satisfies(only -> {
            assertThat(only.getRequest().getGrid()).isEqualTo(WALL);
            assertThat(only.getResult().getRemainingBricks()).isZero();
            assertThat(only.getMatches()).isTrue();
        });
    }

    @Test
    void uploadsAProgramsOutput(@TempDir Path folder) throws ApiException, IOException {
        Path input = Files.writeString(folder.resolve("input.txt"), BOARD_AS_JUDGE_TEXT);
        Path output = Files.writeString(folder.resolve("output.txt"), "3\n");

        var wrong = tilings.checkTilings(input.toFile(), output.toFile(), null).getSmallestWrong();

        assertThat(List.of(wrong.getInput(), wrong.getPrinted(), wrong.getAnswer()))
                .containsExactly(BOARD_AS_JUDGE_TEXT, "3", "2");
    }

    @Test
    void getsATestFile() throws ApiException {
        assertThat(tilings.judgeTilings(tilings.tilingsTests(7L, 3), null)).hasLineCount(3);
    }

    @Test
    void postsAReportsRequestAsItIs() throws ApiException {
        var unsolved = tilings.reportTilings(BOARD_AS_JUDGE_TEXT, null, false, null)
                .getCases()
                .get(0);

        assertThat(unsolved.getResult()).isNull();
        assertThat(tilings.countTilings(unsolved.getRequest()).getCount()).isEqualTo("2");
    }

    @Test
    void readsAnErrorAsAProblem() throws IOException {
        CountRequest ragged = new CountRequest().board(List.of("...", ".."));
        ApiException refusal = catchThrowableOfType(ApiException.class, () -> tilings.countTilings(ragged));
        Problem problem = Problem.fromJson(refusal.getResponseBody());

        assertThat(refusal.getCode()).isEqualTo(400);
        assertThat(problem.getType()).isEqualTo("urn:grid-solver:invalid-input");
        assertThat(problem.getErrors()).extracting(Fault::getPointer).containsExactly("/board/1");
    }
}
