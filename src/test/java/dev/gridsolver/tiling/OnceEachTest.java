package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.backtrack.OnceEachBacktracker;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts of pieces that are used at most once each. */
class OnceEachTest {

    @ParameterizedTest
    @ValueSource(ints = {3, 16})
    void countsOnceEachPiecesWithVeryManyTilings(int colours) {
        List<Piece> pieces = IntStream.range(0, colours)
                .mapToObj(colour -> Piece.of("dot" + colour, Catalogue.shape("monomino"), true, true)
                        .used(0, 1))
                .toList();
        BigInteger factorial = IntStream.rangeClosed(1, colours)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ONE, BigInteger::multiply);

        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(open(1, colours), pieces), Puzzles.onThreads(3)))
                .isEqualTo(factorial);
    }

    @Test
    void theBacktrackerTakesMoreThanSixteenPiecesAndALongOfPlacements() {
        List<Piece> pieces = pieces("trominoes tetrominoes pentominoes domino").stream()
                .map(piece -> piece.used(0, 1))
                .toList();
        SweepOrder order = new SweepOrder(Puzzles.plan(open(4, 5), pieces));

        assertThat(OnceEachBacktracker.of(order, ample()).orElseThrow().count().orElseThrow())
                .isEqualTo(Puzzles.plainCount(order));
    }

    @Test
    void aHugeTreeOfPiecesOnceEachIsSweptUnlessMemoryIsShort() {
        List<Piece> pieces = pieces("monomino=1 domino=1 trominoes=1 tetrominoes=1 V5=1 U5=1");
        List<String> rows = drawn(5, 8, (row, column) -> row + column > 0);
        Budget ample = ample();
        Budget tight = Budget.of(600_000, 3 << 20);

        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(rows, pieces), ample))
                .isEqualTo(TilingSolver.USUAL.count(Puzzles.puzzle(rows, pieces), tight));
        assertThat(ample.work()).isLessThan(tight.work() / 2);
    }
}
