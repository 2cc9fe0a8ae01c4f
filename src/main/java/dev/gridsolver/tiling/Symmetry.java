package dev.gridsolver.tiling;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The eight rotations and reflections of the square grid: an optional transposition, then optional flips. */
public enum Symmetry {
    IDENTITY(false, false, false),
    QUARTER_TURN(true, false, true),
    HALF_TURN(false, true, true),
    THREE_QUARTER_TURN(true, true, false),
    LEFT_RIGHT(false, false, true),
    UP_DOWN(false, true, false),
    DIAGONAL(true, false, false),
    ANTI_DIAGONAL(true, true, true);

    private final boolean transposes;
    private final boolean flipsRows;
    private final boolean flipsColumns;

    Symmetry(boolean transposes, boolean flipsRows, boolean flipsColumns) {
        this.transposes = transposes;
        this.flipsRows = flipsRows;
        this.flipsColumns = flipsColumns;
    }

    /** The row of a cell's image, turning about the origin. */
    public int row(int row, int column) {
        return (flipsRows ? -1 : 1) * (transposes ? column : row);
    }

    public int column(int row, int column) {
        return (flipsColumns ? -1 : 1) * (transposes ? row : column);
    }

    /** The group that these generate: every symmetry that results from applying them one after another. */
    public static Set<Symmetry> generatedBy(Set<Symmetry> generators) {
        Set<Symmetry> group = EnumSet.of(IDENTITY);
        for (int known = 0; known < group.size(); ) {
            known = group.size();
            for (Symmetry member : List.copyOf(group)) {
                generators.forEach(next -> group.add(member.then(next)));
            }
        }
        return group;
    }

    /** This symmetry followed by another. The result is recognised by its image of (1, 2), a cell on no axis. */
    private Symmetry then(Symmetry next) {
        return Arrays.stream(values())
                .filter(both -> both.row(1, 2) == next.row(row(1, 2), column(1, 2))
                        && both.column(1, 2) == next.column(row(1, 2), column(1, 2)))
                .findFirst()
                .orElseThrow();
    }

    public boolean isRotation() {
        return !(transposes ^ flipsRows ^ flipsColumns);
    }

    /** How often it must be applied to bring every cell back. */
    public int order() {
        return this == IDENTITY ? 1 : transposes && isRotation() ? 4 : 2;
    }
}
