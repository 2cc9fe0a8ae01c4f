package dev.gridsolver.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropsCheckTest {
    private static final Wall WALL = Wall.of(new int[][] {{2, 0, 0}, {1, 3, 0}, {1, 1, 0}});

    @Test
    void trueAnswersPass() {
        assertThat(DropsCheck.checked(WALL, 3, new Solution(5, 0, List.of(1, 0), null))
                        .drops())
                .hasSize(2);
        assertThat(DropsCheck.checked(WALL, 2, new Clearing(5, 2, List.of(1), 1, null))
                        .marbles())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "2, 5, 1, 1 0, another number",
        "2, 5, 0, 0 0, another number",
        "2, 5, 2, 1, one drop for each",
        "1, 5, 0, 1 0, one drop for each",
        "2, 5, 2, 2 1, hits nothing",
        "2, 5, 0, 1 3, misses the wall",
        "2, 6, 0, 1 0, another wall"
    })
    void aSpoiledLineIsAnError(int marbles, int initial, int remaining, String columns, String fault) {
        List<Integer> drops =
                Arrays.stream(columns.split(" ")).map(Integer::valueOf).toList();

        assertThatThrownBy(() -> DropsCheck.checked(WALL, marbles, new Solution(initial, remaining, drops, null)))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining(fault);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, too many bricks", "2, 2, its bound", "2, 0, its bound"})
    void aSpoiledParIsAnError(int leave, int lowerBound, String fault) {
        assertThatThrownBy(() -> DropsCheck.checked(WALL, leave, new Clearing(5, 2, List.of(1), lowerBound, null)))
                .hasMessageContaining(fault);
    }
}
