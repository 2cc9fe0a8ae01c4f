package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import dev.gridsolver.tiling.count.sweep.CellStep;
import dev.gridsolver.tiling.count.sweep.DeadCells;
import dev.gridsolver.tiling.count.sweep.FrontierCounts;
import dev.gridsolver.tiling.count.sweep.FrontierEncoding;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.count.sweep.LargeLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * A sweep's layer for small pieces, where many of the possible keys occur as frontiers. It holds the counts in dense
 * matrices, so that one move handles many frontiers at once.
 *
 * <p>A <i>run</i> is a few consecutive steps. It touches only a few flags of the keys, which are called <i>active</i>.
 * The other flags are <i>passive</i>. A {@link Block} has a row for each value of the active flags, and a column for
 * each value of the passive ones. All frontiers in a row have the same moves, so a move costs one look-up and one
 * vector addition. Before each run, a {@link Regrouping} lays the blocks out for that run's active flags.
 *
 * <p>Frontiers that differ in a passive flag cannot merge during the run. So a large layer is split by passive flags
 * into <i>shards</i>. Shards suit the cache, and are advanced in parallel.
 *
 * <p>A <i>cell</i> here is an entry of a matrix, not a cell of the board.
 */
public final class BlockLayer implements LargeLayer {
    /** The share of the flags in use that a run leaves passive. Near a half, rows and columns cost alike. */
    private static final double PASSIVE_SHARE = 0.52;
    /** Large pieces touch many flags with each step, and would otherwise regroup after every one or two. */
    private static final double PASSIVE_SHARE_OF_SHORT_RUN = 0.38;

    private static final int SHORT_RUN = 4;

    /**
     * Stretching a run in that way makes many short rows. A layer with more cells than this lacks the memory for them.
     */
    private static final int MOST_CELLS_TO_STRETCH_A_RUN = 4_000_000;

    private static final int LONGEST_RUN = 64;
    /** Blocks are given up when they would hold this many cells for each count that is not zero. */
    private static final int MAX_SPARSENESS = 24;
    /**
     * Blocks are also given up when the layer has stopped growing and its rows average fewer counts than this. A row
     * costs as much as several counts.
     */
    private static final int MIN_COUNTS_PER_ROW = 5;

    public static final int LONGS_PER_SHARD = 400_000;

    public static final FrontierSweep.Method SWEEP =
            new FrontierSweep.Method(inShardsOf(LONGS_PER_SHARD), FrontierSweep.LARGE);
    /** A shard is to have about so many columns, were its blocks square. */
    private static final int SIDE_PER_SHARD = 300;

    private static final int CELLS_PER_THREAD = 30_000;

    private static final int WORTH_LOOKING_AHEAD = 20_000;

    /** A shard in hand takes about this much for each limb of its new blocks, as steps add rows to them. */
    private static final int BYTES_IN_HAND = 2 * Long.BYTES;

    private record Run(long activeFlags, List<CellStep> steps, List<DeadCells> deadAfter) {}

    private final FrontierEncoding steps;
    private final Budget budget;
    private final long leastFilled;
    private final long longsPerShard;

    private List<Block> blocks;
    private long filledBefore;
    private boolean pays = true;

    BlockLayer(FrontierCounts layer, FrontierEncoding steps, long longsPerShard, Budget budget) {
        this(List.of(Block.of(layer, budget)), steps, longsPerShard, budget);
    }

    private BlockLayer(List<Block> blocks, FrontierEncoding steps, long longsPerShard, Budget budget) {
        this.blocks = blocks;
        this.steps = steps;
        this.longsPerShard = longsPerShard;
        this.budget = budget;
        leastFilled = Math.min(cells(), FrontierSweep.LARGE) / 2;
    }

    public static Form inShardsOf(long longs) {
        return (layer, steps, item, budget) -> new BlockLayer(layer, steps, longs, budget);
    }

    @Override
    public int advance(int item, int end) {
        List<CellStep> run = pays && !blocks.isEmpty() ? nextRun(item, end) : List.of();
        long activeFlags = run.stream().mapToLong(CellStep::touchedFlags).reduce(steps.counterBits(), (a, b) -> a | b);
        boolean prunes = cells() >= WORTH_LOOKING_AHEAD && steps.leavesDeadCells();
        List<DeadCells> deadAfter = IntStream.rangeClosed(item + 1, item + run.size())
                .mapToObj(next -> prunes ? DeadCells.before(steps, next, activeFlags, budget) : DeadCells.UNKNOWN)
                .toList();
        return !run.isEmpty() && regroup(new Run(activeFlags, run, deadAfter), MAX_SPARSENESS * cells())
                ? item + run.size()
                : item;
    }

    /** The blocks, with these flags in their rows' keys and every count carried. The layer is of no more use. */
    List<Block> finish(long rowFlags) {
        if (!blocks.isEmpty()) {
            regroup(new Run(rowFlags, List.of(), List.of()), Long.MAX_VALUE);
        }
        blocks.forEach(block -> block.carry(budget));

        return blocks;
    }

    BlockLayer copy() {
        return new BlockLayer(blocks.stream().map(block -> block.copy(budget)).toList(), steps, longsPerShard, budget);
    }

