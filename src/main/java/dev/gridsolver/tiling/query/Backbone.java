package dev.gridsolver.tiling.query;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.Engine;
import dev.gridsolver.tiling.optimize.local.Window;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The placements that lie in every tiling, which SAT solvers call the backbone. The <i>candidates</i> are those of one tiling. Each in turn
 * is struck out and its place tiled anew: in a few windows, which mostly works, and then in its whole room. Another tiling clears every
 * candidate that it lacks, and the proof that there is none fixes that one, which may cut the room in two.
 */
public final class Backbone {
    private static final int FIRST_WINDOW_PIECES = 4;
    private static final int WINDOWS_TRIED = 3;

    private final Engine engine;
    private final Arrangement tiling;
    private final Puzzle puzzle;
    private final Window window;
    private final SplittableRandom random;
    private final Budget budget;

    /** By anchor. */
    private final @Nullable Orientation[] candidates;

    /** Cells that are yet to be presolved; and rooms that have been, each with the cells that are yet to be looked at. */
    private final Deque<int[]> unsplit = new ArrayDeque<>();

    private final Deque<int[]> rooms = new ArrayDeque<>();
    private int looked;
    private int decidedCells;

    /** A placement that some tiling lacks. */
    record Choice(Orientation orientation, int anchor) {}

    /**
     * Changes the tiling as it goes.
     *
     * @param cells those whose pieces may move
     */
    Backbone(Engine engine, Arrangement tiling, int[] cells, SplittableRandom random, Budget budget) {
        this.engine = engine;
        this.tiling = tiling;
        this.random = random;
        this.budget = budget;
        puzzle = tiling.puzzle();
        window = new Window(tiling, budget);
        budget.reserve(2L * Integer.BYTES * puzzle.region().size());
        candidates = new Orientation[puzzle.region().size()];
        tiling.anchors().forEach(anchor -> candidates[anchor] = tiling.lyingAt(anchor));
        unsplit.add(cells);
    }

    /** Lifts from a tiling each piece that another tiling lacks, and returns it. */
    public static Arrangement of(Engine engine, Arrangement tiling, Budget budget) {
        int[] cells = tiling.puzzle().region().cells();
        Backbone backbone = new Backbone(engine, tiling, cells, new SplittableRandom(Engine.SEED), budget);
        boolean mayHaveMore = true;
        while (mayHaveMore) {
            mayHaveMore = backbone.nextChoice() != null;
        }
        tiling.anchors().filter(anchor -> backbone.candidates[anchor] == null).forEach(tiling::lift);
        return tiling;
    }

    /** Changes the tiling into one that lacks a candidate, and gives that. Null once those that are left are in every tiling. */
    @Nullable
    Choice nextChoice() {
        while (!rooms.isEmpty() || !unsplit.isEmpty()) {
            if (rooms.isEmpty()) {
                budget.scoped(() -> split(unsplit.pop()));
                continue;
            }
            int[] room = rooms.element();
            int anchor = room[looked++];
            Orientation candidate = candidates[anchor];
            boolean isOptional = candidate != null && avoid(candidate, anchor, room);
            if (candidate != null && !isOptional) {
                noteDecided(candidate);
                unsplit.push(Arrays.stream(room)
                        .filter(cell -> tiling.anchorOf(cell) != anchor)
                        .toArray());
            }
            if (looked == room.length || (candidate != null && !isOptional)) {
                rooms.remove();
                looked = 0;
            }
            if (candidate != null && isOptional) {
                return new Choice(candidate, anchor);
            }
        }
        return null;
    }

    /** What the presolve lays stays a candidate for good. */
    private boolean split(int[] cells) {
        Presolve.Reduced reduced = (Presolve.Reduced) engine.presolve(partOn(cells), budget);
        Region rest = reduced.rest().region();
        List<int[]> apart = reduced.rest().roomsAreIndependent() ? reduced.rooms() : List.of(rest.cells());
        for (int[] room : apart) {
            if (room.length > 0) {
                rooms.add(Arrays.stream(room)
                        .map(cell -> puzzle.region().cellAt(rest.row(cell), rest.column(cell)))
                        .toArray());
            }
        }
        return true;
    }

    private Puzzle partOn(int[] cells) {
        return puzzle.part(cells, tiling.piecesLeftWithout(cells), Objective.ANY_TILING, budget);
    }

    private boolean avoid(Orientation candidate, int anchor, int[] room) {
        puzzle.strike(candidate, anchor, budget);
        int[] changed = avoidNearby(anchor, room);
        if (changed.length == 0 && budget.scoped(() -> avoidAnywhere(room))) {
            changed = room;
        }
        puzzle.unstrike(candidate, anchor);
        for (int cell : changed) {
            Orientation former = candidates[cell];
            if (former != null
                    && (tiling.anchorOf(cell) != cell || tiling.lyingAt(cell).number() != former.number())) {
                candidates[cell] = null;
                noteDecided(former);
            }
        }
        return changed.length > 0;
    }

    private void noteDecided(Orientation candidate) {
        decidedCells += candidate.size();
        budget.progress().noteFraction(decidedCells / (candidates.length + 1.0));
    }

    /** The cells that it has tiled anew, or none. */
    private int[] avoidNearby(int anchor, int[] room) {
        window.openAt(anchor);
        int size = FIRST_WINDOW_PIECES * window.largestPiece();
        for (int tries = 0;
                tries < WINDOWS_TRIED && size < room.length && window.growTo(size, budget);
                tries++, size *= 2) {
            window.lift(cell -> Arrays.binarySearch(room, cell) >= 0, budget);
            int[] cells = window.freedCells();
            if (window.tryRefill(cells, random, budget)) {
                return cells;
            }
        }
        return new int[0];
    }

    private boolean avoidAnywhere(int[] room) {
        Arrangement other = engine.solve(engine.presolve(partOn(room), budget), random, false, budget)
                .best();
        if (other != null) {
            tiling.adopt(other);
        }
        return other != null;
    }
}
