package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Measures rectangles in the largest unit that divides all their sides, so that a block of cells becomes one item.
 *
 * <p>Rectangles can be pushed up and left until each rests against a wall or another rectangle. If every wall above or
 * left of a cell lies between blocks, all the rectangles' edges then do too. In a tiling nothing can move, so every
 * tiling is kept. In a packing one of the best is kept, and a block that is not whole is of no use.
 */
final class CoarseGrid {
    private CoarseGrid() {}

    static Regridding of(Model model, Budget budget) {
        List<Shape> shapes = model.orientations().stream()
                .flatMap(orientation -> model.pieces().get(orientation.piece()).orientations().stream())
                .toList();
        if (shapes.isEmpty() || !model.isUniform() || !model.hasOnlyRectangles()) {
            return Regridding.none(model);
        }
        Region region = model.region();
        int rows = shapes.stream().mapToInt(Shape::height).reduce(0, Areas::gcd);
        int columns = shapes.stream().mapToInt(Shape::width).reduce(0, Areas::gcd);
        for (int cell = 0; cell < region.size() && rows * columns > 1; cell++) {
            rows = region.beside(cell, -1, 0) < 0 ? Areas.gcd(rows, region.row(cell) - region.top()) : rows;
            columns =
                    region.beside(cell, 0, -1) < 0 ? Areas.gcd(columns, region.column(cell) - region.left()) : columns;
        }
        budget.spend(region.size() / 2);
        return rows * columns == 1 ? Regridding.none(model) : inBlocks(model, rows, columns, budget);
    }

    private static Regridding inBlocks(Model model, int rows, int columns, Budget budget) {
        Region region = model.region();
        int width = region.width() / columns + 1;
        int[] cellsInBlock = new int[(region.height() / rows + 1) * width];
        for (int cell = 0; cell < region.size(); cell++) {
            cellsInBlock[
                    (region.row(cell) - region.top()) / rows * width
                            + (region.column(cell) - region.left()) / columns]++;
        }
        BitSet whole = new BitSet();
        IntStream.range(0, cellsInBlock.length)
                .filter(block -> cellsInBlock[block] == rows * columns)
                .forEach(whole::set);
        if (!model.hasSecondaryItems() && whole.cardinality() * rows * columns < region.size()) {
            return Regridding.none(model);
        }
        // Only pieces that fit nowhere are rounded up, and so still fit nowhere.
        List<PieceType> pieces = model.pieces().stream()
                .map(piece -> piece.shaped(piece.orientations().stream()
                        .map(shape -> Shape.rectangle(
                                (shape.height() + rows - 1) / rows, (shape.width() + columns - 1) / columns))
                        .toList()))
                .toList();
        int top = region.top();
        int left = region.left();
        return new Regridding(
                Model.of(whole, model.hasSecondaryItems() ? whole : new BitSet(), width, pieces, budget),
                new Regridding.Scale(row -> top + row * rows, column -> left + column * columns));
    }
}
