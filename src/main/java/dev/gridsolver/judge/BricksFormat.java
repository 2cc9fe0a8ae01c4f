package dev.gridsolver.judge;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.input.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * SWEA 5656: "N W H", then H rows of W powers; answered as "#1 12".
 *
 * @param maxSide the most rows or columns that are read, which may be more than the judge gives
 */
public record BricksFormat(int maxSide, int maxMarbles) implements JudgeFormat<BricksFormat.Case> {
    // What the judge promises.
    public static final int MOST_MARBLES = 4;
    public static final int LEAST_SIDE = 2;
    public static final int MOST_COLUMNS = 12;
    public static final int MOST_ROWS = 15;

    private static final String MARBLES = "marbles";

    /** A wall, and the marbles to drop on it. */
    public record Case(Wall wall, int marbles) {}

    @Override
    public List<Field> header() {
        return List.of(new Field(MARBLES, 0, maxMarbles), new Field(WIDTH, 1, maxSide), new Field(HEIGHT, 1, maxSide));
    }

    @Override
    public int maxCells() {
        return maxSide * maxSide;
    }

    /** Either one run of digits, or single digits that are all parted. */
    @Override
    public String cells(Line row) {
        row.requireOnly("0123456789", "a row holds powers from 0 to 9");
        String text = row.text();
        if (text.indexOf(' ') >= 0) {
            for (int at = 1; at < text.length(); at += 2) {
                if (text.charAt(at) != ' ') {
                    int end = text.indexOf(' ', at);
                    String power = Words.shortened(text.substring(at - 1, end < 0 ? text.length() : end));
                    throw row.fault("a power is " + power + ", but must be one digit, from 0 to " + Wall.MAX_POWER);
                }
            }
        }
        return row.joined();
    }

    @Override
    public Case puzzle(Map<String, Integer> header, List<String> rows) {
        int[][] grid = new int[rows.size()][rows.get(0).length()];
        for (int row = 0; row < grid.length; row++) {
            String digits = rows.get(row);
            Arrays.setAll(grid[row], column -> digits.charAt(column) - '0');
        }
        return new Case(Wall.of(grid), Objects.requireNonNull(header.get(MARBLES)));
    }

    @Override
    public String text(Case puzzle) {
        Wall wall = puzzle.wall();
        String header = puzzle.marbles() + " " + wall.width() + " " + wall.height() + "\n";
        return Arrays.stream(wall.grid())
                .map(row -> Arrays.stream(row).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining("", header, ""));
    }

    @Override
    public String prefix(int caseNumber) {
        return "#" + caseNumber + " ";
    }

    @Override
    public int size(Case puzzle) {
        return puzzle.wall().bricks();
    }

    @Override
    public Optional<String> breach(Case puzzle) {
        Wall wall = puzzle.wall();
        boolean floats = IntStream.range(0, wall.width() * (wall.height() - 1))
                .anyMatch(cell -> wall.power(cell / wall.width(), cell % wall.width()) > 0
                        && wall.power(cell / wall.width() + 1, cell % wall.width()) == 0);
        return Words.outside(puzzle.marbles(), "marble", 1, MOST_MARBLES)
                .or(() -> Words.outside(wall.width(), "column", LEAST_SIDE, MOST_COLUMNS))
                .or(() -> Words.outside(wall.height(), "row", LEAST_SIDE, MOST_ROWS))
                .or(() -> Optional.of("has no brick, but the judge's walls have some")
                        .filter(words -> wall.bricks() == 0))
                .or(() -> Optional.of("has a floating brick, but the judge's walls have none")
                        .filter(words -> floats));
    }
}
