package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.support.Budgets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrickSolverTest {

    private static final long AMPLE_MS = 600_000;
    private static final long AMPLE_BYTES = 64 << 20;

    @Test
    void agreesWithTheReferenceOnSmallWallsWithFloatingBricksAndEmptyColumns() {
        Random random = new Random(1);
        for (int trial = 0; trial < 4000; trial++) {
            assertSolves(WallFamily.scattered(random, 1 + random.nextInt(5), 1 + random.nextInt(6)), random.nextInt(5));
        }
    }

    @Test
    void withNoMarbleFloatingBricksAllRemain() {
        assertLeaves(new int[][] {{2}, {0}}, 0, 1, Budget.of(AMPLE_MS, AMPLE_BYTES));
    }

    /** Lanes widen past 16 and 32 rows, and the blast changes past 16 columns. */
    @ParameterizedTest
    @CsvSource({
        "1,1", "1,64", "64,1", "4,16", "5,16", "4,17", "16,16", "17,16", "16,17", "3,32", "3,33", "32,32", "33,5",
        "63,63", "64,64"
    })
    void agreesWithTheReferenceWhereTheRepresentationChanges(int width, int height) {
        Random random = new Random(100L * width + height);
        int marbles = width > 20 ? 2 : width > 5 ? 3 : 5;
        for (int trial = 0; trial < (width * height > 1000 ? 2 : 8); trial++) {
            assertSolves(WallFamily.scattered(random, width, height), marbles);
            assertSolves(WallFamily.values()[trial % 3].wall(random, width, height), marbles);
        }
    }

    /** Narrow walls with many marbles: most moves dig, and many walls differ only in 1-bricks, so dominance fires. */
    @Test
    void diggingAndDominanceLoseNoOptimum() {
        Random random = new Random(2);
        for (int trial = 0; trial < 600; trial++) {
            int[][] grid = WallFamily.values()[trial % 2].wall(random, 2 + random.nextInt(4), 8 + random.nextInt(9));
            int marbles = 5 + random.nextInt(7);
            assertLeaves(grid, marbles, byLevels(grid, marbles), Budget.of(AMPLE_MS, AMPLE_BYTES));
        }
    }

    /** Wide, low walls of weak bombs: most pairs of moves touch different columns, so they sleep. */
    @Test
    void sleepingMovesLoseNoOptimum() {
        Random random = new Random(3);
        for (int trial = 0; trial < 300; trial++) {
            int[][] grid = new int[3 + random.nextInt(3)][7 + random.nextInt(3)];
            for (int[] row : grid) {
                Arrays.setAll(row, column -> random.nextInt(4) == 0 ? 2 : 1);
            }
            int marbles = 3 + random.nextInt(3);
            assertLeaves(grid, marbles, byLevels(grid, marbles), Budget.of(AMPLE_MS, AMPLE_BYTES));
        }
    }

    /** Empty rows and columns change the lanes, the words and the blast, and so every key, but not the answer. */
    @ParameterizedTest
    @CsvSource({"21,16", "13,20", "11,64", "64,40"})
    void emptySpaceAroundAWallChangesNothing(int width, int height) {
        Random random = new Random(width);
        for (int trial = 0; trial < 40; trial++) {
            int[][] grid = WallFamily.values()[trial % 4].wall(random, 7, 10);
            int[][] padded = new int[height][width];
            int left = random.nextInt(width - 6);
            for (int row = 0; row < 10; row++) {
                System.arraycopy(grid[row], 0, padded[height - 10 + row], left, 7);
            }
            int marbles = 5 + random.nextInt(20);
            Solution tight = BrickSolver.solve(Wall.of(grid), marbles, Budget.of(AMPLE_MS, AMPLE_BYTES));
            assertLeaves(padded, marbles, tight.remainingBricks(), Budget.of(AMPLE_MS, AMPLE_BYTES));
        }
    }

    /** Walls whose searches are long enough to be shared out. */
    @Test
    void moreThreadsThanCoresFindTheSameOptimum() {
        Random random = new Random(6);
        int shared = 0;
        for (int trial = 0; trial < 30; trial++) {
            int[][] grid = (trial % 2 == 0 ? WallFamily.TWOS : WallFamily.CALM).wall(random, 10 + trial % 2 * 2, 15);
            Budget alone = Budget.of(AMPLE_MS, AMPLE_BYTES);
            int optimum = BrickSolver.solve(Wall.of(grid), 24, alone).remainingBricks();
            int par = BrickSolver.clear(Wall.of(grid), optimum, Budget.of(AMPLE_MS, AMPLE_BYTES, 7))
                    .marbles();

            assertLeaves(grid, 24, optimum, Budget.of(AMPLE_MS, AMPLE_BYTES, 7));
            // Too little for a layered search.
            assertLeaves(grid, 24, optimum, Budget.of(AMPLE_MS, 1 << 20, 7));
            assertThat(par).isLessThanOrEqualTo(24);
            assertThat(BrickSolver.solve(Wall.of(grid), par - 1, Budget.of(AMPLE_MS, AMPLE_BYTES, 3))
                            .remainingBricks())
                    .isGreaterThan(optimum);
            shared += alone.work() > 600_000 ? 1 : 0;
        }
        assertThat(shared).isGreaterThan(5);
    }

    @Test
    void aFullTableCostsTimeButNotExactness() {
        long scarceBytes = 64 << 10;
        int crowded = 0;
        for (int[][] grid : WallFamily.CALM.judgeSizeWalls(8)) {
            Budget ample = Budget.of(AMPLE_MS, AMPLE_BYTES);
            int optimum = BrickSolver.solve(Wall.of(grid), 20, ample).remainingBricks();
            assertLeaves(grid, 20, optimum, Budget.of(AMPLE_MS, scarceBytes));
            crowded += ample.peakBytes() > 2 * scarceBytes ? 1 : 0;
        }
        assertThat(crowded).isPositive();
    }

    @Test
    void aStoppedSearchIsMarkedAndNoWorseThanGreedyPlay() {
        Random random = new Random(4);
        for (int[][] grid : Stream.generate(() -> WallFamily.CALM.wall(random, 30, 30))
                .limit(5)
                .toList()) {

            Solution found = BrickSolver.solve(Wall.of(grid), 60, Budgets.forWork(500_000, AMPLE_BYTES));

            assertThat(found.optimal()).isFalse();
            assertThat(found.remainingBricks()).isLessThanOrEqualTo(ReferenceBricks.greedy(grid, 60));
            assertPlayable(grid, 60, found);
        }
    }

    @Test
    void theRulesOfAReplayAreThoseOfTheReference() {
        Random random = new Random(5);
        for (int trial = 0; trial < 2000; trial++) {
            int[][] grid = WallFamily.scattered(random, 1 + random.nextInt(12), 1 + random.nextInt(12));
            int column = random.nextInt(grid[0].length);
            Wall.Drop drop = Wall.of(grid).drop(column);

            assertThat(drop.after().grid()).isDeepEqualTo(ReferenceBricks.drop(grid, column));
            assertThat(drop.destroyed())
                    .hasSize(ReferenceBricks.count(grid) - drop.after().bricks());
        }
    }

    @Test
    void whatIsOutOfRangeIsRefusedByName() {
        Map.of(
                        new int[0][], "the number of rows is 0, but must be from 1 to 64",
                        new int[65][1], "the number of rows is 65, but must be from 1 to 64",
                        new int[1][0], "the number of columns is 0, but must be from 1 to 64",
                        new int[1][65], "the number of columns is 65, but must be from 1 to 64",
                        new int[][] {{1}, {1, 1}}, "row 1 has length 2, but row 0 has length 1",
                        new int[][] {{1, 10}}, "the cell at row 0, column 1 is 10, but must be from 0 to 9",
                        new int[][] {{1}, {-1}}, "the cell at row 1, column 0 is -1, but must be from 0 to 9")
                .forEach((grid, message) -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> Wall.of(grid))
                        .withMessage(message));
        Wall wall = Wall.of(new int[][] {{1, 1}, {1, 1}});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wall.drop(2))
                .withMessage("the column is 2, but must be from 0 to 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BrickSolver.solve(wall, -1, Budget.of(AMPLE_MS, AMPLE_BYTES)))
                .withMessage("marbles is -1, but must be at least 0");
    }

    @Test
    void marblesBeyondTheBricksCostNothing() {
        assertLeaves(new int[][] {{1, 1}}, Integer.MAX_VALUE, 0, Budget.of(AMPLE_MS, AMPLE_BYTES));
    }

    /** One blast here, or one bound, deals with 4,096 bombs. It is charged for each, and then the budget is asked. */
    @ParameterizedTest
    @CsvSource({"2", "256"})
    void aDenseWallIsChargedStepByStep(int marbles) {
        int[][] nines = new int[Wall.MAX_SIDE][Wall.MAX_SIDE];
        Arrays.stream(nines).forEach(row -> Arrays.fill(row, 9));
        Budget budget = Budgets.forWork(5_000, AMPLE_BYTES);

        assertPlayable(nines, marbles, BrickSolver.solve(Wall.of(nines), marbles, budget));
        assertThat(budget.work()).isBetween(2 * 4096L, 16 * 4096L);

        Budget ample = Budget.of(AMPLE_MS, AMPLE_BYTES);
        assertLeaves(nines, marbles, 0, ample);
        assertThat(ample.work()).as("the first blast clears the wall").isLessThan(32 * 4096L);
    }

    private static void assertSolves(int[][] grid, int marbles) {
        assertLeaves(grid, marbles, ReferenceBricks.fewestLeft(grid, marbles), Budget.of(AMPLE_MS, AMPLE_BYTES));
    }

    private static void assertLeaves(int[][] grid, int marbles, int fewest, Budget budget) {
        Solution solution = BrickSolver.solve(Wall.of(grid), marbles, budget);
        assertThat(solution.remainingBricks())
                .as(() -> marbles + " on " + Arrays.deepToString(grid))
                .isEqualTo(fewest);
        assertThat(solution.optimal()).isTrue();
        assertPlayable(grid, marbles, solution);
    }

    private static void assertPlayable(int[][] grid, int marbles, Solution solution) {
        Wall wall = Wall.of(grid);
        assertThat(solution.initialBricks()).isEqualTo(wall.bricks());
        for (int column : solution.drops()) {
            Wall.Drop drop = wall.drop(column);
            assertThat(drop.destroyed()).isNotEmpty();
            wall = drop.after();
        }
        assertThat(wall.bricks()).isEqualTo(solution.remainingBricks());
        assertThat(solution.drops().size()).isBetween(wall.bricks() == 0 ? 0 : marbles, marbles);
    }

    private static int byLevels(int[][] grid, int marbles) {
        return Collections.min(ReferenceBricks.fewestLeftByMarbles(grid, marbles));
    }
}