    /** Regroups and takes the steps, unless the new blocks would have too many cells. */
    private boolean regroup(Run run, long mostCells) {
        List<List<Block>> shards = deal(run.activeFlags());
        Regrouping first = new Regrouping(shards.get(0), run.activeFlags(), budget);
        // The other shards are much like the first.
        long cells = first.cells() * shards.size();
        long rows = (long) first.rowAxis.size() * shards.size();
        if (cells > mostCells) {
            first.discard();
            return false;
        }
        long filled = shards.size() == 1
                ? advanceShard(shards, 0, first, run, budget)
                : advanceInParallel(shards, first, run);
        blocks = shards.stream()
                .flatMap(List::stream)
                .filter(block -> block.cells() > 0)
                .toList();
        boolean thin = filled <= filledBefore && filled < MIN_COUNTS_PER_ROW * rows;
        pays = !thin && filled > Math.max(leastFilled, cells / MAX_SPARSENESS);
        filledBefore = filled;
        return true;
    }

    /** No more shards are in hand at once than fit the memory, however many threads there are. */
    private long advanceInParallel(List<List<Block>> shards, Regrouping first, Run run) {
        long bytesEach = (1 + first.cells()) * shards.get(0).get(0).limbs() * BYTES_IN_HAND;
        AtomicLong filled = new AtomicLong();
        budget.inParallel(shards.size(), budget.threadsFitting(bytesEach), worker -> shard -> {
            Regrouping layout = shard == 0 ? first : new Regrouping(shards.get(shard), run.activeFlags(), worker);
            filled.addAndGet(advanceShard(shards, shard, layout, run, worker));
        });

        return filled.get();
    }

    /** Replaces a shard by what the run makes of it, and tells about how many of its counts were not zero. */
    private long advanceShard(List<List<Block>> shards, int shard, Regrouping layout, Run run, Budget worker) {
        boolean whole = shards.size() == 1;
        int threads = whole ? (int) (1 + layout.cells() / CELLS_PER_THREAD) : 1;

        CountMover mover = new CountMover(layout, worker);
        worker.inParallel(mover.parts(), threads, own -> part -> mover.move(part, own));
        List<Block> moved = mover.blocks();
        worker.inParallel(moved.size(), threads, own -> {
            BlockStepper stepper = new BlockStepper(own);
            return index -> {
                Block block = moved.get(index);
                Block lean = steps.leavesDeadCells() ? block.withoutZeroColumns(own) : block;
                moved.set(index, stepper.advance(lean, run.steps(), run.deadAfter()));
            };
        });
        shards.set(shard, moved);
        layout.discard();
        return mover.filled();
    }

    /** Deals out the rows by a hash of their passive flags. The number of shards does not depend on the threads. */
    private List<List<Block>> deal(long activeFlags) {
        int count = shardCount();
        if (count == 1) {
            return Arrays.asList(blocks);
        }
        List<List<Block>> shards = new ArrayList<>();
        while (shards.size() < count) {
            shards.add(new ArrayList<>());
        }
        for (Block block : blocks) {
            block.dealRows(shards, key -> hash(key & ~activeFlags) % count);
            budget.spend(block.rowKeys().length + count);
        }
        shards.removeIf(List::isEmpty);
        return shards;
    }

    private int shardCount() {
        long longs = bytes() / Long.BYTES;
        // A shard has only its share of the columns, and short rows are mostly overhead.
        double mostForColumns = Math.sqrt((double) cells() * LONGS_PER_SHARD / longsPerShard) / SIDE_PER_SHARD;
        return (int) Math.max(1, Math.min(mostForColumns, longs / (double) longsPerShard));
    }

    private static int hash(long key) {
        return (int) ((key * KeyIds.HASH_MULTIPLIER) >>> 33);
    }

    @Override
    public long bytes() {
        return blocks.stream()
                .mapToLong(block -> block.cells() * block.limbs() * Long.BYTES)
                .sum();
    }

    private long cells() {
        return blocks.stream().mapToLong(Block::cells).sum();
    }

    /** As many steps as leave enough flags passive. */
    private List<CellStep> nextRun(int item, int end) {
        long passive = 0;
        for (Block block : blocks) {
            passive |= block.flagsInUse();
        }
        int flags = Long.bitCount(passive);
        passive &= ~steps.counterBits();
        int shortRun = cells() <= MOST_CELLS_TO_STRETCH_A_RUN ? SHORT_RUN : 0;
        // Sharding uses up passive flags, so half as many more stay passive and rows and columns shrink alike. Long
        // pieces have flags to spare.
        double forShards = steps.leavesDeadCells() ? 0 : Math.log(shardCount()) / Math.log(2) / 2;
        List<CellStep> run = new ArrayList<>();
        while (item + run.size() < end && run.size() < LONGEST_RUN) {
            CellStep step = steps.at(item + run.size(), budget);
            passive &= ~step.touchedFlags();
            double wanted = forShards + flags * (run.size() < shortRun ? PASSIVE_SHARE_OF_SHORT_RUN : PASSIVE_SHARE);
            if (step.words > 1 || (Long.bitCount(passive) < wanted && !run.isEmpty())) {
                break;
            }
            run.add(step);
        }
        return run;
    }

    @Override
    public void copyTo(FrontierCounts layer) {
        blocks.forEach(block -> block.carry(budget));
        layer.clear(1, blocks.stream().mapToInt(Block::limbs).max().orElse(1), 0);
        blocks.forEach(block -> block.copyTo(layer, budget));
    }

    @Override
    public void discard() {
        blocks.forEach(block -> block.rows().forEach(row -> row.discard(budget)));
    }
}
