package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.backtrack.SymmetryBreaker;
import dev.gridsolver.tiling.count.block.BlockLayer;
import dev.gridsolver.tiling.count.block.MeetInTheMiddle;
import dev.gridsolver.tiling.count.sweep.BucketLayer;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the other forms of the sweep to the plain one, with thresholds and shards so small that small boards reach them. */
class SweepFormsTest {

    @Test
    void agreesUnderEverySortOfLimit() {
        Random random = new Random(1);
        int tileable = 0;
        for (int trial = 0; trial < 150; trial++) {
            List<String> rows =
                    Puzzles.withHoles(random, 4 + random.nextInt(3), 5 + random.nextInt(5), random.nextInt(3));
            List<Piece> pieces = new ArrayList<>(pieces("domino"));
            for (Piece piece : pieces(random.nextBoolean() ? "L3 O4" : "monomino I3")) {
                int min = random.nextInt(3);
                pieces.add(piece.used(min, random.nextBoolean() ? Piece.UNLIMITED : min + 1 + random.nextInt(3)));
            }
            SweepPlan plan = Puzzles.plan(rows, pieces);
            tileable +=
                    countEveryWay(new SweepOrder(plan), 1 + random.nextInt(16)).signum();
        }
        assertThat(tileable).isGreaterThan(75);
    }

    @ParameterizedTest
    @ValueSource(strings = {"domino", "trominoes monomino", "L4 domino"})
    void agreesOnTheTilingsThatASymmetryFixes(String names) {
        SweepPlan plan = Puzzles.plan(open(6, 6), pieces(names));
        Map<Symmetry, int[]> symmetries = plan.model().symmetries(ample());

        assertThat(symmetries.entrySet())
                .map(symmetry -> countEveryWay(
                        new SweepOrder(
                                plan, symmetry.getValue(), symmetry.getKey().order()),
                        2))
                .filteredOn(count -> count.signum() > 0)
                .hasSizeGreaterThanOrEqualTo(4);
    }

    /** Layers large enough for a move table, with counters of one bit and of more, on boards with eight, four and fewer symmetries. */
    @ParameterizedTest
    @CsvSource({
        "L4=1 P5=1 Y5=1 T4=2 L3=2 domino=3 monomino=2,6,6,0",
        "F5=1 N5=1 L5=2 S4=1 I3=1 L3=2 monomino=2,5,7,0",
        "L4=1 L5+ T4 domino,6,6,0",
        "P5=1 L4=1 U5=1 V5=1 T4=1 S4=1 L3=1 domino=2,6,6,2"
    })
    void agreesWhenOnePieceIsConfinedBySymmetry(String names, int height, int width, int holes) {
        SweepOrder order =
                new SweepOrder(Puzzles.plan(Puzzles.withHoles(new Random(1), height, width, holes), pieces(names)));
        Budget whole = ample();
        Budget confined = ample();

        BigInteger count = SymmetryBreaker.countConfined(
                order, part -> FrontierSweep.count(part, BucketLayer.SWEEP, confined), confined);

        assertThat(count)
                .isPositive()
                .isEqualTo(Puzzles.plainCount(order))
                .isEqualTo(FrontierSweep.count(order, BucketLayer.SWEEP, whole));
        assertThat(confined.work() < whole.work() * 3 / 4).isEqualTo(holes == 0);
    }

    /** Swept row by row, a square room gives many frontiers, and then two long rows need more than 64 slots. */
    @Test
    void handsBackWhenKeysOutgrowALong() {
        List<String> rows = drawn(10, 72, (row, column) -> column < 8 || row >= 8);
        List<Piece> pieces =
                List.of(pieces("O4").get(0), pieces("domino").get(0).used(0, 2));
        SweepPlan plan = Puzzles.plan(rows, pieces);
        int[] byRows = IntStream.range(0, plan.order().length).toArray();
        SweepOrder order = new SweepOrder(new SweepPlan(plan.model(), byRows));

        assertThat(countEveryWay(order, 2)).isPositive().isEqualTo(countEveryWay(new SweepOrder(plan), 2));
    }

    /** Work is counted, not timed, so it is the same on every run. */
    @ParameterizedTest
    @CsvSource({"tetrominoes,5,100", "pentominoes,4,100", "L4,8,40"})
    void givesUpOnStripsWhereRowsStayThin(String names, int height, int width) {
        SweepOrder order = new SweepOrder(Puzzles.plan(open(height, width), pieces(names)));
        Budget plain = ample();
        Budget blocks = ample();

        assertThat(FrontierSweep.count(order, blocks(FrontierSweep.LARGE, BlockLayer.LONGS_PER_SHARD), blocks))
                .isEqualTo(FrontierSweep.count(order, FrontierSweep.Method.PLAIN, plain));
        assertThat(blocks.work()).isLessThan(plain.work() * 5 / 4);
    }

