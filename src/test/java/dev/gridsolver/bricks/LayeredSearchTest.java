package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search by itself, with no heuristics or depth-first search to find the optimum for it. */
class LayeredSearchTest {

    private static final long AMPLE_MS = 600_000;
    private static final long AMPLE_BYTES = 256 << 20;

    @Test
    void agreesWithTheReferenceOnBricksLeftAndOnPar() {
        Random random = new Random(1);
        for (int trial = 0; trial < 900; trial++) {
            int width = 2 + random.nextInt(6);
            int height = 2 + random.nextInt(40 / width);
            int[][] grid = trial % 5 == 4
                    ? WallFamily.scattered(random, width, height)
                    : WallFamily.values()[trial % 5].wall(random, width, height);
            int marbles = 1 + random.nextInt(width > 5 ? 5 : 9);
            int bricks = ReferenceBricks.count(grid);
            List<Integer> fewest = ReferenceBricks.fewestLeftByMarbles(grid, marbles);
            int least = fewest.get(fewest.size() - 1);

            assertThat(search(grid, BestLine.forFewestBricks(bricks, marbles), 1)
                            .remainingBricks())
                    .as(() -> marbles + " on " + Arrays.deepToString(grid))
                    .isEqualTo(least);
            assertThat(search(grid, BestLine.forFewestMarbles(bricks, least), 1).drops())
                    .as(() -> "par for " + least + " on " + Arrays.deepToString(grid))
                    .hasSize(fewest.indexOf(least));
        }
    }

    /** With so little memory the solver falls back on its depth-first search, which orders moves in another way. */
    @ParameterizedTest
    @CsvSource({"9,12,18", "16,6,12", "17,7,10", "7,20,16", "5,40,20", "64,3,4"})
    void agreesWithTheDepthFirstSearchOnAnyNumberOfThreads(int width, int height, int marbles) {
        Random random = new Random(width);
        for (int trial = 0; trial < 40; trial++) {
            int[][] grid = (trial % 2 == 0 ? WallFamily.TWOS : WallFamily.CALM).wall(random, width, height);
            Solution depthFirst = BrickSolver.solve(Wall.of(grid), marbles, Budget.of(AMPLE_MS, 128 << 10));

            assertThat(depthFirst.optimal()).isTrue();
            assertThat(search(grid, BestLine.forFewestBricks(width * height, marbles), 1 + trial % 7)
                            .remainingBricks())
                    .as(() -> Arrays.deepToString(grid))
                    .isEqualTo(depthFirst.remainingBricks());
        }
    }

    /** The first blast takes more bombs than there are levels ahead, and leaves a second to be dug for. */
    @Test
    void aBlastMaySkipAnyNumberOfLevels() {
        int[][] grid = new int[16][16];
        for (int row = 0; row < 16; row++) {
            Arrays.fill(grid[row], 0, 12, 2);
            Arrays.fill(grid[row], 14, 16, row == 3 ? 2 : 1);
        }

        assertThat(search(grid, BestLine.forFewestBricks(16 * 14, 5), 1).remainingBricks())
                .isEqualTo(ReferenceBricks.fewestLeftByMarbles(grid, 5).get(5));
    }

    private static BestLine.Played search(int[][] grid, BestLine best, int threads) {
        WallEncoding encoding = new WallEncoding(grid[0].length, grid.length);
        long[] start = encoding.pack(Wall.of(grid));
        Budget farAhead = Budget.of(AMPLE_MS, 0);
        farAhead.spend(1L << 60);
        Heuristics idle = new Heuristics(encoding, start, best, farAhead);
        if (best.isOpen()) {
            assertThat(new LayeredSearch(encoding, start, best, idle).run(Budget.of(AMPLE_MS, AMPLE_BYTES, threads)))
                    .isTrue();
        }
        return best.play(encoding, new Blast(encoding), start);
    }
}
