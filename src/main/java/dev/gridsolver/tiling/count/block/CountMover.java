package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Moves the counts of old blocks into the new ones that a {@link Regrouping} has laid out.
 *
 * <p>Old rows with the same active part feed the same new rows, so they go together. That suits the cache, and as new
 * rows are made only when first fed and old ones dropped at once, the layer is never held twice.
 */
final class CountMover {

    /** Counts are carried on the way if they may pass this, so that the next steps seldom need to. */
    private static final long WORTH_CARRYING = 1L << 58;

    /** One row in this many is searched for zeros. */
    private static final int SAMPLING = 7;

    /** The rows of one old block that share an active part. */
    private record Batch(Regrouping.Source source, int active) {}

    private final Regrouping layout;
    private final @Nullable CountRow[] newRows;

    /** The batches of each active part. */
    private final List<List<Batch>> parts = new ArrayList<>();

    private final AtomicLong filled = new AtomicLong();

    private int limbs = 1;
    private long bound;

    CountMover(Regrouping layout, Budget budget) {
        this.layout = layout;
        newRows = new CountRow[layout.rowAxis.size()];
        KeyIds actives = new KeyIds(layout.sources.get(0).rows.actives.size());
        for (Regrouping.Source source : layout.sources) {
            measure(source.block, budget);
            for (int active = 0; active < source.rows.actives.size(); active++) {
                int part = actives.idOf(source.rows.actives.key(active));
                if (part == parts.size()) {
                    parts.add(new ArrayList<>());
                }
                parts.get(part).add(new Batch(source, active));
            }
        }
    }

    int parts() {
        return parts.size();
    }

    /** Moves the old rows that have one active part, and discards them. Threads may move different parts at once. */
    void move(int part, Budget budget) {
        for (Batch batch : parts.get(part)) {
            RowScatter scatter = new RowScatter(batch.source());
            for (int limb = 0; limb < limbs; limb++) {
                aim(scatter.targets, batch, limb, budget);
                moveLimb(scatter, batch, limb, budget);
            }
            discard(batch, budget);
        }
    }

    /** The new blocks, once every part has been moved. */
    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (int block = 0; block < layout.blockCount; block++) {
            blocks.add(new Block(layout.rowAxis.keysOf(block), layout.columnAxis.keysOf(block), new ArrayList<>()));
        }
        for (int row = 0; row < newRows.length; row++) {
            blocks.get(layout.rowAxis.blockOf(row)).rows().add(Objects.requireNonNull(newRows[row]));
        }
        return blocks;
    }

    /** About how many of the counts are not zero. */
    long filled() {
        return filled.get();
    }

    private void measure(Block block, Budget budget) {
        for (CountRow row : block.rows()) {
            if (row.bound > WORTH_CARRYING) {
                row.carry(budget);
            }
            limbs = Math.max(limbs, row.limbs.length);
            bound = Math.max(bound, row.bound);
            budget.spend(1 + (long) block.columnKeys().length * limbs / 32);
        }
    }

    private void aim(long[][] targets, Batch batch, int limb, Budget budget) {
        for (int columnPart = 0; columnPart < targets.length; columnPart++) {
            int id = batch.source().newRow[batch.active() * targets.length + columnPart];
            CountRow row = newRows[id];
            if (row == null) {
                int columns = layout.columnAxis.keysOf(layout.rowAxis.blockOf(id)).length;
                row = new CountRow(columns, budget);
                row.reset(limbs, bound, budget);
                newRows[id] = row;
                budget.spend(1 + (long) columns * limbs / 16);
            }
            targets[columnPart] = row.limbs[limb];
        }
    }

    private static void moveLimb(RowScatter scatter, Batch batch, int limb, Budget budget) {
        Regrouping.Source source = batch.source();
        for (int row = source.rows.firstKeyWith(batch.active()); row >= 0; row = source.rows.nextKeyLike(row)) {
            CountRow old = source.block.rows().get(row);
            if (limb < old.limbs.length) {
                scatter.add(old.limbs[limb], source.rows.passiveOfKey[row]);
            }
            budget.spend(1 + old.columns / 8);
        }
        scatter.flush();
    }

    private void discard(Batch batch, Budget budget) {
        Regrouping.Source source = batch.source();
        long sampled = 0;
        for (int row = source.rows.firstKeyWith(batch.active()); row >= 0; row = source.rows.nextKeyLike(row)) {
            CountRow moved = source.block.rows().get(row);
            sampled += row % SAMPLING == 0 ? moved.nonZero() : 0;
            moved.discard(budget);
        }
        filled.addAndGet(SAMPLING * sampled);
    }
}
