package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Leaves cells out of the matrix when all pieces are rectangles, by the normal patterns of the cutting literature.
 * Rectangles can be pushed up and left until each rests against a wall or another, so some best arrangement has all its
 * edges at a wall plus a sum of the pieces' sides. Only cells where two such lines cross need be anchors, and two
 * rectangles so anchored overlap if and only if they share such a cell.
 */
final class NormalPatterns {
    private NormalPatterns() {}

    /** Whether a cell is such a crossing. Every cell is, unless all the pieces are rectangles that may lie anywhere. */
    static IntPredicate of(Model model, Budget budget) {
        List<Shape> shapes =
                model.orientations().stream().map(Orientation::shape).toList();
        if (!model.isUniform() || !model.hasOnlyRectangles()) {
            return cell -> true;
        }
        Region region = model.region();
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        for (int cell = 0; cell < region.size(); cell++) {
            // In a tiling, the cells past a wall's far side must be seen to be covered too.
            for (int side = 0; side < (model.hasSecondaryItems() ? 1 : 2); side++) {
                if (region.beside(cell, 2 * side - 1, 0) < 0) {
                    rows.set(region.row(cell) + side);
                }
                if (region.beside(cell, 0, 2 * side - 1) < 0) {
                    columns.set(region.column(cell) + side);
                }
            }
        }
        budget.spend(region.size());
        addSums(rows, shapes.stream().mapToInt(Shape::height), region.top() + region.height(), budget);
        addSums(columns, shapes.stream().mapToInt(Shape::width), region.left() + region.width(), budget);
        return cell -> rows.get(region.row(cell)) && columns.get(region.column(cell));
    }

    private static void addSums(BitSet lines, IntStream sides, int end, Budget budget) {
        sides.distinct().forEach(side -> {
            for (int line = lines.nextSetBit(0); line >= 0 && line + side < end; line = lines.nextSetBit(line + 1)) {
                lines.set(line + side);
            }
            budget.spend(end / 2);
        });
    }
}
