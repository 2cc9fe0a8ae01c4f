package dev.gridsolver.collections;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the waiting positions of a breadth-first search, duplicates included. Each is filed under the level at which it
 * is due, and under a <i>part</i> chosen by a hash of its key. Equal keys therefore lie in one part, which one thread
 * can merge within its cache.
 *
 * <p>Each thread files through a {@link Writer} of its own, in chunks:
 *
 * <pre>
 *   longs in use | key, value | key, value | ...
 * </pre>
 */
public final class Buckets implements AutoCloseable {
    /** The levels that hold entries at one time must span less than this. */
    public static final int AHEAD = 128;

    /** Where a chunk's first value lies. Its key lies just before it. */
    public static final int FIRST = 2;

    /** So many entries are merged within a core's own cache. */
    public static final int ENTRIES_PER_PART = 4096;

    private static final int MOST_PARTS = 128;
    private static final int CHUNK_LONGS = 256;
    private static final int LEAST_CHUNK_ENTRIES = 4;

    /**
     * Four times the dozen levels in which a writer has part-filled chunks, so that most of the memory is left for
     * entries.
     */
    private static final int LEVELS_HELD_PER_WRITER = 48;

    private static final long PART_MULTIPLIER = 0xD6E8FEB86659FD93L;

    /** Visits an entry. {@code value} is the index in the chunk at which its value begins. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int level, long[] chunk, int value);
    }

    public final int parts;
    public final int valueLongs;
    /** From one value of a chunk to the next. */
    public final int stride;

    private final int chunkLongs;
    private final List<List<long[]>> fullChunks = new ArrayList<>();
    private final List<Writer> writers = new ArrayList<>();

    private final MemoryAccount memory;
    private int writersLent;

    /** {@code parts} is a power of two. */
    public Buckets(int parts, int valueLongs, Budget budget) {
        this(parts, valueLongs, CHUNK_LONGS, budget);
    }

    /** The same, with chunks of at least so many longs. */
    public Buckets(int parts, int valueLongs, int leastChunkLongs, Budget budget) {
        memory = budget.openAccount();
        this.parts = parts;
        this.valueLongs = valueLongs;
        stride = 1 + valueLongs;
        chunkLongs = Math.max(leastChunkLongs, 1 + LEAST_CHUNK_ENTRIES * stride);
        for (int list = 0; list < AHEAD * parts; list++) {
            fullChunks.add(new ArrayList<>());
        }
    }

    /** How many parts a level of so many entries should have. It is never fewer than {@link #parts}. */
    public int partsFor(long entries) {
        return (int) Math.max(parts, Math.min(MOST_PARTS, Long.highestOneBit(entries / ENTRIES_PER_PART)));
    }

    /**
     * The most threads that should file at once. Existing writers always count, since they have their chunks already.
     */
    public int mostWriters(Budget budget) {
        long bytesEach = (long) LEVELS_HELD_PER_WRITER * parts * chunkLongs * Long.BYTES;
        return Math.max(writers.size(), budget.threadsFitting(bytesEach));
    }

    /** A writer that no other thread has, until {@link #collect}. */
    public synchronized Writer writer() {
        if (writersLent == writers.size()) {
            memory.reserve(16L * AHEAD * parts);
            writers.add(new Writer());
        }
        return writers.get(writersLent++);
    }

    /** Takes back the writers, collects what they hold for a level, and gives the number of its entries. */
    public long collect(int level) {
        writersLent = 0;
        long longs = 0;
        for (int list = listOf(level, 0); list < listOf(level, 0) + parts; list++) {
            for (Writer writer : writers) {
                writer.handIn(list);
            }
            for (long[] chunk : fullChunks.get(list)) {
                longs += chunk[0] - 1;
            }
        }
        return longs / stride;
    }

    /** The chunks of a collected level. The reader empties the list, if it has used them up. */
    public List<long[]> chunks(int level, int part) {
        return fullChunks.get(listOf(level, part));
    }

    /**
     * Visits every entry from {@code firstLevel} on. With {@code usedUp}, it also drops them and closes the buckets.
     */
    public void forEach(int firstLevel, boolean usedUp, Budget budget, Visitor visitor) {
        for (int level = firstLevel; level < firstLevel + AHEAD; level++) {
            collect(level);
            for (int part = 0; part < parts; part++) {
                for (long[] chunk : chunks(level, part)) {
                    for (int value = FIRST; value < chunk[0]; value += stride) {
                        visitor.visit(level, chunk, value);
                    }
                    budget.spend(chunk[0]);
                }
                if (usedUp) {
                    memory.release((long) chunks(level, part).size() * chunkLongs * Long.BYTES);
                    chunks(level, part).clear();
                }
            }
        }
        if (usedUp) {
            close();
        }
    }

    public long bytes() {
        return memory.bytes();
    }

    @Override
    public void close() {
        memory.close();
    }

    private int listOf(int level, int part) {
        return (level & (AHEAD - 1)) * parts + part;
    }

    /** One thread's unfinished chunks, and those that it may use again. */
    public final class Writer {
        private final long[] @Nullable [] open = new long[AHEAD * parts][];
        private final Deque<long[]> spare = new ArrayDeque<>();

        /** Files an entry, and returns the chunk in which it is now the last. */
        public long[] file(int level, long key, long[] values, int from) {
            int list = listOf(level, (int) ((key * PART_MULTIPLIER) >>> 40) & (parts - 1));
            long[] chunk = open[list];
            if (chunk == null || chunk[0] + valueLongs >= chunkLongs) {
                chunk = newChunk(list);
            }
            int at = (int) chunk[0];
            chunk[0] = (long) at + stride;
            chunk[at] = key;
            if (valueLongs == 1) {
                chunk[at + 1] = values[from];
            } else {
                System.arraycopy(values, from, chunk, at + 1, valueLongs);
            }
            return chunk;
        }

        public void recycle(long[] chunk) {
            spare.push(chunk);
        }

        private long[] newChunk(int list) {
            handIn(list);
            long[] chunk = spare.poll();
            if (chunk == null) {
                memory.reserve((long) chunkLongs * Long.BYTES);
                chunk = new long[chunkLongs];
            }
            chunk[0] = 1;
            open[list] = chunk;
            return chunk;
        }

        private void handIn(int list) {
            long[] chunk = open[list];
            if (chunk != null) {
                synchronized (fullChunks.get(list)) {
                    fullChunks.get(list).add(chunk);
                }
                open[list] = null;
            }
        }
    }
}
