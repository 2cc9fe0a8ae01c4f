package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.sweep.FrontierEncoding;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Counts by two sweeps, one from each end, and joins their layers. The counts on the way are half as long, the two
 * sweeps run at once, and on a board that looks alike from both ends one sweep serves for both.
 *
 * <pre>
 *   items    0 ........................ middle ....... cut ........................ last
 *   forward  covers all of these ...... | some of these |
 *   backward                            | the others    | covers all of these ......
 * </pre>
 *
 * The backward sweep lays every option that reaches the cut, and the forward one the rest. The count is the sum, over
 * the ways to share out the middle, of the product of their counts. A middle has up to 2^(its length) ways, which is no
 * more than the frontiers anyway if pieces reach one row ahead, and far more if they reach further.
 */
public final class MeetInTheMiddle {
    /** {@link BlockProduct} takes rows of up to 2^15 columns. */
    private static final int LONGEST_MIDDLE = 30;

    /** About a row's length. The shortest middle recurs within that distance. */
    private static final int FURTHEST_PAST_HALF_WAY = LONGEST_MIDDLE;

    private static final int WORTH_MEETING = 100;

    private final SweepOrder order;
    private final int middle;
    private final int cut;

    private MeetInTheMiddle(SweepOrder order, int middle, int cut) {
        this.order = order;
        this.middle = middle;
        this.cut = cut;
    }

    /** Whether the pieces are short, without limits and not just squares, and the component is of some size. */
    public static boolean suits(SweepOrder order) {
        return order.isPlain()
                && order.items() >= WORTH_MEETING
                && order.model().componentsAreIndependent()
                && order.hasShortPieces()
                && order.model().usablePieces().anyMatch(piece -> piece.size() < 4);
    }

    /**
     * The meeting with the shortest middle just past half way, or nothing if there is no short one, or keys may pass a
     * long.
     */
    public static Optional<MeetInTheMiddle> of(SweepOrder order, Budget budget) {
        int items = order.items();
        MeetInTheMiddle best = null;
        int reached = 0;
        for (int middle = 0; middle < items; middle++) {
            // No option before this item reaches the cut.
            int cut = Math.max(reached + 1, middle);
            boolean justPastHalfWay =
                    middle >= items - cut && middle < items / 2 + FURTHEST_PAST_HALF_WAY && cut < items;
            if (cut - middle >= Long.SIZE - 1) {
                return Optional.empty();
            }
            if (justPastHalfWay
                    && cut - middle <= LONGEST_MIDDLE
                    && (best == null || cut - middle < best.cut - best.middle)) {
                best = new MeetInTheMiddle(order, middle, cut);
            }
            // Far from half way only the length of a key is in question, for which a cheap bound will do.
            if (Math.abs(middle - items / 2) > 2 * Long.SIZE) {
                reached = Math.max(reached, order.lastItemAround(middle));
                budget.spend(1);
            } else {
                for (Option option : order.optionsAt(middle, budget)) {
                    reached = Math.max(reached, option.lastItem());
                }
            }
        }
        return Optional.ofNullable(best);
    }

    public BigInteger count(FrontierSweep.Method method, Budget budget) {
        FrontierEncoding forward = FrontierEncoding.upTo(order, middle, cut);
        int backwardItems = order.items() - cut;
        boolean alike = order.looksAlikeFromBothEnds(budget);
        FrontierEncoding backward = alike ? forward : new FrontierEncoding(order.reversed(budget));
        List<List<Block>> halves = Arrays.asList(List.of(), List.of());
        if (alike) {
            FrontierSweep sweep = new FrontierSweep(forward, method, budget);
            sweep.advanceTo(backwardItems, cut);
            halves.set(1, backwardHalf(sweep, backward, true, budget));
            sweep.advanceTo(cut, cut);
            halves.set(0, forwardHalf(sweep, forward, budget));
        } else {
            budget.inParallel(2, worker -> side -> {
                FrontierSweep sweep = new FrontierSweep(side == 0 ? forward : backward, method, worker);
                sweep.advanceTo(side == 0 ? cut : backwardItems, cut);
                halves.set(
                        side,
                        side == 0 ? forwardHalf(sweep, forward, worker) : backwardHalf(sweep, backward, false, worker));
            });
        }
        return join(halves.get(0), halves.get(1), budget);
    }

    private List<Block> forwardHalf(FrontierSweep sweep, FrontierEncoding steps, Budget budget) {
        return half(sweep, steps, item -> steps.flagBefore(cut, item), false, budget);
    }

    private List<Block> backwardHalf(FrontierSweep sweep, FrontierEncoding steps, boolean goesOn, Budget budget) {
        return half(
                sweep, steps, item -> steps.flagBefore(order.items() - cut, order.items() - 1 - item), goesOn, budget);
    }

    /** The layer as blocks whose keys have a bit for each item of the middle, the earlier half of those in the rows. */
    private List<Block> half(
            FrontierSweep sweep, FrontierEncoding steps, IntToLongFunction flagOfItem, boolean goesOn, Budget budget) {
        if (sweep.isOver()) {
            return List.of();
        }
        BlockLayer layer = sweep.largeLayer() instanceof BlockLayer blocks
                ? goesOn ? blocks.copy() : blocks
                : new BlockLayer(sweep.layer(), steps, BlockLayer.LONGS_PER_SHARD, budget);
        long[] flags = IntStream.range(middle, cut).mapToLong(flagOfItem).toArray();
        List<Block> blocks =
                layer.finish(Arrays.stream(flags, 0, flags.length / 2).sum());
        return blocks.stream()
                .map(block -> block.withKeys(key -> gathered(key, flags)))
                .toList();
    }

    private static long gathered(long key, long[] flags) {
        long bits = 0;
        for (int bit = 0; bit < flags.length; bit++) {
            bits |= (key & flags[bit]) == 0 ? 0 : 1L << bit;
        }
        return bits;
    }

    private BigInteger join(List<Block> forward, List<Block> backward, Budget budget) {
        long rowBits = (1L << ((cut - middle) / 2)) - 1;
        long columnBits = (1L << (cut - middle)) - 1 - rowBits;
        BigInteger[] sums = new BigInteger[forward.size()];
        budget.inParallel(forward.size(), worker -> index -> {
            BlockProduct product = new BlockProduct(forward.get(index), rowBits, columnBits);
            backward.forEach(other -> product.add(other, worker));
            sums[index] = product.sum();
        });
        return Arrays.stream(sums).reduce(BigInteger.ZERO, BigInteger::add);
    }
}
