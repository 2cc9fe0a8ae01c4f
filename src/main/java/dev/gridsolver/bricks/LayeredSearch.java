package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.collections.Buckets;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Proves the best line by a breadth-first search, as long as memory lasts. A level holds the walls with the same number
 * of bombs gone. So a wall meets all that could dominate it before any is expanded. A {@link DepthFirstSearch} often
 * finds the better wall only afterwards, and searches both. The two make the same moves, and drop walls by the same
 * bound.
 *
 * <p>In place of sleep sets it keeps to one order. If a move's blast lies wholly left of the blast before, the two
 * could be swapped, so such a move is not made. No optimum is lost. Of the optimal lines, take one whose blasts' left
 * <i>edges</i>, read from the last back, are furthest right. It needs no swap, which would bring an edge further right.
 * If one of its walls is dropped, the line to the wall that dominates it can go on alike; by the choice, that has no
 * edge further right, and so forbids no more.
 */
final class LayeredSearch {

    /** A level cannot end while one thread runs a beam, so the heuristics get less than in a depth-first search. */
    private static final int SHARE_BESIDE_HEURISTICS = 8;

    /**
     * Enough parts for the cores to finish a level at about the same time. Fewer parts can have longer chunks, which
     * are quicker to file and to read.
     */
    private static final int PARTS =
            Math.min(64, 8 * Integer.highestOneBit(Runtime.getRuntime().availableProcessors()));

    private static final int LONGS_OPEN_PER_LEVEL = 1 << 14;
    private static final int ENTRIES_WORTH_SHARING = 512;

    private final WallEncoding encoding;
    private final long[] start;
    private final BestLine best;
    private final Heuristics heuristics;
    private final WallEntries entries;

    LayeredSearch(WallEncoding encoding, long[] start, BestLine best, Heuristics heuristics) {
        this.encoding = encoding;
        this.start = start;
        this.best = best;
        this.heuristics = heuristics;
        entries = new WallEntries(encoding, start, best.marbles());
    }

    /** Searches until the best line is proven, and tells whether the memory sufficed for that. */
    boolean run(Budget budget) {
        return budget.scopedOr(false, () -> {
            Buckets buckets = new Buckets(1, entries.longs, budget);
            new WallExpander(encoding, start, entries, best, buckets, 0, budget).fileStart(start);
            int bombs = encoding.countBombs(start);
            for (int level = 0; level < bombs && best.isOpen(); level++) {
                long filed = buckets.collect(level);
                if (filed >= ENTRIES_WORTH_SHARING && buckets.parts == 1) {
                    buckets = shareOut(buckets, level, budget);
                }
                if (filed > 0) {
                    takeLevel(buckets, level, filed < ENTRIES_WORTH_SHARING ? 1 : buckets.mostWriters(budget), budget);
                }
            }
            return true;
        });
    }

    private void takeLevel(Buckets buckets, int level, int threads, Budget budget) {
        try (MemoryAccount tables = budget.openAccount()) {
            budget.inParallel(buckets.parts, threads, worker -> new PartTaker(buckets, level, tables, worker));
        }
    }

    /** A search begins with one part, as many would take more memory than a short solve is allowed. */
    private Buckets shareOut(Buckets buckets, int level, Budget budget) {
        Buckets parted = new Buckets(PARTS, entries.longs, LONGS_OPEN_PER_LEVEL / PARTS, budget);
        Buckets.Writer writer = parted.writer();
        buckets.forEach(level, true, budget, (due, chunk, entry) -> writer.file(due, chunk[entry - 1], chunk, entry));
        parted.collect(level);
        return parted;
    }

    /** One thread's work on a level. */
    private final class PartTaker implements IntConsumer {

        private final Buckets buckets;
        private final int level;
        private final MemoryAccount memory;
        private final Budget budget;
        private final WallExpander expander;
        private final Blast blast = new Blast(encoding);

        /** Open addressing by key: a chunk's index and an entry's place in it, or 0. */
        private long[] table = {};

        PartTaker(Buckets buckets, int level, MemoryAccount memory, Budget budget) {
            this.buckets = buckets;
            this.memory = memory;
            this.level = level;
            this.budget = budget;
            expander = new WallExpander(encoding, start, entries, best, buckets, level, budget);
        }

        @Override
        public void accept(int part) {
            List<long[]> chunks = buckets.chunks(level, part);
            if (!chunks.isEmpty() && best.isOpen()) {
                heuristics.takeTurn(SHARE_BESIDE_HEURISTICS, blast, budget);
                dropDominated(chunks.toArray(long[][]::new));
                chunks.forEach(expander::expandAll);
                chunks.clear();
            }
        }

        private void dropDominated(long[][] chunks) {
            int size = 4 * Integer.highestOneBit(chunks.length * (chunks[0].length / buckets.stride));
            if (table.length < size) {
                memory.reserve((long) (size - table.length) * Long.BYTES);
                table = new long[size];
            } else {
                Arrays.fill(table, 0, size, 0);
            }
            for (int chunk = 0; chunk < chunks.length; chunk++) {
                for (int entry = Buckets.FIRST; entry < chunks[chunk][0]; entry += buckets.stride) {
                    insert(chunks, chunk, entry, size - 1);
                }
                budget.spend(chunks[chunk][0] / 3);
            }
        }

        private void insert(long[][] chunks, int chunk, int entry, int mask) {
            long[] array = chunks[chunk];
            long key = array[entry - 1];
            int probe = (int) key & mask;
            int freed = -1;
            for (; table[probe] != 0; probe = (probe + 1) & mask) {
                long[] others = chunks[(int) (table[probe] >>> Integer.SIZE)];
                int other = (int) table[probe];
                if (others[other - 1] == key) {
                    if (!WallEntries.isDropped(others[other])) {
                        entries.compare(array, entry, others, other);
                    }
                    if (WallEntries.isDropped(array[entry])) {
                        return;
                    }
                    freed = WallEntries.isDropped(others[other]) ? probe : freed;
                }
            }
            table[freed < 0 ? probe : freed] = (long) chunk << Integer.SIZE | entry;
        }
    }
}
