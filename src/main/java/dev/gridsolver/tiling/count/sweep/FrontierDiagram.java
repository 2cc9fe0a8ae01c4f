package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.collections.Buckets;
import dev.gridsolver.collections.LongTable;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.SweepOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole sweep, written down: a node for each frontier and an arc for each move. Every solution is a path from the
 * first node to one of the last, so the solutions that use an arc are the paths to its start times the paths from its
 * end. One pass forward and one back give those for every arc; this is the forward-backward algorithm.
 *
 * <p>As in a {@link BucketLayer}, frontiers wait in buckets for their first uncovered item. An entry there is an arc
 * whose end has no number yet:
 *
 * <pre>
 *   first long of the key | the node that it leaves, and its option's number | further longs of the key
 * </pre>
 */
public final class FrontierDiagram {
    private static final int NO_OPTION = -1;
    private static final int PAGE_BITS = 16;
    private static final int ON_PAGE = (1 << PAGE_BITS) - 1;

    /**
     * Some arcs that end at one item, each as its start and its end in a long. The first few lay the options with these
     * numbers.
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Arcs(long[] ends, int[] options) {}

    private final FrontierEncoding steps;
    private final int words;
    private final List<Option> watched = new ArrayList<>();

    /** In the order of their items. */
    private final List<Arcs> arcs = Collections.synchronizedList(new ArrayList<>());

    /** Node 0 comes before the first frontier. */
    private final AtomicInteger nodes = new AtomicInteger(1);

    private final MemoryAccount memory;
    private final int firstFinalNode;
    private Buckets buckets;

    /** Sweeps the items, and watches the options that pass a test. */
    public FrontierDiagram(SweepOrder order, Predicate<Option> isWatched, Budget budget) {
        steps = new FrontierEncoding(order);
        words = steps.fixWords(budget);
        memory = budget.openAccount();
        buckets = new Buckets(1, words, budget);
        long[] first = new long[words];
        first[0] = pair(0, NO_OPTION);
        buckets.writer().file(0, 0, first, 0);
        for (int item = 0; item < order.items(); item++) {
            CellStep step = steps.at(item, budget);
            take(item, step, numberOptions(step, isWatched), budget);
            budget.progress().noteFraction((double) item / order.items());
        }
        firstFinalNode = nodes.get();
        take(order.items(), null, new int[0], budget);
        buckets.close();
    }

    /** The options that {@link #uses} speaks of. */
    public List<Option> watched() {
        return watched;
    }

    /** The memory that a call of {@link #uses} takes. */
    public long bytesOfAPass() {
        return (arcs.stream().mapToLong(some -> 6L + some.options().length).sum() + nodes.get() + watched.size())
                * Integer.BYTES;
    }

    /** For each watched option, the number of solutions that have it, modulo a number of up to 30 bits. */
    public int[] uses(int modulus, Budget budget) {
        budget.reserve(bytesOfAPass());
        int[][] paths = pages();
        int[][] pathsToArcs = countForward(paths, modulus, budget);
        Arrays.stream(paths).forEach(page -> Arrays.fill(page, 0));
        IntStream.range(firstFinalNode, nodes.get()).forEach(node -> add(paths, node, 1, modulus));
        int[] uses = new int[watched.size()];
        for (int index = arcs.size() - 1; index >= 0; index--) {
            long[] ends = arcs.get(index).ends();
            int[] options = arcs.get(index).options();
            for (int at = 0; at < ends.length; at++) {
                int onward = get(paths, (int) ends[at]);
                add(paths, firstOf(ends[at]), onward, modulus);
                if (at < options.length) {
                    uses[options[at]] = (int) ((uses[options[at]] + (long) onward * pathsToArcs[index][at]) % modulus);
                }
            }
            budget.spend(ends.length / 2);
        }
        return uses;
    }

    /** Counts the paths to each node, and gives those to the start of each arc that lays a watched option. */
    private int[][] countForward(int[][] paths, int modulus, Budget budget) {
        int[][] pathsToArcs = new int[arcs.size()][];
        add(paths, 0, 1, modulus);
        for (int index = 0; index < pathsToArcs.length; index++) {
            long[] ends = arcs.get(index).ends();
            for (long arc : ends) {
                add(paths, (int) arc, get(paths, firstOf(arc)), modulus);
            }
            pathsToArcs[index] = new int[arcs.get(index).options().length];
            Arrays.setAll(pathsToArcs[index], at -> get(paths, firstOf(ends[at])));
            budget.spend(ends.length / 4);
        }
        return pathsToArcs;
    }

    /** By move, the number of its option among those that are watched. */
    private int[] numberOptions(CellStep step, Predicate<Option> isWatched) {
        int[] numbers = new int[step.options() + 1];
        Arrays.fill(numbers, NO_OPTION);
        for (int move = 1; move < numbers.length; move++) {
            if (isWatched.test(step.option(move))) {
                memory.reserve(80L + 2L * Integer.BYTES * step.option(move).cells().length);
                numbers[move] = watched.size();
                watched.add(step.option(move));
            }
        }
        return numbers;
    }

