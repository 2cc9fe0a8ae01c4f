package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Allowance;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.Cores;
import dev.gridsolver.budget.Watcher;
import dev.gridsolver.tiling.count.block.BlockLayer;
import dev.gridsolver.tiling.count.block.MeetInTheMiddle;
import dev.gridsolver.tiling.count.rank.Unranking;
import dev.gridsolver.tiling.count.sweep.BucketLayer;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.count.sweep.FrontierSweep.Method;
import dev.gridsolver.tiling.count.sweep.LargeLayer;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds a sweep that leaps over repeating steps to one that takes them all. */
class LongStripsTest {

    private static final Method NEVER_LEAPS =
            new Method(BlockLayer.SWEEP.form(), FrontierSweep.LARGE, Integer.MAX_VALUE);

    /** A frontier that is dead in the strip may live where it widens or a pattern ends. */
    @ParameterizedTest
    @CsvSource({"L3,7", "domino,8", "L3 domino monomino,5", "I3 L3,5", "tetrominoes,4", "L4 T4,5", "L5 P5 Y5,4"})
    void agreesOnStripsWithPatternsHolesAndBays(String names, int width) {
        Random random = new Random(width);
        int leapt = 0;
        for (int trial = 0; trial < 30; trial++) {
            List<String> rows = oddStrip(random, width, pieces(names).get(0).size());
            SweepOrder order = byRows(rows, names);
            BigInteger count = Puzzles.plainCount(order);
            // Buckets never give up, so they are formed a second time only after a leap.
            List<Integer> formedAt = new ArrayList<>();
            LargeLayer.Form buckets = (layer, steps, item, budget) -> {
                formedAt.add(item);
                return new BucketLayer(layer, steps, item, budget);
            };

            for (Method eager : List.of(
                    new Method(buckets, 1, 1), new Method(BlockLayer.SWEEP.form(), 1 + random.nextInt(200), 1))) {
                assertThat(FrontierSweep.count(order, eager, ample()))
                        .as("%s", rows)
                        .isEqualTo(count);
            }
            leapt += formedAt.size() > 1 ? count.signum() : 0;
        }
        assertThat(leapt).isGreaterThan(5);
    }

    /** Work is counted, not timed, so it is the same on every run. */
    @ParameterizedTest
    @CsvSource({"tetrominoes,6,200", "pentominoes,5,150", "L3,9,600", "I4,12,160"})
    void takesAFractionOfTheWork(String names, int width, int length) {
        SweepOrder order = byRows(open(length, width), names);
        Budget leaping = ample();
        Budget stepping = ample();

        assertThat(FrontierSweep.count(order, BlockLayer.SWEEP, leaping))
                .isPositive()
                .isEqualTo(FrontierSweep.count(order, NEVER_LEAPS, stepping));
        assertThat(leaping.work()).isLessThan(stepping.work() / 2);
    }

    /** Steps never take a second thread here, since their layers are small. */
    @Test
    void manyThreadsTakeTheLimbs() {
        SweepOrder order = byRows(open(160, 7), "tetrominoes");
        Method leapsAlone = new Method(BucketLayer::new, Integer.MAX_VALUE, 1);
        AtomicInteger helpers = new AtomicInteger();
        Cores cores = new Cores() {
            @Override
            public boolean tryBorrow() {
                helpers.incrementAndGet();
                return true;
            }

            @Override
            public void giveBack() {}

            @Override
            public boolean areWanted() {
                return false;
            }
        };
        Budget threaded = new Budget(System.nanoTime(), 600_000, Allowance.fixed(256 << 20), Watcher.NONE, cores);

        assertThat(FrontierSweep.count(order, leapsAlone, threaded))
                .isEqualTo(FrontierSweep.count(order, BlockLayer.SWEEP, ample()));
        assertThat(helpers).as("threads started beside this one").hasPositiveValue();
    }

