package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovesTest {
    @Test
    void eachFirstDropIsWorthWhatPlainEnumerationSays() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            int width = 1 + random.nextInt(5);
            int height = 1 + random.nextInt(7);
            int[][] grid = trial % 3 == 0
                    ? WallFamily.scattered(random, width, height)
                    : WallFamily.values()[trial % 4].wall(random, width, height);
            int marbles = 1 + random.nextInt(6);

            assertMoves(
                    grid,
                    marbles,
                    1,
                    after -> Collections.min(ReferenceBricks.fewestLeftByMarbles(after.grid(), marbles - 1)));
        }
    }

    /** Searches long enough for the columns to prune each other, and to run on several threads. */
    @ParameterizedTest
    @CsvSource({"CALM,7", "TWOS,8", "MIXED,6", "CALM,14", "MIXED,11"})
    void agreesWithASearchOfItsOwnForEachColumn(WallFamily family, int marbles) {
        Random random = new Random(marbles);
        for (int trial = 0; trial < 12; trial++) {
            assertMoves(
                    family.wall(random, 10, 12),
                    marbles,
                    1 + trial % 4,
                    after -> BrickSolver.solve(after, marbles - 1, Budget.of(600_000, 64 << 20))
                            .remainingBricks());
        }
    }

    @Test
    void aLimitLeavesNoAnswer() {
        Wall hard = Wall.of(WallFamily.CALM.wall(new Random(1), 40, 40));

        assertThatThrownBy(() -> BrickSolver.moves(hard, 100, Budget.of(1, 64 << 20)))
                .isInstanceOf(LimitReachedException.class);
    }

    private static void assertMoves(int[][] grid, int marbles, int threads, ToIntFunction<Wall> fewestAfter) {
        Wall wall = Wall.of(grid);
        List<Solution> moves = BrickSolver.moves(wall, marbles, Budget.of(600_000, 64 << 20, threads));

        assertThat(moves)
                .map(move -> move.drops().get(0))
                .isEqualTo(IntStream.range(0, wall.width())
                        .filter(column -> !wall.drop(column).destroyed().isEmpty())
                        .boxed()
                        .toList());
        for (Solution move : moves) {
            Wall played = wall;
            for (int column : move.drops()) {
                assertThat(played.drop(column).destroyed()).isNotEmpty();
                played = played.drop(column).after();
            }
            assertThat(move.remainingBricks())
                    .as(() -> move + " on " + Arrays.deepToString(grid))
                    .isEqualTo(played.bricks())
                    .isEqualTo(fewestAfter.applyAsInt(
                            wall.drop(move.drops().get(0)).after()));
            assertThat(move.drops().size() == marbles || played.bricks() == 0).isTrue();
        }
    }
}
