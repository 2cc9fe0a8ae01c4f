package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A model with an order in which to take its cells.
 *
 * @param order every cell, component after component, the cheapest component first so that a dead end shows early
 * @param componentEnds where each component ends in {@code order}
 * @param cost the base 2 logarithm of a rough guess at the work of sweeping the dearest component
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record SweepPlan(Model model, int[] order, int[] componentEnds, double cost) {
    /** Covers the arrays, a few ints each, that ordering and the search keep for every cell. */
    private static final long BYTES_PER_CELL = 56;

    private static final int TINY_COMPONENTS_CELLS = 64;

    /** The plan that takes all the cells as one component, in this order. */
    public SweepPlan(Model model, int[] order) {
        this(model, order, new int[] {order.length}, Double.POSITIVE_INFINITY);
    }

    /** The plan for any model. A cell that nothing covers is a component by itself. */
    public static SweepPlan of(Model model, Budget budget) {
        ConnectedComponents components = ConnectedComponents.of(model, budget);
        List<int[]> all = new ArrayList<>(components.coverable());
        Arrays.stream(components.uncoverable()).forEach(cell -> all.add(new int[] {cell}));
        return of(model, all, budget);
    }

    public static SweepPlan of(Model model, List<int[]> components, Budget budget) {
        int cells = model.region().size();
        budget.reserve((cells + components.size()) * BYTES_PER_CELL);
        List<CellOrder.Route> routes = components.stream()
                .map(new CellOrder(model, budget)::cheapest)
                .sorted(Comparator.comparingDouble(CellOrder.Route::cost))
                .toList();
        int[] order = new int[cells];
        int[] componentEnds = new int[routes.size()];
        for (int component = 0, end = 0; component < componentEnds.length; component++) {
            int[] route = routes.get(component).cells();
            System.arraycopy(route, 0, order, end, route.length);
            end += route.length;
            componentEnds[component] = end;
        }
        return new SweepPlan(
                model,
                order,
                componentEnds,
                routes.isEmpty() ? 0 : routes.get(routes.size() - 1).cost());
    }

    /**
     * The parts whose tilings can be chosen apart, of which there is at least one: the components, unless limits on use
     * tie them together. Tiny components go together all the same, since a part costs more to set up than they do to
     * sweep.
     */
    public List<SweepOrder> parts() {
        SweepOrder whole = new SweepOrder(this);
        List<SweepOrder> parts = new ArrayList<>();
        int from = 0;
        for (int component = 0; component < componentEnds.length - 1 && model.componentsAreIndependent(); component++) {
            if (componentEnds[component + 1] - from > TINY_COMPONENTS_CELLS) {
                parts.add(whole.component(from, componentEnds[component]));
                from = componentEnds[component];
            }
        }
        parts.add(whole.component(from, order.length));
        return parts;
    }
}