    /**
     * Numbers the frontiers that wait for an item, and files their successors. After the last item there is no step.
     */
    private void take(int item, @Nullable CellStep step, int[] optionOfMove, Budget budget) {
        long entries = buckets.collect(item);
        if (buckets.partsFor(entries) > buckets.parts) {
            Buckets finer = new Buckets(buckets.partsFor(entries), words, budget);
            Buckets.Writer writer = finer.writer();
            buckets.forEach(
                    item, true, budget, (level, chunk, value) -> writer.file(level, chunk[value - 1], chunk, value));
            buckets = finer;
            buckets.collect(item);
        }
        try (MemoryAccount tables = budget.openAccount()) {
            MoveTable table = step == null ? null : MoveTable.of(steps, step, item, entries, tables, budget);
            int threads = entries < Buckets.ENTRIES_PER_PART ? 1 : buckets.mostWriters(budget);
            budget.inParallel(buckets.parts, threads, worker -> {
                LongTable frontiers = worker.charging(tables, () -> new LongTable(worker));
                Expander expander = step == null ? null : new Expander(item, step, table, optionOfMove, worker);
                return part -> {
                    int firstNode = merge(buckets.chunks(item, part), frontiers, worker);
                    if (expander != null) {
                        expander.expand(frontiers, firstNode, buckets.chunks(item, part));
                    }
                };
            });
        }
    }

    /** Gives each distinct key of a part a node, and writes down the arcs to them. Returns the first of those nodes. */
    private int merge(List<long[]> chunks, LongTable frontiers, Budget worker) {
        int entries = chunks.stream()
                .mapToInt(chunk -> (int) chunk[0] / buckets.stride)
                .sum();
        memory.reserve(64L + (long) entries * Long.BYTES);
        frontiers.clear(words, 1, entries / 2);
        long[] ends = new long[entries];
        int[] options = new int[entries];
        long[] key = new long[words];
        int front = 0;
        int back = entries;
        for (long[] chunk : chunks) {
            for (int at = Buckets.FIRST; at < chunk[0]; at += buckets.stride) {
                key[0] = chunk[at - 1];
                for (int word = 1; word < words; word++) {
                    key[word] = chunk[at + word];
                }
                options[front] = (int) chunk[at];
                ends[options[front] == NO_OPTION ? --back : front++] =
                        pair(firstOf(chunk[at]), frontiers.findOrAdd(key));
            }
        }
        int firstNode = nodes.getAndUpdate(before -> Math.addExact(before, frontiers.size()));
        Arrays.setAll(ends, index -> ends[index] + firstNode);
        memory.reserve((long) front * Integer.BYTES);
        arcs.add(new Arcs(ends, Arrays.copyOf(options, front)));
        worker.spend(4L + entries);
        return firstNode;
    }

    /** One thread's part of a step. */
    private final class Expander {
        private final int item;
        private final CellStep step;
        private final @Nullable MoveTable table;
        private final int[] optionOfMove;
        private final Budget worker;
        private final Buckets.Writer writer = buckets.writer();
        private final long[] key = new long[words];
        private final long[] successor = new long[words];

        Expander(int item, CellStep step, @Nullable MoveTable table, int[] optionOfMove, Budget worker) {
            this.item = item;
            this.step = step;
            this.table = table;
            this.optionOfMove = optionOfMove;
            this.worker = worker;
        }

        /** Files the successors of some frontiers, in the chunks that those came in. */
        void expand(LongTable frontiers, int firstNode, List<long[]> usedChunks) {
            usedChunks.forEach(writer::recycle);
            usedChunks.clear();
            long[] scratch = new long[table == null ? 0 : table.rowLongs];
            long[] successors = new long[step.maxMoves()];
            int[] moves = new int[step.maxMoves()];
            for (int entry = 0; entry < frontiers.size(); entry++) {
                frontiers.readKey(entry, key);
                if (table == null) {
                    for (int move = CellStep.NO_MOVE;
                            (move = step.nextMove(key, move, successor)) != CellStep.NO_MOVE; ) {
                        file(firstNode + entry, move);
                    }
                } else {
                    for (int index = table.successors(key[0], scratch, successors, moves) - 1; index >= 0; index--) {
                        successor[0] = successors[index];
                        file(firstNode + entry, moves[index]);
                    }
                }
                worker.spend(step.work());
            }
        }

        private void file(int node, int move) {
            int next = item + 1;
            while (next < Math.min(item + Long.SIZE, steps.firstNotToSkip()) && steps.clearFlag(next, successor)) {
                next++;
            }
            long firstWord = successor[0];
            successor[0] = pair(node, optionOfMove[move]);
            writer.file(next, firstWord, successor, 0);
        }
    }

    /** A number for each node, on pages, which need no long run of free heap. */
    private int[][] pages() {
        int[][] pages = new int[(nodes.get() >>> PAGE_BITS) + 1][];
        Arrays.setAll(pages, page -> new int[Math.min(nodes.get() - (page << PAGE_BITS), ON_PAGE + 1)]);
        return pages;
    }

    private static int get(int[][] pages, int node) {
        return pages[node >>> PAGE_BITS][node & ON_PAGE];
    }

    private static void add(int[][] pages, int node, int amount, int modulus) {
        int sum = get(pages, node) + amount - modulus;
        pages[node >>> PAGE_BITS][node & ON_PAGE] = sum + ((sum >> 31) & modulus);
    }

    private static long pair(int first, int second) {
        return ((long) first << Integer.SIZE) | Integer.toUnsignedLong(second);
    }

    private static int firstOf(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }
}
