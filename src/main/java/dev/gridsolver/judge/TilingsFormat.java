package dev.gridsolver.judge;

import dev.gridsolver.input.Words;
import dev.gridsolver.tiling.Board;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Algospot BOARDCOVER: "H W", then H rows of W characters; answered with the count of L-tromino tilings.
 *
 * @param maxSide the most rows or columns that are read, which may be more than the judge gives
 */
public record TilingsFormat(int maxSide, @Override int maxCells) implements JudgeFormat<Board> {
    // What the judge promises.
    public static final int MOST_SIDE = 20;
    public static final int MOST_OPEN_CELLS = 50;

    @Override
    public List<Field> header() {
        return List.of(new Field(HEIGHT, 1, maxSide), new Field(WIDTH, 1, maxSide));
    }

    @Override
    public String cells(Line row) {
        row.requireOnly(".#", "a row holds only '.' and '#'");
        return row.joined();
    }

    @Override
    public Board puzzle(Map<String, Integer> header, List<String> rows) {
        return new Board(rows);
    }

    @Override
    public String text(Board board) {
        return board.height() + " " + board.width() + "\n" + String.join("\n", board.rows()) + "\n";
    }

    @Override
    public String prefix(int caseNumber) {
        return "";
    }

    @Override
    public int size(Board board) {
        return board.openCells();
    }

    @Override
    public Optional<String> breach(Board board) {
        return Words.outside(board.height(), "row", 1, MOST_SIDE)
                .or(() -> Words.outside(board.width(), "column", 1, MOST_SIDE))
                .or(() -> Words.outside(board.openCells(), "open cell", 1, MOST_OPEN_CELLS));
    }
}
