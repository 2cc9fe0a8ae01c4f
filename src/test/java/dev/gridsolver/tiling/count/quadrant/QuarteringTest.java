package dev.gridsolver.tiling.count.quadrant;

import static dev.gridsolver.tiling.Puzzles.ample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuarteringTest {

    @Test
    void anySeamsGiveTheSweepsCount() {
        Random random = new Random(1);
        int tileable = 0;
        for (int trial = 0; trial < 1500; trial++) {
            int height = 1 + random.nextInt(10);
            int width = 3 + random.nextInt(8);
            int holes = height * width % 3 + 3 * random.nextInt(Math.min(4, height));
            List<String> rows = Puzzles.withHoles(random, height, width, holes);
            Quartering quartering = new Quartering(grid(rows), random.nextInt(height), random.nextInt(width));
            BigInteger expected = Puzzles.plainCount(order(rows, "L3"));

            assertThat(quartering.count(Puzzles.onThreads(1 + trial % 5)))
                    .as("%s at %d, %d", rows, quartering.seamRow(), quartering.seamColumn())
                    .isEqualTo(expected);
            tileable += expected.signum();
        }
        assertThat(tileable).isGreaterThan(300);
    }

    /** A seam of blocked cells lets a quadrant grow long at no cost. */
    @Test
    void refusesCountsThatADoubleWouldRound() {
        List<String> exact = Puzzles.drawn(7, 48, (row, column) -> row < 6);
        List<String> rounded = Puzzles.drawn(7, 80, (row, column) -> row < 6);

        assertThat(new Quartering(grid(exact), 6, 24).count(ample())).isEqualTo(Puzzles.plainCount(order(exact, "L3")));
        assertThatThrownBy(() -> new Quartering(grid(rounded), 6, 40).count(ample()))
                .isInstanceOf(ArithmeticException.class);
    }

    @ParameterizedTest
    @CsvSource({"10,10", "30,30", "48,20", "12,46"})
    void halvesMultiplyExactlyWhateverTheDigits(int leftBits, int rightBits) {
        Random random = new Random(leftBits);
        List<double[]> left = factors(random, 11, leftBits);
        List<double[]> right = factors(random, 19, rightBits);
        BigInteger expected = BigInteger.ZERO;
        for (int cell = 0; cell < 11 * 19; cell++) {
            BigInteger count = BigInteger.ZERO;
            for (int term = 0; term < left.size(); term++) {
                count = count.add(BigInteger.valueOf((long) left.get(term)[cell / 19])
                        .multiply(BigInteger.valueOf((long) right.get(term)[cell % 19])));
            }
            expected = expected.add(count.pow(2));
        }
        Half half = new Half(left, right, ample());

        assertThat(half.meet(half, 0, ample()).add(half.meet(half, Half.ROWS_AT_ONCE, ample())))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"12,12,true", "15,16,true", "6,30,false", "12,24,false"})
    void takesOnlyRoomsThatAreRoughlySquare(int height, int width, boolean taken) {
        assertThat(QuadrantProduct.count(order(Puzzles.open(height, width), "L3"), ample())
                        .isPresent())
                .isEqualTo(taken);
    }

    @ParameterizedTest
    @ValueSource(strings = {"I3", "trominoes", "L3 monomino", "L3=2", "O4"})
    void suitsNoOtherPieces(String names) {
        assertThat(QuadrantProduct.suits(order(Puzzles.open(6, 6), names))).isFalse();
    }

    private static List<double[]> factors(Random random, int length, int bits) {
        return Stream.generate(() ->
                        random.longs(length, 0, 1L << bits).asDoubleStream().toArray())
                .limit(10)
                .toList();
    }

    private static SweepOrder order(List<String> rows, String names) {
        return new SweepOrder(Puzzles.plan(rows, Puzzles.pieces(names)));
    }

    private static boolean[][] grid(List<String> rows) {
        boolean[][] open = new boolean[rows.size()][rows.get(0).length()];
        for (int row = 0; row < open.length; row++) {
            for (int column = 0; column < open[row].length; column++) {
                open[row][column] = rows.get(row).charAt(column) == '.';
            }
        }
        return open;
    }
}
