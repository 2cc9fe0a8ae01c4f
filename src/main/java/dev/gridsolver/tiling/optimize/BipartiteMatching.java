package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Dominoes, by maximum matching: each joins a dark cell to a light one. In a round, breadth-first trees grow from all
 * the free dark cells at once, and each tree that reaches a free light cell shifts the dominoes on its way there. A
 * round that finds none proves that no packing has more. Near-misses on a domino board can lie far apart, which defeats
 * any search.
 */
public final class BipartiteMatching {
    public static final Subsolver.Kind KIND = new Subsolver.Kind(
            "matching",
            component -> Subsolver.Power.everythingIf(suits(component.model())),
            false,
            (component, random, budget) -> turn -> settle(component, turn.budget()));

    private static final int NONE = -1;

    private final Region region;
    private final Model model;
    private final int[] steps;
    private final int[] partner;
    private final int[] cameFrom;
    private final int[] rootOf;
    private final int[] queue;
    private final Budget budget;

    private BipartiteMatching(Model model, Budget budget) {
        this.model = model;
        this.budget = budget;
        region = model.region();
        steps = model.orientations().stream()
                .flatMapToInt(domino -> IntStream.of(domino.offsets()[1], -domino.offsets()[1]))
                .toArray();
        budget.reserve(4L * Integer.BYTES * region.size());
        partner = new int[region.size()];
        cameFrom = new int[region.size()];
        rootOf = new int[region.size()];
        queue = new int[region.size()];
        Arrays.fill(partner, NONE);
    }

    static boolean suits(Model model) {
        return model.componentsAreIndependent()
                && (!model.hasSecondaryItems()
                        || (model.primaryItems() == 0 && model.usablePieces().allMatch(piece -> piece.weight() >= 0)))
                && model.orientations().stream()
                                .map(domino -> model.weightOf(domino.piece()))
                                .distinct()
                                .count()
                        == 1
                && model.orientations().stream()
                        .allMatch(orientation ->
                                orientation.size() == 2 && orientation.shape().isConnected());
    }

    private static boolean settle(Component component, Budget budget) {
        Arrangement board = new Arrangement(component.model(), budget);
        lay(board, budget);
        component.bounds().offer(board);
        component.bounds().refute(component.bounds().target());
        return false;
    }

    private static void lay(Arrangement board, Budget budget) {
        BipartiteMatching matching = new BipartiteMatching(board.model(), budget);
        matching.pairInReadingOrder();
        boolean grew = true;
        while (grew) {
            grew = matching.round();
        }
        for (Orientation domino : board.model().orientations()) {
            for (int cell = 0; cell < matching.partner.length; cell++) {
                if (board.fits(domino, cell)
                        && matching.region.shifted(cell, domino.offsets()[1]) == matching.partner[cell]) {
                    board.lay(domino, cell);
                }
            }
        }
    }

    /**
     * A greedy start in which the dominoes line up. Letting each dark cell take its first choice would stagger them,
     * which no local change can undo.
     */
    private void pairInReadingOrder() {
        for (int cell = 0; cell < partner.length; cell++) {
            for (Orientation domino : model.orientations()) {
                int other = region.shifted(cell, domino.offsets()[1]);
                if (other >= 0 && partner[cell] == NONE && partner[other] == NONE && !model.isStruck(domino, cell)) {
                    partner[cell] = other;
                    partner[other] = cell;
                }
            }
            budget.spend(1);
        }
    }

    private boolean round() {
        Arrays.fill(cameFrom, NONE);
        int queued = 0;
        for (int cell = 0; cell < partner.length; cell++) {
            if (partner[cell] == NONE && (region.row(cell) + region.column(cell)) % 2 == 0) {
                rootOf[cell] = cell;
                queue[queued++] = cell;
            }
        }
        budget.spend(partner.length / 4);
        boolean grew = false;
        for (int next = 0; next < queued; next++) {
            int dark = queue[next];
            for (int step = 0; step < steps.length && partner[rootOf[dark]] == NONE; step++) {
                int light = region.shifted(dark, steps[step]);
                if (light >= 0
                        && cameFrom[light] == NONE
                        && !model.isStruck(model.orientations().get(step / 2), Math.min(dark, light))) {
                    cameFrom[light] = dark;
                    if (partner[light] == NONE) {
                        shiftBackFrom(light);
                        grew = true;
                    } else {
                        rootOf[partner[light]] = rootOf[dark];
                        queue[queued++] = partner[light];
                    }
                }
            }
            budget.spend(3);
        }
        return grew;
    }

    private void shiftBackFrom(int freeLight) {
        for (int light = freeLight; light != NONE; ) {
            int dark = cameFrom[light];
            int former = partner[dark];
            partner[dark] = light;
            partner[light] = dark;
            light = former;
        }
    }
}
