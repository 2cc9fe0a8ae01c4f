package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A puzzle with an order in which to take its cells.
 *
 * @param order every cell, room after room, the cheapest room first so that a dead end shows early
 * @param roomEnds where each room ends in {@code order}
 * @param cost the base 2 logarithm of a rough guess at the work of sweeping the dearest room
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Plan(Puzzle puzzle, int[] order, int[] roomEnds, double cost) {
    /** Covers the arrays, a few ints each, that ordering and the search keep for every cell. */
    private static final long BYTES_PER_CELL = 56;

    private static final int TINY_ROOMS_CELLS = 64;

    /** The plan that takes all the cells as one room, in this order. */
    public Plan(Puzzle puzzle, int[] order) {
        this(puzzle, order, new int[] {order.length}, Double.POSITIVE_INFINITY);
    }

    /** The plan for any puzzle. A cell that nothing covers is a room by itself. */
    public static Plan of(Puzzle puzzle, Budget budget) {
        Rooms rooms = Rooms.of(puzzle, budget);
        List<int[]> all = new ArrayList<>(rooms.coverable());
        Arrays.stream(rooms.uncoverable()).forEach(cell -> all.add(new int[] {cell}));
        return of(puzzle, all, budget);
    }

    public static Plan of(Puzzle puzzle, List<int[]> rooms, Budget budget) {
        int cells = puzzle.region().size();
        budget.reserve((cells + rooms.size()) * BYTES_PER_CELL);
        List<CellOrder.Route> routes = rooms.stream()
                .map(new CellOrder(puzzle, budget)::cheapest)
                .sorted(Comparator.comparingDouble(CellOrder.Route::cost))
                .toList();
        int[] order = new int[cells];
        int[] roomEnds = new int[routes.size()];
        for (int room = 0, end = 0; room < roomEnds.length; room++) {
            int[] route = routes.get(room).cells();
            System.arraycopy(route, 0, order, end, route.length);
            end += route.length;
            roomEnds[room] = end;
        }
        return new Plan(
                puzzle,
                order,
                roomEnds,
                routes.isEmpty() ? 0 : routes.get(routes.size() - 1).cost());
    }

    /**
     * The parts whose tilings can be chosen apart, of which there is at least one: the rooms, unless limits on use tie them
     * together. Tiny rooms go together all the same, since a part costs more to set up than they do to sweep.
     */
    public List<Cover> parts() {
        Cover whole = new Cover(this);
        List<Cover> parts = new ArrayList<>();
        int from = 0;
        for (int room = 0; room < roomEnds.length - 1 && puzzle.roomsAreIndependent(); room++) {
            if (roomEnds[room + 1] - from > TINY_ROOMS_CELLS) {
                parts.add(whole.room(from, roomEnds[room]));
                from = roomEnds[room];
            }
        }
        parts.add(whole.room(from, order.length));
        return parts;
    }
}
