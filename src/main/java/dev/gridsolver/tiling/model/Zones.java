package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Strikes out the options that break a zone. */
final class Zones {
    private Zones() {}

    /**
     * @param pieces the model's pieces as the puzzle has them
     * @param forAll one more zone, which holds for every piece, and whose cells may lie off the board
     */
    static void strikeOut(Model model, List<Piece> pieces, Piece.Zone forAll, Budget budget) {
        BitSet itemsForAll = itemsOf(forAll, model.region(), budget);
        for (Orientation orientation : model.orientations()) {
            if (!itemsForAll.isEmpty()) {
                strikeOut(model, orientation, forAll, itemsForAll, budget);
            }
            for (Piece.Zone zone : pieces.get(orientation.piece()).zones()) {
                strikeOut(model, orientation, zone, itemsOf(zone, model.region(), budget), budget);
            }
        }
    }

    private static BitSet itemsOf(Piece.Zone zone, Region region, Budget budget) {
        BitSet items = new BitSet();
        Arrays.stream(zone.cells())
                .mapToInt(cell -> region.cellAt(cell[0], cell[1]))
                .filter(item -> item >= 0)
                .forEach(items::set);
        budget.spend(zone.cells().length);
        return items;
    }

    private static void strikeOut(Model model, Orientation orientation, Piece.Zone zone, BitSet items, Budget budget) {
        Region region = model.region();
        for (int anchor = 0; anchor < region.size(); anchor++) {
            if (!model.isStruck(orientation, anchor)) {
                int inside = 0;
                for (int offset : orientation.offsets()) {
                    int item = region.shifted(anchor, offset);
                    inside += item >= 0 && items.get(item) ? 1 : 0;
                }
                if (inside < zone.min() || inside > zone.max()) {
                    model.strike(orientation, anchor, budget);
                }
                budget.spend(1 + orientation.size() / 4);
            }
        }
    }
}