    /** Layers large enough for dead frontiers to be dropped, buckets to have parts, and counts to pass a limb. */
    @ParameterizedTest
    @CsvSource({
        "tetrominoes,7,8",
        "tetrominoes,5,44",
        "pentominoes,5,9",
        "Y5 L5,9,10",
        "L4 domino=1,8,10",
        "trominoes,8,20"
    })
    void agreesWhereDeadFrontiersAreDropped(String names, int height, int width) {
        List<Piece> pieces = pieces(names);
        Random random = new Random(width);
        List<String> rows = Stream.generate(() -> Puzzles.withHoles(random, height, width, random.nextInt(6)))
                .filter(any -> TilingSolver.USUAL
                                .find(Puzzles.puzzle(any, pieces), ample())
                                .tiling()
                        != null)
                .findFirst()
                .orElseThrow();
        SweepPlan plan = Puzzles.plan(rows, pieces);

        assertThat(countEveryWay(new SweepOrder(plan), 50)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"L3", "domino", "L3 domino", "O4 monomino", "L3 O4"})
    void twoHalvesMakeTheWhole(String names) {
        Random random = new Random(names.length());
        int met = 0;
        for (int trial = 0; trial < 60; trial++) {
            int height = 2 + random.nextInt(8);
            List<String> plain =
                    Puzzles.withHoles(random, height, 6 + random.nextInt(trial % 10 == 0 ? 90 : 12), random.nextInt(4));
            // Every second board looks alike from both ends.
            boolean alike = trial % 2 == 0;
            List<String> rows = drawn(
                    height,
                    plain.get(0).length(),
                    (row, column) -> plain.get(row).charAt(column) == '.'
                            && (!alike
                                    || plain.get(height - 1 - row)
                                                    .charAt(plain.get(0).length() - 1 - column)
                                            == '.'));
            SweepOrder order = new SweepOrder(Puzzles.plan(rows, pieces(names)));
            FrontierSweep.Method method = trial % 3 == 0
                    ? new FrontierSweep.Method(BucketLayer::new, 1)
                    : blocks(1 + random.nextInt(64), 16 + random.nextInt(512));
            BigInteger expected = Puzzles.plainCount(order);

            assertThat(MeetInTheMiddle.of(order, ample()).orElseThrow().count(method, Puzzles.onThreads(1 + trial % 5)))
                    .as("%s", rows)
                    .isEqualTo(expected);
            met += expected.signum();
        }
        assertThat(met).isGreaterThan(8);
    }

    /** Two cells have the same only neighbour. Wherever they lie, a sweep loses every frontier there, so also in its last run. */
    @Test
    void aHalfMayLoseItsLastFrontierAtTheCut() {
        for (int cell = 3 * 9; cell < 11 * 9; cell++) {
            int middleRow = cell / 9;
            int middleColumn = cell % 9;
            List<String> rows = drawn(14, 9, (row, column) -> {
                int down = Math.abs(row - middleRow);
                int across = Math.abs(column - middleColumn);
                return down + across != 2 || down == 2;
            });
            SweepOrder order = new SweepOrder(Puzzles.plan(rows, pieces("domino")));

            assertThat(MeetInTheMiddle.of(order, ample()).orElseThrow().count(blocks(1, 512), ample()))
                    .as("%s", rows)
                    .isEqualTo(Puzzles.plainCount(order));
        }
    }

    @Test
    void manyThreadsNeedLittleMoreMemoryThanOne() {
        Board board = new Board(open(7, 10));
        Budget alone = ample();
        BigInteger count = TilingSolver.USUAL.count(new Puzzle(board, pieces("pentominoes")), alone);

        assertThat(TilingSolver.USUAL.count(
                        new Puzzle(board, pieces("pentominoes")), Budget.of(600_000, alone.peakBytes() * 3 / 2, 64)))
                .isEqualTo(count);
    }

    /** The corridor has 2^60 tilings, so that every count in the room behind it has nothing in its lowest limb. */
    @Test
    void countsThatAreMultiplesOfALimbStayInBlocks() {
        Board board = new Board(drawn(195, 15, (row, column) -> row >= 180 || column < 2));
        SweepOrder order = new SweepOrder(Puzzles.plan(board.rows(), pieces("L3")));
        SweepOrder fromTheCorridor =
                order.inOrder(IntStream.range(0, order.items()).toArray(), ample());
        Budget plain = ample();
        Budget blocks = ample();

        assertThat(FrontierSweep.count(
                        fromTheCorridor, blocks(FrontierSweep.LARGE, BlockLayer.LONGS_PER_SHARD), blocks))
                .isEqualTo(FrontierSweep.count(fromTheCorridor, FrontierSweep.Method.PLAIN, plain));
        assertThat(blocks.work()).isLessThan(plain.work() / 8);
    }

    private static FrontierSweep.Method blocks(int threshold, int longsPerShard) {
        return new FrontierSweep.Method(BlockLayer.inShardsOf(longsPerShard), threshold);
    }

    private static BigInteger countEveryWay(SweepOrder order, int threshold) {
        BigInteger plain = Puzzles.plainCount(order);
        for (FrontierSweep.Method method : List.of(
                blocks(threshold, BlockLayer.LONGS_PER_SHARD),
                blocks(threshold, 32 * threshold),
                new FrontierSweep.Method(BucketLayer::new, threshold))) {
            assertThat(FrontierSweep.count(order, method, Puzzles.onThreads(1 + threshold % 7)))
                    .isEqualTo(plain);
        }
        return plain;
    }
}
