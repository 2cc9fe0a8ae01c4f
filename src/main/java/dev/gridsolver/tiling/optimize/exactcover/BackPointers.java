package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.LongStream;

/**
 * The options that led to each frontier of a {@link BeamSweep}, as a tree whose branches share their beginnings. A
 * <i>link</i> is a parent's node in the high half of a long, and an option in the low half. A node holds a link, and
 * comes after its parent.
 */
final class BackPointers {
    /** The link of the first frontier. */
    static final long START = -1;

    private static final long NODE_BYTES = Long.BYTES + Integer.BYTES;

    private long[] nodes = {};
    private int size;
    private int tidyAt = 1 << 14;

    static long link(int node, int option) {
        return (long) node << Integer.SIZE | option;
    }

    int add(long link, Budget budget) {
        if (size == nodes.length) {
            budget.reserve((size + 256) * NODE_BYTES);
            nodes = Arrays.copyOf(nodes, 2 * size + 256);
        }
        nodes[size] = link;
        return size++;
    }

    int[] optionsTo(long link) {
        return LongStream.iterate(link, next -> next != START, next -> nodes[parent(next)])
                .mapToInt(next -> (int) next)
                .toArray();
    }

    /** Now and then drops the branches that none of these frontiers hangs from. */
    void tidy(Collection<Frontiers> waiting, Budget budget) {
        if (size < tidyAt) {
            return;
        }
        int[] numbers = new int[size];
        long links = 0;
        for (Frontiers frontiers : waiting) {
            for (int entry = 0; entry < frontiers.size(); entry++) {
                for (int node = parent(frontiers.link(entry));
                        node >= 0 && numbers[node] == 0;
                        node = parent(nodes[node])) {
                    numbers[node] = 1;
                }
            }
            links += frontiers.size();
            budget.spend(frontiers.size());
        }
        size = 0;
        for (int node = 0; node < numbers.length; node++) {
            if (numbers[node] != 0) {
                numbers[node] = add(renumbered(nodes[node], numbers), budget);
            }
        }
        for (Frontiers frontiers : waiting) {
            for (int entry = 0; entry < frontiers.size(); entry++) {
                frontiers.relink(entry, renumbered(frontiers.link(entry), numbers));
            }
        }
        tidyAt = (int) Math.max(tidyAt, 2L * size + links / 2);
        budget.spend(numbers.length / 2);
    }

    private static long renumbered(long link, int[] numbers) {
        return link == START ? START : link(numbers[parent(link)], (int) link);
    }

    private static int parent(long link) {
        return (int) (link >> Integer.SIZE);
    }
}
