package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Cell orders that follow a component's own shape, as water would from one end: along corridors and round corners. It
 * spreads to all eight neighbours, which keeps its fronts straight.
 */
final class Flood {

    private final Region region;
    private final int[] component;
    private final Budget budget;
    private final BitSet dry = new BitSet();

    Flood(Region region, int[] component, Budget budget) {
        this.region = region;
        this.component = component;
        this.budget = budget;
    }

    /** Places to start from: a cell at a far end of the component, and the row and the column of cells through it. */
    List<int[]> sources() {
        int[] fromAnywhere = inStep(new int[] {component[0]});
        int[] fromAnEnd = inStep(new int[] {fromAnywhere[component.length - 1]});
        int end = corner(fromAnEnd[component.length - 1]);
        return List.of(new int[] {end}, line(end, 0, 1), line(end, 1, 0));
    }

    /** Every front advances at once. Best where fronts part and soon meet again, as they do round pillars. */
    int[] inStep(int[] source) {
        return spread(source, new int[component.length]);
    }

    /** Where a front parts, each branch is finished before the next, smallest first. Best for frames and combs. */
    int[] branchByBranch(int[] source) {
        int[] territory = territories(source);
        start(source);
        int[] order = new int[component.length];
        int done = 0;
        Deque<int[]> waiting = new ArrayDeque<>(List.of(source));
        while (!waiting.isEmpty()) {
            int[] front = waiting.pop();
            System.arraycopy(front, 0, order, done, front.length);
            done += front.length;
            IntStream.Builder next = IntStream.builder();
            for (int cell : front) {
                wetNeighbours(cell, next);
            }
            branches(next.build().toArray()).stream()
                    .sorted(Comparator.comparingInt((int[] branch) -> -territoryOf(branch, territory)))
                    .forEach(waiting::push);
        }
        return order;
    }

    private int territoryOf(int[] branch, int[] territory) {
        return Arrays.stream(branch).map(cell -> territory[indexOf(cell)]).sum();
    }

    /** For each cell of the component, how many cells a flood in step reaches through it. */
    private int[] territories(int[] source) {
        int[] cameFrom = new int[component.length];
        int[] order = spread(source, cameFrom);
        int[] territory = new int[component.length];
        for (int place = component.length - 1; place >= source.length; place--) {
            territory[indexOf(cameFrom[place])] += ++territory[indexOf(order[place])];
            budget.spend(8);
        }
        return territory;
    }

    private int[] spread(int[] source, int[] cameFrom) {
        start(source);
        int[] order = Arrays.copyOf(source, component.length);
        int[] size = {source.length};
        for (int next = 0; next < size[0]; next++) {
            int cell = order[next];
            wetNeighbours(cell, neighbour -> {
                cameFrom[size[0]] = cell;
                order[size[0]++] = neighbour;
            });
        }
        return order;
    }

    /** The unbroken parts of a front. */
    private List<int[]> branches(int[] front) {
        List<int[]> branches = new ArrayList<>();
        Set<Integer> unplaced = new HashSet<>();
        Arrays.stream(front).forEach(unplaced::add);
        for (int first : front) {
            if (unplaced.remove(first)) {
                List<Integer> branch = new ArrayList<>(List.of(first));
                for (int next = 0; next < branch.size(); next++) {
                    forNeighbours(branch.get(next), neighbour -> {
                        if (unplaced.remove(neighbour)) {
                            branch.add(neighbour);
                        }
                    });
                }
                branches.add(branch.stream().mapToInt(Integer::intValue).toArray());
            }
        }
        return branches;
    }

    private void start(int[] source) {
        Arrays.stream(component).forEach(dry::set);
        Arrays.stream(source).forEach(dry::clear);
    }

    private void wetNeighbours(int cell, IntConsumer taker) {
        forNeighbours(cell, neighbour -> {
            if (dry.get(neighbour)) {
                dry.clear(neighbour);
                taker.accept(neighbour);
            }
        });
    }

    private void forNeighbours(int cell, IntConsumer visitor) {
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int neighbour = region.beside(cell, down, right);
                if (neighbour >= 0) {
                    visitor.accept(neighbour);
                }
            }
        }
        budget.spend(8);
    }

    /** A corner of the end wall that a cell lies on: one end of the shorter line through it. */
    private int corner(int cell) {
        int[] row = line(cell, 0, 1);
        int[] column = line(cell, 1, 0);
        return (row.length < column.length ? row : column)[0];
    }

    private int[] line(int through, int down, int right) {
        int first = through;
        while (indexOf(region.beside(first, -down, -right)) >= 0) {
            first = region.beside(first, -down, -right);
        }
        return IntStream.iterate(first, cell -> indexOf(cell) >= 0, cell -> region.beside(cell, down, right))
                .toArray();
    }

    private int indexOf(int cell) {
        return Arrays.binarySearch(component, cell);
    }
}
