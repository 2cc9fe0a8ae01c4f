package dev.gridsolver.tiling.query;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.local.Window;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The placements that lie in every tiling, which SAT solvers call the backbone. The <i>candidates</i> are those of one
 * tiling. Each in turn is struck out, and a tiling without it is sought: first in a few windows, which mostly works,
 * and then in its whole component. If one is found, every candidate that it lacks is dropped. If there is none, the
 * candidate is in the backbone, and taking its cells away may split the component.
 */
public final class Backbone {
    private static final int FIRST_WINDOW_PIECES = 4;
    private static final int WINDOWS_TRIED = 3;

    private final Optimizer optimizer;
    private final Arrangement tiling;
    private final Model model;
    private final Window window;
    private final SplittableRandom random;
    private final Budget budget;

    /** By anchor. */
    private final @Nullable Orientation[] candidates;

    /**
     * Cells that are yet to be presolved; and components that have been, each with the cells that are yet to be looked
     * at.
     */
    private final Deque<int[]> unsplit = new ArrayDeque<>();

    private final Deque<int[]> components = new ArrayDeque<>();
    private int looked;
    private int decidedCells;

    /** A placement that some tiling lacks. */
    record Choice(Orientation orientation, int anchor) {}

    /**
     * Changes the tiling as it goes.
     *
     * @param cells those whose pieces may move
     */
    Backbone(Optimizer optimizer, Arrangement tiling, int[] cells, SplittableRandom random, Budget budget) {
        this.optimizer = optimizer;
        this.tiling = tiling;
        this.random = random;
        this.budget = budget;
        model = tiling.model();
        window = new Window(tiling, budget);
        budget.reserve(2L * Integer.BYTES * model.region().size());
        candidates = new Orientation[model.region().size()];
        tiling.anchors().forEach(anchor -> candidates[anchor] = tiling.lyingAt(anchor));
        unsplit.add(cells);
    }

    /** Lifts from a tiling each piece that another tiling lacks, and returns it. */
    public static Arrangement of(Optimizer optimizer, Arrangement tiling, Budget budget) {
        int[] cells = tiling.model().region().cells();
        Backbone backbone = new Backbone(optimizer, tiling, cells, new SplittableRandom(Optimizer.SEED), budget);
        boolean mayHaveMore = true;
        while (mayHaveMore) {
            mayHaveMore = backbone.nextChoice() != null;
        }
        tiling.anchors().filter(anchor -> backbone.candidates[anchor] == null).forEach(tiling::lift);
        return tiling;
    }

    /**
     * Changes the tiling into one that lacks a candidate, and gives that. Null once those that are left are in every
     * tiling.
     */
    @Nullable
    Choice nextChoice() {
        while (!components.isEmpty() || !unsplit.isEmpty()) {
            if (components.isEmpty()) {
                budget.scoped(() -> split(unsplit.pop()));
                continue;
            }
            int[] component = components.element();
            int anchor = component[looked++];
            Orientation candidate = candidates[anchor];
            boolean isOptional = candidate != null && avoid(candidate, anchor, component);
            if (candidate != null && !isOptional) {
                noteDecided(candidate);
                unsplit.push(Arrays.stream(component)
                        .filter(cell -> tiling.anchorOf(cell) != anchor)
                        .toArray());
            }
            if (looked == component.length || (candidate != null && !isOptional)) {
                components.remove();
                looked = 0;
            }
            if (candidate != null && isOptional) {
                return new Choice(candidate, anchor);
            }
        }
        return null;
    }

    /**
     * Presolves some cells and queues their components. The forced options are in none, so they stay candidates for
     * good.
     */
    private boolean split(int[] cells) {
        Presolve.Reduced reduced = (Presolve.Reduced) Presolve.of(partOn(cells), budget);
        Region rest = reduced.rest().region();
        List<int[]> apart = reduced.rest().componentsAreIndependent() ? reduced.components() : List.of(rest.cells());
        for (int[] component : apart) {
            if (component.length > 0) {
                components.add(Arrays.stream(component)
                        .map(cell -> model.region().cellAt(rest.row(cell), rest.column(cell)))
                        .toArray());
            }
        }
        return true;
    }

    private Model partOn(int[] cells) {
        return model.part(cells, tiling.piecesLeftWithout(cells), budget);
    }

    private boolean avoid(Orientation candidate, int anchor, int[] component) {
        model.strike(candidate, anchor, budget);
        int[] changed = avoidNearby(anchor, component);
        if (changed.length == 0 && budget.scoped(() -> avoidAnywhere(component))) {
            changed = component;
        }
        model.unstrike(candidate, anchor);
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
    private int[] avoidNearby(int anchor, int[] component) {
        window.openAt(anchor);
        int size = FIRST_WINDOW_PIECES * window.largestPiece();
        for (int tries = 0;
                tries < WINDOWS_TRIED && size < component.length && window.growTo(size, budget);
                tries++, size *= 2) {
            window.lift(cell -> Arrays.binarySearch(component, cell) >= 0, budget);
            int[] cells = window.freedCells();
            if (window.tryRefill(cells, random, budget)) {
                return cells;
            }
        }
        return new int[0];
    }

    private boolean avoidAnywhere(int[] component) {
        Arrangement other = optimizer
                .solve(Presolve.of(partOn(component), budget), random, budget, Optimizer.Listener.NONE)
                .tiling();
        if (other != null) {
            tiling.adopt(other);
        }
        return other != null;
    }
}
