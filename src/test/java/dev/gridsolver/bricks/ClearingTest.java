package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.support.Budgets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClearingTest {

    @Test
    void agreesWithBreadthFirstSearchForEveryLeave() {
        Random random = new Random(1);
        for (int trial = 0; trial < 600; trial++) {
            int width = 1 + random.nextInt(4);
            int height = 1 + random.nextInt(6);
            int[][] grid = trial % 2 == 0
                    ? WallFamily.scattered(random, width, height)
                    : WallFamily.values()[random.nextInt(4)].wall(random, width, height);
            List<Integer> fewest = ReferenceBricks.fewestLeftByMarbles(grid, Integer.MAX_VALUE);
            int par = 0;
            for (int leave = fewest.get(0) + 1; leave >= 0; leave--) {
                par += fewest.get(par) > leave ? 1 : 0;
                assertThat(provenPar(grid, leave))
                        .as("leaving %d of %s", leave, Arrays.deepToString(grid))
                        .isEqualTo(par);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"CALM,8,10", "TWOS,7,10", "MIXED,9,10", "LIVELY,12,15", "CALM,5,20", "CALM,18,4"})
    void solveSucceedsAtParAndFailsOneBelow(WallFamily family, int width, int height) {
        Random random = new Random(2);
        for (int trial = 0; trial < 8; trial++) {
            int[][] grid = family.wall(random, width, height);
            int leave = trial % 2 * 15;
            int par = provenPar(grid, leave);

            assertThat(BrickSolver.solve(Wall.of(grid), par, ample()).remainingBricks())
                    .isLessThanOrEqualTo(leave);
            assertThat(BrickSolver.solve(Wall.of(grid), par - 1, ample()).remainingBricks())
                    .isGreaterThan(leave);
        }
    }

    @Test
    void parMayPassTheLimitOnMarbles() {
        int[][] grid = new int[30][30];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, 1));
        assertThat(provenPar(grid, 0)).isEqualTo(900);

        // Each bomb spares three marbles, and the table meets these walls after more than 255.
        for (int column = 1; column < 30; column += 3) {
            grid[2][column] = 2;
        }
        assertThat(provenPar(grid, 0)).isEqualTo(870);
    }

    @ParameterizedTest
    @CsvSource({"0,1000000", "300000,1000000", "300000,0"})
    void aStoppedSearchHasALineAndABoundBelowIt(long work, long bytes) {
        int[][] grid = WallFamily.CALM.wall(new Random(3), 40, 40);
        Budget budget = Budgets.forWork(work, bytes);
        Clearing found = BrickSolver.clear(Wall.of(grid), 5, budget);

        assertPlayable(grid, 5, found);
        assertThat(found.optimal()).isFalse();
        assertThat(found.stoppedBy()).isNotNull();
        assertThat(found.lowerBound()).isBetween(100, found.marbles() - 1);
        assertThat(budget.progress().read(0).best()).isGreaterThanOrEqualTo(found.marbles());
    }

    /** These walls have so many bombs that counting what they can save proves nothing. */
    @ParameterizedTest
    @CsvSource({"30,30", "64,48"})
    void aParStoppedAtOnceStillRulesOutTheFirstFewMarbles(int width, int height) {
        Wall wall = Wall.of(WallFamily.MIXED.wall(new Random(1), width, height));

        assertThat(BrickSolver.clear(wall, 0, Budget.of(0, 64 << 20)).lowerBound())
                .isGreaterThan(3);
    }

    @Test
    void theLowerBoundOfAStoppedSearchIsNeverAboveThePar() {
        Random random = new Random(4);
        int met = 0;
        for (int trial = 0; trial < 150; trial++) {
            int[][] grid = trial % 5 == 0
                    ? WallFamily.scattered(random, 9, 9)
                    : WallFamily.values()[trial % 4].wall(random, 7, 8);
            int par = provenPar(grid, trial % 3);
            Clearing stopped = BrickSolver.clear(Wall.of(grid), trial % 3, Budget.of(600_000, 0));

            assertThat(stopped.lowerBound()).isLessThanOrEqualTo(par);
            met += stopped.lowerBound() == par && !stopped.optimal() ? 1 : 0;
        }
        assertThat(met).isGreaterThan(50);
    }

    /** Columns that stand apart, with a bomb in every other cell: each move takes two bricks. */
    @Test
    void aLineOfAThousandMovesIsFollowedToItsEnd() {
        int[][] grid = new int[Wall.MAX_SIDE][Wall.MAX_SIDE];
        for (int row = 0; row < Wall.MAX_SIDE; row++) {
            for (int column = 0; column < Wall.MAX_SIDE; column += 2) {
                grid[row][column] = 2 - row % 2;
            }
        }
        assertThat(provenPar(grid, 0)).isEqualTo(1024);
    }

    @Test
    void aNegativeLeaveIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BrickSolver.clear(Wall.of(new int[][] {{1}}), -1, ample()))
                .withMessage("leave is -1, but must be at least 0");
    }

    private static int provenPar(int[][] grid, int leave) {
        Budget budget = ample();
        Clearing clearing = BrickSolver.clear(Wall.of(grid), leave, budget);
        assertThat(clearing.optimal()).isTrue();
        assertThat(clearing.stoppedBy()).isNull();
        assertThat(budget.progress().read(0).best()).isEqualTo(clearing.marbles());
        assertPlayable(grid, leave, clearing);
        return clearing.marbles();
    }

    private static void assertPlayable(int[][] grid, int leave, Clearing clearing) {
        Wall wall = Wall.of(grid);
        assertThat(clearing.initialBricks()).isEqualTo(wall.bricks());
        for (int column : clearing.drops()) {
            Wall.Drop drop = wall.drop(column);
            assertThat(drop.destroyed()).isNotEmpty();
            wall = drop.after();
        }
        assertThat(wall.bricks()).isEqualTo(clearing.remainingBricks()).isLessThanOrEqualTo(leave);
    }

    private static Budget ample() {
        return Budget.of(600_000, 64 << 20);
    }
}
