package dev.gridsolver.judge.cases;

import static dev.gridsolver.judge.TilingsFormat.MOST_OPEN_CELLS;
import static dev.gridsolver.judge.TilingsFormat.MOST_SIDE;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Board;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Boards for a test file, within the constraints of BOARDCOVER. Few random boards have a tiling, so these are made by laying pieces. */
public final class TilingsCaseGenerator implements CaseGenerator<Board> {

    private static final int SMALL_PIECES = 5;
    private static final int MOST_PIECES = MOST_OPEN_CELLS / 3;
    private static final int THROWS_PER_PIECE = 30;
    private static final List<TilingsMistake> MISTAKES =
            Arrays.stream(TilingsMistake.values()).skip(1).toList();

    @Override
    public int usualCases() {
        return 30;
    }

    /** A third are spoiled: by a cell more, or by moving one. */
    @Override
    public Board drawSmall(Random random) {
        int height = random.nextInt(2, 7);
        int width = random.nextInt(2, 7);
        char[][] cells = blocked(height, width);
        lay(cells, 0, 0, height, width, random.nextInt(1, SMALL_PIECES + 1), random);
        int spoiling = random.nextInt(6);
        if (spoiling == 0) {
            cells[random.nextInt(height)][random.nextInt(width)] = Board.BLOCKED;
        }
        if (spoiling <= 1) {
            cells[random.nextInt(height)][random.nextInt(width)] = Board.OPEN;
        }
        return board(cells);
    }

    @Override
    public Board draw(double scale, Random random) {
        int pieces = (int) Math.round(SMALL_PIECES + 1 + scale * (MOST_PIECES - SMALL_PIECES - 1));
        int height = random.nextInt(3, 9);
        int width = 3 * pieces / height + 1;
        char[][] cells = blocked(random.nextInt(height, MOST_SIDE + 1), random.nextInt(width, MOST_SIDE + 1));
        lay(
                cells,
                random.nextInt(cells.length - height + 1),
                random.nextInt(cells[0].length - width + 1),
                height,
                width,
                pieces,
                random);
        return board(cells);
    }

    @Override
    public List<Board> extremes(Random random) {
        char[][] corners = blocked(MOST_SIDE, MOST_SIDE);
        for (int corner = 0; corner < 4; corner++) {
            open(corners, corner / 2 * (MOST_SIDE - 3), corner % 2 * (MOST_SIDE - 4), 3, 4);
        }
        char[][] farCorner = blocked(MOST_SIDE, MOST_SIDE);
        open(farCorner, MOST_SIDE - 6, MOST_SIDE - 8, 6, 8);
        int side = random.nextInt(2);
        char[][] wide = blocked(2, MOST_SIDE);
        open(wide, 0, 2 * side, 2, MOST_SIDE - 2);
        char[][] tall = blocked(MOST_SIDE, 2);
        open(tall, 2 - 2 * side, 0, MOST_SIDE - 2, 2);
        char[][] lastCells = blocked(MOST_SIDE, MOST_SIDE);
        open(lastCells, MOST_SIDE - 2, MOST_SIDE - 3, 2, 3);
        char[][] manyParts = blocked(MOST_SIDE, MOST_SIDE);
        for (int part = 0; part < MOST_PIECES; part++) {
            lay(manyParts, part / 4 * 6, part % 4 * 6, 2, 2, 1, random);
        }
        return List.of(
                open(1, 1),
                board(corners),
                open(4, 12),
                open(5, 10),
                board(lastCells),
                board(farCorner),
                board(wide),
                board(tall),
                board(manyParts),
                open(1, 3),
                open(3, 1),
                open(3, 15));
    }

    private static char[][] blocked(int height, int width) {
        char[][] cells = new char[height][width];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, Board.BLOCKED));
        return cells;
    }

    private static Board open(int height, int width) {
        return new Board(Collections.nCopies(height, ".".repeat(width)));
    }

    private static void open(char[][] cells, int top, int left, int height, int width) {
        Arrays.stream(cells, top, top + height).forEach(row -> Arrays.fill(row, left, left + width, Board.OPEN));
    }

    /** Opens the cells under up to so many pieces, and at least one, thrown into a rectangle. */
    private static void lay(char[][] cells, int top, int left, int height, int width, int pieces, Random random) {
        for (int laid = 0, tries = 0; laid < pieces && tries < THROWS_PER_PIECE * pieces; tries++) {
            int row = top + random.nextInt(height - 1);
            int column = left + random.nextInt(width - 1);
            int missing = random.nextInt(4);
            int[] corners =
                    IntStream.range(0, 4).filter(corner -> corner != missing).toArray();
            if (Arrays.stream(corners)
                    .allMatch(corner -> cells[row + corner / 2][column + corner % 2] == Board.BLOCKED)) {
                Arrays.stream(corners).forEach(corner -> cells[row + corner / 2][column + corner % 2] = Board.OPEN);
                laid++;
            }
        }
    }

    private static Board board(char[][] cells) {
        return new Board(Arrays.stream(cells).map(String::new).toList());
    }

    @Override
    public int mistakes() {
        return MISTAKES.size();
    }

    @Override
    public long shownUpBy(Board small, Budget budget) {
        int width = small.width();
        long open = IntStream.range(0, small.height() * width)
                .filter(cell -> small.cellAt(cell / width, cell % width) >= 0)
                .mapToLong(cell -> 1L << cell)
                .sum();
        int right = TilingsMistake.NONE.answer(open, small.height(), width);
        budget.spend(200L * small.openCells());
        return IntStream.range(0, MISTAKES.size())
                .filter(index -> MISTAKES.get(index).answer(open, small.height(), width) != right)
                .mapToLong(index -> 1L << index)
                .sum();
    }
}
