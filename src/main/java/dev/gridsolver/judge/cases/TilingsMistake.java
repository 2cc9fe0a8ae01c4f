package dev.gridsolver.judge.cases;

import java.util.List;

/** Ways in which a program for BOARDCOVER goes wrong. Each breaks one rule of the textbook backtracking, which is written here once for all. */
enum TilingsMistake {
    NONE,
    NO_FIRST_SHAPE,
    NO_SECOND_SHAPE,
    NO_THIRD_SHAPE,
    NO_FOURTH_SHAPE,
    NO_LAST_ROW,
    NO_FIRST_COLUMN,
    NO_LAST_COLUMN,
    LEFT_EDGE_WRAPS,
    LEFT_EDGE_JOINS_THE_ROW_ABOVE,
    RIGHT_EDGE_JOINS_THE_ROW_BELOW,
    SIDES_SWAPPED,
    SECOND_CELL_UNCHECKED,
    THIRD_CELL_UNCHECKED,
    STRAIGHT_PIECES_TOO,
    SPARE_CELLS_IGNORED,
    RIGHT_AREA_IS_ENOUGH,
    STOPS_AT_THE_FIRST,
    STOPS_AT_THE_THIRD,
    EMPTY_ROW_ENDS_THE_BOARD,
    SEARCH_GOES_ON_FROM_THE_SAME_COLUMN;

    /** The row and column of the second and third cell, from the first; and then two straight pieces. */
    private static final int[][] SHAPES = {
        {0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}, {0, 1, 0, 2}, {1, 0, 2, 0}
    };

    private static final List<TilingsMistake> WITHOUT_SHAPE =
            List.of(NO_FIRST_SHAPE, NO_SECOND_SHAPE, NO_THIRD_SHAPE, NO_FOURTH_SHAPE);

    /** What a program with this mistake prints, for a board with a bit for each cell, row after row. */
    int answer(long open, int height, int width) {
        int ways = ways(open, 0, height, width);
        return switch (this) {
            case RIGHT_AREA_IS_ENOUGH -> Math.max(ways, Long.bitCount(open) % 3 == 0 ? 1 : 0);
            case STOPS_AT_THE_FIRST -> Math.min(1, ways);
            case STOPS_AT_THE_THIRD -> Math.min(3, ways);
            default -> ways;
        };
    }

    private int ways(long open, int previous, int height, int width) {
        int first = firstOpen(open, previous, width);
        if (first == Long.SIZE || (this == SPARE_CELLS_IGNORED && Long.bitCount(open) < 3)) {
            return 1;
        }
        int ways = 0;
        for (int shape = 0; shape < (this == STRAIGHT_PIECES_TOO ? SHAPES.length : WITHOUT_SHAPE.size()); shape++) {
            long second = cell(first / width + SHAPES[shape][0], first % width + SHAPES[shape][1], height, width);
            long third = cell(first / width + SHAPES[shape][2], first % width + SHAPES[shape][3], height, width);
            boolean fits = (second & (this == SECOND_CELL_UNCHECKED ? -1 : open)) != 0
                    && (third & (this == THIRD_CELL_UNCHECKED ? -1 : open)) != 0;
            if (fits && WITHOUT_SHAPE.indexOf(this) != shape) {
                ways += ways(open & ~(1L << first | second | third), first, height, width);
            }
        }
        return ways;
    }

    /** Or 64, if it sees none. */
    private int firstOpen(long open, int previous, int width) {
        long seen = open;
        while (this == SEARCH_GOES_ON_FROM_THE_SAME_COLUMN
                && seen != 0
                && Long.numberOfTrailingZeros(seen) % width < previous % width) {
            seen &= seen - 1;
        }
        int first = Long.numberOfTrailingZeros(seen);
        return this == EMPTY_ROW_ENDS_THE_BOARD && first / width > previous / width + 2 ? Long.SIZE : first;
    }

    /** Its bit, or 0 if the program takes it to be off the board. */
    private long cell(int row, int column, int height, int width) {
        boolean isMissed = switch (this) {
            case NO_LAST_ROW -> row == height - 1;
            case NO_FIRST_COLUMN -> column == 0;
            case NO_LAST_COLUMN -> column == width - 1;
            case SIDES_SWAPPED -> row >= width || column >= height;
            default -> false;
        };
        int wrapped = this == LEFT_EDGE_WRAPS && column < 0 ? width - 1 : column;
        boolean isBeside = wrapped < 0
                ? this != LEFT_EDGE_JOINS_THE_ROW_ABOVE
                : wrapped >= width && this != RIGHT_EDGE_JOINS_THE_ROW_BELOW;
        return isMissed || isBeside || row * width + wrapped >= height * width ? 0 : 1L << (row * width + wrapped);
    }
}
