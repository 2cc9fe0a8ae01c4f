package dev.gridsolver.web.tiling;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The border of a piece as SVG path data, in units of cells. Holes run the other way round, and so stay unfilled. */
final class Outline {
    /** Clockwise from the top: a side's step across and down, which also leads from one corner of a cell to the next. */
    private static final int[][] SIDES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    /** One side of a cell, from this corner on. */
    private record Edge(int x, int y, int side) {
        Edge followedBy(int turns) {
            return new Edge(x + SIDES[side][0], y + SIDES[side][1], (side + turns) % SIDES.length);
        }
    }

    private Outline() {}

    /** {@code isPart} tells whether a row and a column are among the cells. The time is linear in those. */
    static String of(int[][] cells, BiPredicate<Integer, Integer> isPart) {
        Set<Edge> border = new LinkedHashSet<>();
        for (int[] cell : cells) {
            Edge edge = new Edge(cell[1], cell[0], 0);
            for (int[] step : SIDES) {
                if (!isPart.test(cell[0] - step[0], cell[1] + step[1])) {
                    border.add(edge);
                }
                edge = edge.followedBy(1);
            }
        }
        StringBuilder path = new StringBuilder();
        while (!border.isEmpty()) {
            appendLoop(border, path);
        }
        return path.toString();
    }

    private static void appendLoop(Set<Edge> border, StringBuilder path) {
        Edge edge = border.iterator().next();
        path.append('M').append(edge.x()).append(' ').append(edge.y());
        border.remove(edge);
        for (Edge next = takeNext(edge, border); next != null; next = takeNext(edge, border)) {
            if (next.side() != edge.side()) {
                path.append(edge.side() % 2 == 0 ? "H" + next.x() : "V" + next.y());
            }
            edge = next;
        }
        path.append('Z');
    }

    /** The border turns right, goes straight on or turns left. Null once the loop is closed. */
    private static @Nullable Edge takeNext(Edge edge, Set<Edge> border) {
        for (int turns : new int[] {1, 0, 3}) {
            Edge next = edge.followedBy(turns);
            if (border.remove(next)) {
                return next;
            }
        }
        return null;
    }

    /** A straight bar of a piece's cells: its centre, and its measures in cells. */
    record Run(double row, double column, int length, int thickness, boolean isUpright) {}

    /** The whole of a rectangle, or else the longest row of cells, given in reading order. */
    static Run longestRun(int[][] cells) {
        int[] first = cells[0];
        int[] last = cells[cells.length - 1];
        int height = last[0] - first[0] + 1;
        int width = last[1] - first[1] + 1;
        if (height * width == cells.length
                && Arrays.stream(cells).allMatch(cell -> cell[1] >= first[1] && cell[1] <= last[1])) {
            return new Run(
                    first[0] + height / 2.0,
                    first[1] + width / 2.0,
                    Math.max(height, width),
                    Math.min(height, width),
                    height > width);
        }
        Run longest = new Run(0, 0, 0, 1, false);
        for (int index = 0, length = 0; index < cells.length; index++) {
            length = index > 0 && cells[index - 1][0] == cells[index][0] && cells[index - 1][1] + 1 == cells[index][1]
                    ? length + 1
                    : 1;
            if (length > longest.length()) {
                longest = new Run(cells[index][0] + 0.5, cells[index][1] + 1 - length / 2.0, length, 1, false);
            }
        }
        return longest;
    }
}
