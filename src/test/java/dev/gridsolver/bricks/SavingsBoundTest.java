package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavingsBoundTest {

    /** Rows are parted by a slash. On each wall the bound is exact, and for another reason. */
    @ParameterizedTest
    @CsvSource({
        "111/121/111, 3, a bomb hit from above has nothing over it",
        "111/121, 2, nor anything beneath the floor",
        "020/010/010/111, 1, it cannot fall to its neighbours",
        "191, 2, a column gives no more than it has",
        "0010/0010/3021, 3, set off across a gap it loses no brick on that side"
    })
    void countsEachArmThatCanStillHit(String rows, int savings, String reason) {
        int[][] grid = gridOf(rows);

        assertThat(boundOf(grid)).as(reason).isEqualTo(savings);
        assertThat(ReferenceBricks.count(grid) - par(grid)).isEqualTo(savings);
    }

    @Test
    void aBombFallsFurtherIfTheOneBeneathItGoesOffFirst() {
        int[][] grid = gridOf("0100/0200/0100/1100/1220/1110");

        assertThat(ReferenceBricks.count(grid) - par(grid)).isEqualTo(7);
        assertThat(boundOf(grid)).isGreaterThanOrEqualTo(7);
    }

    /** An exact bound is what cuts a search off, so there the search is compared with the reference too. */
    @Test
    void neverPromisesLessThanTheReferenceSavesAndOftenNoMore() {
        Random random = new Random(1);
        int exactAndDeep = 0;
        for (int trial = 0; trial < 6000; trial++) {
            int[][] grid = ragged(random);
            List<Integer> fewest = ReferenceBricks.fewestLeftByMarbles(grid, Integer.MAX_VALUE);
            int par = fewest.size() - 1;
            int savings = fewest.get(0) - par;
            int bound = boundOf(grid);

            assertThat(bound).as(() -> Arrays.deepToString(grid)).isGreaterThanOrEqualTo(savings);
            exactAndDeep += bound == savings && savings > 0 && par > 5 ? 1 : 0;
            assertThat(BrickSolver.clear(Wall.of(grid), 0, ample()).marbles()).isEqualTo(par);
            int marbles = Math.max(0, par - 1 - random.nextInt(3));
            assertThat(BrickSolver.solve(Wall.of(grid), marbles, ample()).remainingBricks())
                    .isEqualTo(fewest.get(marbles));
        }
        assertThat(exactAndDeep).isGreaterThan(300);
    }

    /** Without the bound, this wall takes 10 million units. */
    @Test
    void shortensTheProofOfPar() {
        Budget budget = ample();
        BrickSolver.clear(Wall.of(WallFamily.CALM.judgeSizeWalls(8).get(7)), 0, budget);

        assertThat(budget.work()).isLessThan(5_000_000);
    }

    /** Columns of very different heights, so that bombs must fall to be of use. One wall in four has floating bricks. */
    private static int[][] ragged(Random random) {
        int[][] grid = new int[3 + random.nextInt(6)][2 + random.nextInt(3)];
        int strongest = 2 + random.nextInt(4);
        int oneBombIn = 2 + random.nextInt(4);
        boolean holed = random.nextInt(4) == 0;
        for (int column = 0; column < grid[0].length; column++) {
            for (int row = random.nextInt(grid.length + 1); row < grid.length; row++) {
                int power = random.nextInt(oneBombIn) == 0 ? 2 + random.nextInt(strongest - 1) : 1;
                grid[row][column] = holed && random.nextInt(4) == 0 ? 0 : power;
            }
        }
        return grid;
    }

    private static int[][] gridOf(String rows) {
        return Arrays.stream(rows.split("/"))
                .map(row -> row.chars().map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
    }

    private static int par(int[][] grid) {
        return ReferenceBricks.fewestLeftByMarbles(grid, Integer.MAX_VALUE).size() - 1;
    }

    private static int boundOf(int[][] grid) {
        WallEncoding encoding = new WallEncoding(grid[0].length, grid.length);
        long[] wall = encoding.pack(Wall.of(grid));
        return new SavingsBound(encoding, wall).of(wall, encoding.isSettled(wall));
    }

    private static Budget ample() {
        return Budget.of(600_000, 64 << 20);
    }
}
