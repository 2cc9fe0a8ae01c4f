package dev.gridsolver.tiling.count.determinant;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KasteleynTest {
    /** Single holes are what the signs must get right. */
    @Test
    void agreesWithTheSweepOnBoardsWithHoles() {
        Random random = new Random(1);
        int tileable = 0;
        for (int trial = 0; trial < 600; trial++) {
            int side = 4 + random.nextInt(9);
            List<String> rows = trial % 4 == 0
                    ? Puzzles.planted(random, side, pieces("domino"))
                    : Puzzles.withHoles(random, side, 4 + 2 * random.nextInt(4), 2 * random.nextInt(4));
            for (SweepOrder room : Puzzles.plan(rows, pieces("domino")).parts()) {
                BigInteger swept = Puzzles.plainCount(room);

                assertThat(Kasteleyn.count(room, 0, Puzzles.onThreads(1 + trial % 3)))
                        .as("%s", rows)
                        .contains(swept);
                tileable += swept.signum();
            }
        }
        assertThat(tileable).isGreaterThan(300);
    }

    /** OEIS A006125: the Aztec diamond of order n has 2^(n(n+1)/2) tilings. */
    @Test
    void countsFarBeyondTheSweep() {
        List<String> diamond =
                Puzzles.drawn(80, 80, (row, column) -> Math.abs(row - 39.5) + Math.abs(column - 39.5) <= 40);

        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(diamond, pieces("domino")), ample()))
                .isEqualTo(BigInteger.TWO.pow(820));
    }
}
