package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import java.util.Arrays;
import java.util.BitSet;

/**
 * For each cell, the cells up to three rows and columns away that some placement covers together with it: a 7x7 window
 * in a long, the cell itself in the middle. They predict the frontier of a cell order.
 */
final class CellLinks {

    static final int RADIUS = 3;
    private static final int SIDE = 2 * RADIUS + 1;

    private static final int LARGEST_PIECE_LOOKED_AT = 2 * SIDE * SIDE;

    private final Region region;
    private final long[] windows;

    CellLinks(Model model, Budget budget) {
        region = model.region();
        windows = new long[region.size()];
        Arrays.fill(windows, bit(0, 0));
        if (model.orientations().stream().allMatch(orientation -> orientation.size() <= LARGEST_PIECE_LOOKED_AT)) {
            model.orientations().forEach(orientation -> link(model, orientation, budget));
        } else {
            linkAll(ConnectedComponents.of(model, budget), budget);
        }
    }

    private void link(Model model, Orientation orientation, Budget budget) {
        Shape shape = orientation.shape();
        long[] shapeWindows = new long[shape.size()];
        for (int part = 0; part < shape.size(); part++) {
            for (int other = 0; other < shape.size(); other++) {
                shapeWindows[part] |= bit(shape.row(other) - shape.row(part), shape.column(other) - shape.column(part));
            }
        }
        budget.spend((long) shape.size() * shape.size() / 4);
        int[] cells = new int[shape.size()];
        for (int cell = 0; cell < windows.length; cell++) {
            int landed = 0;
            while (landed < cells.length
                    && (cells[landed] = region.shifted(cell, orientation.offsets()[landed])) >= 0) {
                landed++;
            }
            boolean lies = landed == cells.length && !model.isStruck(orientation, cell);
            for (int part = 0; lies && part < cells.length; part++) {
                windows[cells[part]] |= shapeWindows[part];
            }
            budget.spend(1 + landed / 2);
        }
    }

    /** A piece much larger than a window links nearly all the cells of a component that lie in one. */
    private void linkAll(ConnectedComponents components, Budget budget) {
        for (int[] cells : components.coverable()) {
            BitSet own = new BitSet();
            Arrays.stream(cells).forEach(own::set);
            for (int cell : cells) {
                for (int bit = 0; bit < SIDE * SIDE; bit++) {
                    int other = linked(cell, 1L << bit);
                    windows[cell] |= other >= 0 && own.get(other) ? 1L << bit : 0;
                }
                budget.spend(SIDE);
            }
        }
    }

    private static long bit(int down, int right) {
        boolean near = Math.abs(down) <= RADIUS && Math.abs(right) <= RADIUS;
        return near ? 1L << ((down + RADIUS) * SIDE + right + RADIUS) : 0;
    }

    long window(int cell) {
        return windows[cell];
    }

    /** The cell that the lowest bit of a window, or of a part of one, stands for. */
    int linked(int cell, long window) {
        int bit = Long.numberOfTrailingZeros(window);
        return region.beside(cell, bit / SIDE - RADIUS, bit % SIDE - RADIUS);
    }
}
