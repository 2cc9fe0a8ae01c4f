package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.OptimumTest.rectangle;
import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Pieces of many cells, and sets of many kinds. */
class LargePiecesTest {
    /** Every cell becomes a square of cells, in board and pieces alike. */
    @Test
    void aMagnifiedPuzzleHasTheSameAnswers() {
        Random random = new Random(1);
        int tileable = 0;
        for (int trial = 0; trial < 150; trial++) {
            int scale = 3 + random.nextInt(6);
            List<String> rows = Puzzles.smallBoard(random);
            List<Kind> kinds = Puzzles.smallKinds(random);
            Board board = new Board(magnified(rows, scale));
            List<Piece> pieces = kinds.stream()
                    .map(kind -> new Kind(
                                    kind.name(),
                                    magnified(kind.picture(), scale),
                                    kind.rotate(),
                                    kind.reflect(),
                                    kind.min(),
                                    kind.max())
                            .piece())
                    .toList();
            int count = ReferenceTiler.tilings(rows, kinds).size();
            Tiling found =
                    TilingSolver.USUAL.find(new Puzzle(board, pieces), ample()).tiling();

            assertThat(TilingSolver.USUAL.count(new Puzzle(board, pieces), ample()))
                    .as("%s %s", rows, kinds)
                    .isEqualTo(count);
            assertThat(found == null ? -1 : Puzzles.checkedCells(board.rows(), pieces, found))
                    .isEqualTo(count == 0 ? -1 : board.openCells());
            tileable += Integer.signum(count);
        }
        assertThat(tileable).isGreaterThan(25);
    }

    @Test
    void solvesAJigsaw() {
        List<Piece> parts = Puzzles.jigsaw(new Random(2), 100, 30);

        Tiling solved = TilingSolver.USUAL
                .find(Puzzles.puzzle(open(100, 100), parts), Puzzles.forWork(100_000_000))
                .tiling();

        assertThat(Puzzles.checkedCells(open(100, 100), parts, solved)).isEqualTo(10_000);
    }

    @Test
    void aPieceLargerThanTheBoardCostsNoMemory() {
        List<Piece> pieces = List.of(rectangle(1, 1024), rectangle(1, 2));

        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(open(2, 40), pieces), Budget.of(600_000, 1 << 20)))
                .isEqualTo(165_580_141);
    }

    @Test
    void theHexominoesAreThe35AndFillNoRectangle() {
        List<Piece> hexominoes = pieces("hexominoes=1");

        assertThat(hexominoes)
                .hasSize(35)
                .allMatch(piece ->
                        piece.size() == 6 && piece.orientations().get(0).isConnected());
        assertThat(hexominoes.stream().flatMap(piece -> piece.orientations().stream()))
                .as("OEIS A001168")
                .doesNotHaveDuplicates()
                .hasSize(216);
        assertThat(TilingSolver.USUAL
                        .find(Puzzles.puzzle(open(14, 15), hexominoes), ample())
                        .reason()
                        .kind())
                .isEqualTo(Reason.Kind.COLOURING);
    }

    private static List<String> magnified(List<String> rows, int scale) {
        return rows.stream()
                .map(row -> row.replace(".", ".".repeat(scale)).replace("#", "#".repeat(scale)))
                .flatMap(row -> Collections.nCopies(scale, row).stream())
                .toList();
    }
}
