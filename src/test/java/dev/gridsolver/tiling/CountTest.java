package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.count.backtrack.MemoBacktracker;
import dev.gridsolver.tiling.count.block.BlockLayer;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountTest {

    @ParameterizedTest(name = "{0} on {1}x{2}: {4}")
    @CsvSource(delimiter = '|', textBlock = """
            L3                  |  6 |  8 | 1514                                    | OEIS A351323
            L3                  |  5 | 54 | 13847850677651745792                    | OEIS A084478
            L3                  | 42 |  7 | 3289569236212332037229184               | OEIS A351324
            L3                  | 12 | 12 | 2033502499954                           | OEIS A233807
            L3 monomino=1       | 14 | 14 | 32908187880881958736                    | OEIS A233807
            domino              | 18 | 18 | 548943583215388338077567813208427340288 | OEIS A004003
            I3                  |  9 | 19 | 19220628318                             | OEIS A251073
            trominoes           |  9 | 16 | 13190758349044182698371                 | OEIS A215826
            L4                  |  4 | 38 | 677123141810                            | OEIS A084480
            tetrominoes         |  8 |  8 | 19077209438                             | OEIS A230031
            pentominoes         |  6 | 10 | 7845888732                              | OEIS A233427
            """)
    void givesPublishedCounts(String pieces, int height, int width, BigInteger count, String source) {
        assertThat(count(open(height, width), pieces)).as(source).isEqualTo(count);
    }

    /** Two halves of this board take more memory than one sweep of it. */
    @Test
    void fallsBackToOneSweepWhenTwoDoNotFit() {
        Board board = new Board(open(18, 30));
        Budget halves = ample();
        Budget whole = ample();
        BigInteger count = TilingSolver.USUAL.count(new Puzzle(board, pieces("L3")), halves);
        FrontierSweep.count(
                new SweepOrder(SweepPlan.of(Puzzles.model(board.rows(), pieces("L3"), whole), whole)),
                BlockLayer.SWEEP,
                whole);

        assertThat(whole.peakBytes()).isLessThan(halves.peakBytes());
        assertThat(TilingSolver.USUAL.count(new Puzzle(board, pieces("L3")), Budget.of(60_000, whole.peakBytes())))
                .isEqualTo(count);
    }

    /** {@link MapFrontier} gives the same, in minutes. */
    @Test
    void countsALargeSquare() {
        assertThat(count(open(21, 21), "L3")).hasToString("72796760340615757195058314694227648489479296");
    }

    @ParameterizedTest
    @CsvSource({
        "L3,7,9,true",
        "L3,3,21,true",
        "tetrominoes,6,10,false",
        "monomino domino trominoes tetrominoes pentominoes,31,2,false"
    })
    void theMemoBacktrackerIsRightOrGivesWay(String names, int height, int width, boolean answers) {
        Board board = new Board(open(height, width));
        BigInteger swept = Puzzles.plainCount(new SweepOrder(Puzzles.plan(board.rows(), pieces(names))));

        assertThat(MemoBacktracker.count(new Puzzle(board, pieces(names)), ample())
                        .isPresent())
                .isEqualTo(answers);
        assertThat(TilingSolver.USUAL.count(new Puzzle(board, pieces(names)), ample()))
                .isEqualTo(swept);
    }

    /** On the first board, the order that suits a sweep is one that the backtracker cannot take. */
    @ParameterizedTest
    @CsvSource({"pentominoes=1,7,9,3", "L3,14,15,3", "tetrominoes,8,9,4", "Y5 P5,9,10,5"})
    void aBoardsEightImagesCostAlike(String names, int height, int width, int holes) {
        Random random = new Random(height);
        List<String> cliff = drawn(7, 9, (row, column) -> !Set.of(26, 35, 58).contains(10 * row + column));
        for (int trial = 0; trial < 2; trial++) {
            List<String> rows = trial == 0 && height == 7 ? cliff : Puzzles.withHoles(random, height, width, holes);
            Set<BigInteger> counts = new HashSet<>();
            List<Long> work = new ArrayList<>();
            for (Symmetry symmetry : Symmetry.values()) {
                Budget budget = ample();
                counts.add(
                        TilingSolver.USUAL.count(Puzzles.puzzle(Puzzles.image(symmetry, rows), pieces(names)), budget));
                work.add(budget.work());
            }
            assertThat(counts).hasSize(1);
            assertThat(Collections.max(work)).as("%s: %s", rows, work).isLessThan(4 * Collections.min(work));
        }
    }

    @Test
    void aBoardRefusesRowsThatAreNoBoard() {
        assertThatThrownBy(() -> new Board(List.of("..", "...")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("row 1 has 3 columns");
        assertThatThrownBy(() -> new Board(List.of(".x")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("column 1");
        assertThatThrownBy(() -> new Board(List.of())).isInstanceOf(IllegalArgumentException.class);
    }

    /** OEIS A006125: the Aztec diamond of order n has 2^(n(n+1)/2) domino tilings. */
    @Test
    void countsTheAztecDiamond() {
        List<String> diamond = drawn(22, 22, (row, column) -> Math.abs(row - 10.5) + Math.abs(column - 10.5) <= 11);
        assertThat(count(diamond, "domino")).isEqualTo(BigInteger.TWO.pow(66));
    }

    @Test
    void agreesWithTheReferenceOnAnyPiecesWithAndWithoutSymmetry() {
        Random random = new Random(1);
        int withSymmetricTilings = 0;
        for (int trial = 0; trial < 4000; trial++) {
            List<String> rows = Puzzles.smallBoard(random);
            List<Kind> kinds = Puzzles.smallKinds(random);
            int count = ReferenceTiler.tilings(rows, kinds).size();
            int classes = count == 0 ? 0 : ReferenceTiler.classes(rows, kinds);

            assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(rows, pieces(kinds)), ample()))
                    .as("%s %s", rows, kinds)
                    .isEqualTo(count);
            assertThat(TilingSolver.USUAL.countUpToSymmetry(Puzzles.puzzle(rows, pieces(kinds)), false, ample()))
                    .as("classes of %s %s", rows, kinds)
                    .isEqualTo(classes);
            withSymmetricTilings += classes > 0 && count % classes != 0 ? 1 : 0;
        }
        assertThat(withSymmetricTilings).isGreaterThan(30);
    }

    @Test
    void agreesWithAMapOfFrontiersOnBoardsWithHoles() {
        Random random = new Random(2);
        int tileable = 0;
        for (int trial = 0; trial < 60; trial++) {
            int height = 6 + random.nextInt(20);
            int width = 6 + random.nextInt(8);
            List<String> rows = Puzzles.withHoles(random, height, width, 3 * random.nextInt(5) + height * width % 3);
            BigInteger expected = MapFrontier.count(rows);

            assertThat(count(rows, "L3")).as("%s", rows).isEqualTo(expected);
            tileable += expected.signum();
        }
        assertThat(tileable).isGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "L3",
                "domino",
                "trominoes",
                "domino monomino=1 O4",
                "L4 T4 domino",
                "I3 L3=1 domino",
                "pentominoes=1"
            })
    void theMethodsAgreeWithEachOther(String names) {
        Random random = new Random(names.length());
        boolean onceEach = names.startsWith("pentominoes");
        int tileable = 0;
        for (int trial = 0; trial < (onceEach ? 4 : 40); trial++) {
            List<String> rows = onceEach
                    ? Puzzles.withHoles(random, 4, 16, 4)
                    : Puzzles.withHoles(random, 4 + random.nextInt(4), 4 + random.nextInt(30), random.nextInt(5));
            SweepPlan plan = Puzzles.plan(rows, pieces(names));
            BigInteger hashed = Puzzles.plainCount(new SweepOrder(plan));
            assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(rows, pieces(names)), Puzzles.onThreads(5)))
                    .as("%s", rows)
                    .isEqualTo(hashed);
            assertThat(count(rows, names)).as("%s", rows).isEqualTo(hashed);
            tileable += hashed.signum();
        }
        assertThat(tileable).isPositive();
    }

    /** Each 2x3 block of a two-row strip has two tilings, and no piece crosses between blocks. */
    @Test
    void countsLongStripsEitherWayRound() {
        assertThat(count(open(2, 9999), "L3")).isEqualTo(BigInteger.TWO.pow(3333));
        assertThat(count(open(9999, 2), "L3")).isEqualTo(BigInteger.TWO.pow(3333));
        assertThat(count(open(6, 700), "L3")).isEqualTo(MapFrontier.count(open(700, 6)));
    }

    @Test
    void multipliesRooms() {
        assertThat(count(drawn(69, 89, (row, column) -> row % 7 < 6 && column % 9 < 8), "L3"))
                .isEqualTo(BigInteger.valueOf(1514).pow(100));
    }

    @Test
    void aRoomOfTheWrongAreaGivesZeroBeforeAHardOneIsStarted() {
        List<String> rows = drawn(
                60,
                64,
                (row, column) ->
                        column < 60 || (column > 61 && (row < 2 || row == 4 || row == 5 || row == 8 || row == 9)));
        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(rows, Catalogue.L_TROMINO), Budget.of(600_000, 1 << 20)))
                .isZero();
    }

    /** A frame is a ring: cut anywhere it is a narrow strip, though its bounding box is far too wide for a sweep. */
    @Test
    void theCostFollowsTheOpenRegionNotItsBoundingBox() {
        List<String> smallFrame = frame(12, 11, 3);
        assertThat(count(smallFrame, "L3"))
                .isEqualTo(MapFrontier.count(smallFrame))
                .isPositive();

        List<String> frame = frame(90, 120, 3);
        List<String> turned = drawn(120, 90, (row, column) -> frame.get(column).charAt(row) == '.');
        assertThat(count(frame, "L3")).isPositive().isEqualTo(count(turned, "L3"));
    }

    @Test
    void aWideBoardWithForcedPlacementsIsEasy() {
        assertThat(count(open(300, 200), "O4")).isOne();
    }

    @Test
    void aBoardTooHardIsRefusedByTheLimitThatItMeets() {
        Board hard = new Board(open(99, 99));
        Budget scarce = Budget.of(600_000, 8 << 20);

        assertThatThrownBy(() -> TilingSolver.USUAL.count(new Puzzle(hard, Catalogue.L_TROMINO), scarce))
                .hasMessageContaining("8 MiB of memory");
        assertThat(scarce.peakBytes())
                .as("it gives up only once most of the memory is in use")
                .isGreaterThan(4 << 20);
        assertThatThrownBy(
                        () -> TilingSolver.USUAL.count(new Puzzle(hard, Catalogue.L_TROMINO), Budget.of(1, 256 << 20)))
                .hasMessageContaining("time limit of 1 ms");
    }

    private static List<String> frame(int height, int width, int thickness) {
        return drawn(
                height,
                width,
                (row, column) ->
                        Math.min(Math.min(row, height - 1 - row), Math.min(column, width - 1 - column)) < thickness);
    }

    private static BigInteger count(List<String> rows, String names) {
        return TilingSolver.USUAL.count(Puzzles.puzzle(rows, pieces(names)), ample());
    }

    /** Only the determinant counts this board with so little work, and it takes plain dominoes alone. */
    @Test
    void piecesThatCannotBeUsedAndLimitsThatCannotBindAreDropped() {
        Piece domino = pieces("domino").get(0);
        Piece misfit = OptimumTest.rectangle(1, 50).used(0, 1);
        Piece oddOne = pieces("L3").get(0).used(0, 1);
        for (List<Piece> pieces :
                List.of(List.of(domino, misfit), List.of(domino, oddOne), List.of(domino.used(3, 800)))) {
            assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(open(40, 40), pieces), Puzzles.forWork(200_000_000)))
                    .isEqualTo(count(open(40, 40), "domino"));
        }
    }
}
