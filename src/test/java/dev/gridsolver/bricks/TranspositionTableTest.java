package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranspositionTableTest {

    private final Budget budget = Budget.of(600_000, 64 << 20);

    @ParameterizedTest
    @CsvSource({"1,1", "12,15", "16,16", "20,20", "9,32", "17,33", "64,64"})
    void aWallDominatesExactlyWhenItHasAMarbleForEachExtraBrick(int width, int height) {
        Random random = new Random(width);
        WallEncoding encoding = new WallEncoding(width, height);
        for (int trial = 0; trial < 50; trial++) {
            int[] earlier = random.ints(width, 0, height + 1).toArray();
            int[] later = random.ints(width, 0, height + 1).toArray();
            int extra = 0;
            for (int column = 0; column < width; column++) {
                extra += Math.max(0, earlier[column] - later[column]);
            }
            TranspositionTable seen = new TranspositionTable(encoding);
            seen.visit(keyOf(encoding, ones(earlier, height)), 300, budget);

            WallKey key = keyOf(encoding, ones(later, height));
            assertThat(seen.visit(key, 300 + extra, budget)).isFalse();
            assertThat(seen.visit(key, 299 + extra, budget)).isTrue();
        }
    }

    @Test
    void wallsWithOtherBombsAreToldApartAndMostOutliveTheTablesGrowth() {
        Random random = new Random(1);
        WallEncoding encoding = new WallEncoding(6, 8);
        List<WallKey> keys = Stream.generate(() -> keyOf(encoding, WallFamily.LIVELY.wall(random, 6, 8)))
                .limit(10_000)
                .toList();
        TranspositionTable seen = new TranspositionTable(encoding);

        assertThat(keys).allMatch(key -> seen.visit(key, 1, budget));
        assertThat(keys.stream().filter(key -> !seen.visit(key, 2, budget)).count())
                .isGreaterThan(9_000);
    }

    private static int[][] ones(int[] heights, int rows) {
        int[][] grid = new int[rows][heights.length];
        for (int row = 0; row < rows; row++) {
            int level = rows - 1 - row;
            Arrays.setAll(grid[row], column -> level < heights[column] ? 1 : 0);
        }
        return grid;
    }

    private static WallKey keyOf(WallEncoding encoding, int[][] grid) {
        WallKey key = new WallKey(encoding);
        key.setTo(encoding.pack(Wall.of(grid)));
        return key;
    }
}