    /** The second stretch begins when the layer is at its widest and its counts are long. */
    @ParameterizedTest
    @CsvSource({"tetrominoes,5,200", "tetrominoes,6,120", "pentominoes,5,125", "L4,8,100"})
    void fitsWhereverStepsDo(String names, int width, int length) {
        int size = pieces(names).get(0).size();
        SweepOrder order =
                byRows(drawn(length, width, (row, column) -> column > 0 || row / size != length / 2 / size), names);
        Budget stepping = ample();
        BigInteger count = FrontierSweep.count(order, NEVER_LEAPS, stepping);

        for (int quarters : new int[] {5, 8, 16}) {
            assertThat(FrontierSweep.count(
                            order, BlockLayer.SWEEP, Budget.of(600_000, stepping.peakBytes() * quarters / 4)))
                    .isEqualTo(count);
        }
    }

    @Test
    void bothHalvesOfAMeetingLeap() {
        for (int hole = -1; hole < 150; hole += 70) {
            int holeRow = hole;
            SweepOrder order = byRows(drawn(300, 9, (row, column) -> row != holeRow || column % 4 > 0), "L3");

            assertThat(MeetInTheMiddle.of(order, ample()).orElseThrow().count(BlockLayer.SWEEP, Puzzles.onThreads(3)))
                    .isPositive()
                    .isEqualTo(Puzzles.plainCount(order));
        }
    }

    @Test
    void agreesOnTheTilingsThatASymmetryFixes() {
        SweepPlan plan = Puzzles.plan(open(120, 6), pieces("L3 I3"));
        plan.model().symmetries(ample()).forEach((symmetry, images) -> {
            SweepOrder order = new SweepOrder(plan, images, symmetry.order());

            assertThat(FrontierSweep.count(order, new Method(BucketLayer::new, 1, 1), ample()))
                    .isPositive()
                    .isEqualTo(Puzzles.plainCount(order));
        });
    }

    /** With little memory the checkpoints lie many rows apart, and sweeps leap between them. */
    @Test
    void aRankNamesTheSameTiling() {
        SweepOrder order = byRows(open(400, 4), "tetrominoes");

        assertThat(tilingAThirdOfTheWay(order, new Method(BucketLayer::new, 1, 1), Budget.of(600_000, 1 << 20)))
                .isEqualTo(tilingAThirdOfTheWay(order, Method.PLAIN, ample()));
    }

    private static Object tilingAThirdOfTheWay(SweepOrder order, Method method, Budget budget) {
        Arrangement tiling = new Arrangement(order.model(), budget);
        new Unranking(order, count -> new Picks(List.of(count.divide(BigInteger.valueOf(3))), List.of(tiling)), budget)
                .run(method);
        assertThat(tiling.coveredCells()).isEqualTo(order.items());
        return Puzzles.plain(Puzzles.tiling(tiling));
    }

    /** Perhaps notched at even distances, with a hole, and with a bay at one side. Its area is a multiple of {@code size}. */
    private static List<String> oddStrip(Random random, int width, int size) {
        while (true) {
            int length = 40 + random.nextInt(40);
            int notchEvery = random.nextBoolean() ? 2 + random.nextInt(4) : 2 * length;
            int hole = random.nextInt(2 * length * width);
            int bayFrom = length / 2 + random.nextInt(length / 2);
            int bayTo = bayFrom + 1 + random.nextInt(4);
            List<String> rows = drawn(
                    length,
                    width + 2,
                    (row, column) -> column < width
                            ? (column > 0 || row % notchEvery != 1) && row * width + column != hole
                            : row >= bayFrom && row < bayTo);
            if (new Board(rows).openCells() % size == 0) {
                return rows;
            }
        }
    }

    private static SweepOrder byRows(List<String> rows, String names) {
        Model puzzle = Puzzles.model(rows, pieces(names), ample());
        return new SweepOrder(new SweepPlan(puzzle, puzzle.region().cells()));
    }
}
