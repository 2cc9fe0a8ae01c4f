package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Touching;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Enforces a {@link Touching} rule by making pieces that touch overlap. Two pieces touch along an edge if their cells
 * share an edge, and touch at all if their cells share a corner point. So the items become those edges or points, and
 * each cell of a piece takes a <i>stamp</i> of them:
 *
 * <pre>
 *   corners   .#.    none   ##
 *             #.#           ##
 *             .#.
 * </pre>
 *
 * The stamp of a cell that must be covered is primary. Only a piece on that cell may take an item of it, since any
 * other would touch the piece that lies there.
 */
final class TouchingGrid {
    private final Model cells;
    private final Touching touching;
    private final Shape stamp;
    /** The rows of the new grid for each row of the old one. */
    private final int stretch;

    private final Budget budget;

    private TouchingGrid(Model cells, Touching touching, Shape stamp, Budget budget) {
        this.cells = cells;
        this.touching = touching;
        this.stamp = stamp;
        this.budget = budget;
        stretch = stamp.height() - 1;
    }

    /**
     * With {@code keepsCentres} a stamp has its cell's centre too. That is slower, but a U then differs from the same U
     * turned.
     */
    static Regridding of(Model cells, Touching touching, boolean keepsCentres, Budget budget) {
        if (touching == Touching.ANY) {
            return Regridding.none(cells);
        }
        String stamp = touching == Touching.CORNERS
                ? (keepsCentres ? ".#./###/.#." : ".#./#.#/.#.")
                : (keepsCentres ? "#.#/.#./#.#" : "##/##");
        TouchingGrid grid = new TouchingGrid(cells, touching, Shape.of(List.of(stamp.split("/", -1))), budget);
        return new Regridding(
                grid.model(), new Regridding.Scale(row -> row / grid.stretch, column -> column / grid.stretch));
    }

    private Model model() {
        Region region = cells.region();
        int width = stretch * (region.left() + region.width()) + 1;
        BitSet places = new BitSet();
        BitSet primary = new BitSet();
        for (int cell = 0; cell < region.size(); cell++) {
            for (int part = 0; part < stamp.size(); part++) {
                int place = (stretch * region.row(cell) + stamp.row(part)) * width
                        + stretch * region.column(cell)
                        + stamp.column(part);
                places.set(place);
                primary.set(place, primary.get(place) || !cells.isSecondary(cell));
            }
            budget.spend(stamp.size());
        }
        BitSet secondary = (BitSet) places.clone();
        secondary.andNot(primary);
        List<PieceType> pieces = cells.pieces().stream()
                .map(piece -> piece.shaped(
                        piece.orientations().stream().map(this::stamped).toList()))
                .collect(Collectors.toCollection(ArrayList::new));
        Model model = Model.of(places, secondary, width, List.copyOf(pieces), budget);
        for (Orientation orientation : model.orientations()) {
            PieceType piece = pieces.get(orientation.piece());
            // Two orientations with the same items would pass for one wherever symmetries are used.
            if (strikeOut(model, orientation) || Collections.frequency(piece.orientations(), orientation.shape()) > 1) {
                pieces.set(orientation.piece(), piece.confined());
            }
        }
        return model.with(pieces, budget);
    }

    private Shape stamped(Shape shape) {
        int parts = shape.size() * stamp.size();
        budget.reserve((long) parts * Integer.BYTES);
        budget.spend(parts);
        return Shape.of(
                IntStream.range(0, parts)
                        .map(part -> stretch * shape.row(part / stamp.size()) + stamp.row(part % stamp.size()))
                        .toArray(),
                IntStream.range(0, parts)
                        .map(part -> stretch * shape.column(part / stamp.size()) + stamp.column(part % stamp.size()))
                        .toArray());
    }

    /**
     * Strikes out the anchors at which the items are there, but stand for no allowed option of the cells. True if there
     * is one.
     */
    private boolean strikeOut(Model model, Orientation stamped) {
        Region region = model.region();
        Orientation orientation = cells.orientation(stamped.number());
        List<int[]> neighbours = cells.primaryItems() == 0 ? List.of() : neighboursOf(orientation.shape());
        boolean hasStruck = false;
        for (int anchor = 0; anchor < region.size(); anchor++) {
            int top = region.row(anchor);
            int left = region.column(anchor) - stamped.shape().column(0);
            boolean isOnCells = top % stretch == 0 && left % stretch == 0;
            if (region.holds(stamped, anchor)
                    && !(isOnCells && isAllowed(orientation, neighbours, top / stretch, left / stretch))) {
                model.strike(stamped, anchor, budget);
                hasStruck = true;
            }
            budget.spend(1 + stamped.size() / 2);
        }
        return hasStruck;
    }

    private boolean isAllowed(Orientation orientation, List<int[]> neighbours, int top, int left) {
        Region region = cells.region();
        int anchor = region.cellAt(top, left + orientation.shape().column(0));
        if (anchor < 0 || !region.holds(orientation, anchor) || cells.isStruck(orientation, anchor)) {
            return false;
        }
        return neighbours.stream()
                .mapToInt(step -> region.cellAt(top + step[0], left + step[1]))
                .allMatch(cell -> cell < 0 || cells.isSecondary(cell));
    }

    /** The cells round a shape that no other piece may cover. */
    private List<int[]> neighboursOf(Shape shape) {
        int width = shape.width() + 2;
        BitSet own = new BitSet();
        BitSet near = new BitSet();
        for (int part = 0; part < shape.size(); part++) {
            int place = (shape.row(part) + 1) * width + shape.column(part) + 1;
            own.set(place);
            IntStream.range(0, 9)
                    .filter(step -> touching.forbids(step / 3 - 1, step % 3 - 1))
                    .forEach(step -> near.set(place + (step / 3 - 1) * width + step % 3 - 1));
        }
        near.andNot(own);
        return near.stream()
                .mapToObj(place -> new int[] {place / width - 1, place % width - 1})
                .toList();
    }
}
