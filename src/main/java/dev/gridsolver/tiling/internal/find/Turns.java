package dev.gridsolver.tiling.internal.find;

import dev.gridsolver.tiling.internal.plan.Orientation;
import dev.gridsolver.tiling.internal.plan.Puzzle;
import dev.gridsolver.tiling.internal.sweep.PackingSweep;

/** How methods that take turns share a budget. Shares grow so fast that starting anew each turn costs only half as much again. */
public final class Turns {
    private static final long FIRST_SHARE = 20_000;
    private static final long FIRST_SHARE_PER_CELL = 200;
    private static final long FIRST_SHARE_PER_PLACEMENT = 8;
    private static final int GROWTH = 3;
    private static final long LARGEST_SHARE = 1L << 50;
    private static final int SWEEP_WORK_PER_FRONTIER = 8;
    private static final int WIDEST_BEAM = 1 << 28;

    private Turns() {}

    /** The work for one turn on so many cells of a puzzle. Rounds count from 0. */
    public static long share(int round, Puzzle puzzle, int cells) {
        long placementsOverCell =
                puzzle.orientations().stream().mapToLong(Orientation::size).sum();
        long first = FIRST_SHARE + (FIRST_SHARE_PER_CELL + FIRST_SHARE_PER_PLACEMENT * placementsOverCell) * cells;
        return (long) Math.min(LARGEST_SHARE, Math.pow(GROWTH, round) * first);
    }

    /** The beam with which a {@link PackingSweep} takes about that share. */
    public static int beam(int round, Puzzle puzzle, int cells) {
        return (int) Math.min(
                WIDEST_BEAM,
                share(round, puzzle, cells)
                        / (SWEEP_WORK_PER_FRONTIER + puzzle.orientations().size() / 2)
                        / cells);
    }
}
