package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * The steps of a {@link Repeats.Stretch}, worked out once for all its periods.
 *
 * @param frontiers the keys, at the start of the stretch, of every frontier with which a period can begin; first those
 *     of the layer there, in its order
 * @param lists the additions that turn those frontiers' counts before a period into their counts after it
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record TransferMatrix(long[] frontiers, List<Additions> lists) {

    /** Larger layers outgrow the cache, and blocks or buckets are as quick. */
    private static final int MOST_FRONTIERS = 1 << 18;

    /** The move, and its share of the tables of frontiers and sums. */
    private static final int BYTES_PER_MOVE = 32;

    /**
     * Follows the moves round and round from a layer, until no frontier is new. Nothing, if they grow too many for the
     * cache or the memory.
     */
    static Optional<TransferMatrix> of(
            Repeats.Stretch stretch, FrontierCounts layer, FrontierEncoding steps, Budget budget) {
        List<Phase> ring = layer.size() > MOST_FRONTIERS ? List.of() : ring(stretch, steps, budget);
        if (ring.isEmpty()) {
            return Optional.empty();
        }
        KeyIds start = ring.get(0).frontiers;
        budget.reserve((long) layer.size() * BYTES_PER_MOVE);
        for (int entry = 0; entry < layer.size(); entry++) {
            start.idOf(layer.firstWord(entry));
        }
        long bytes = 0;
        for (int at = 0; ring.get(at).hasNewFrontiers(); at = (at + 1) % ring.size()) {
            Phase phase = ring.get(at);
            KeyIds next = ring.get((at + 1) % ring.size()).frontiers;
            bytes += phase.expandInto(next, budget);
            // The other phases will grow as large as this one. All must fit twice over, as another sweep may be
            // running.
            long bytesInAll = phase.bytes() * ring.size() + PowerIteration.bytesOfCounts(next.size(), layer.limbs());
            long wanted = 2 * bytesInAll - bytes;
            if (next.size() > MOST_FRONTIERS || !budget.tryRaiseFor(wanted)) {
                return Optional.empty();
            }
        }
        Additions.Writer writer = new Additions.Writer(start.size());
        for (int at = 0; at < ring.size(); at++) {
            Phase phase = ring.get(at);
            writer.take(
                    phase.moves,
                    phase.moveCount,
                    ring.get((at + 1) % ring.size()).frontiers.size(),
                    budget);
        }
        return Optional.of(new TransferMatrix(start.keys(), writer.finish()));
    }

    /** The phases of the first period; none, if keys pass a long or a frontier has more ways in than a limb can sum. */
    private static List<Phase> ring(Repeats.Stretch stretch, FrontierEncoding steps, Budget budget) {
        List<Phase> ring = new ArrayList<>();
        int end = stretch.from() + stretch.period();
        for (int item = stretch.from(); item < end; item++) {
            CellStep step = steps.at(item, budget);
            if (step.words > 1 || step.maxMoves() >= Additions.MOST_TERMS) {
                return List.of();
            }
            DeadCells dead =
                    steps.leavesDeadCells() ? DeadCells.before(steps, item + 1, -1, budget) : DeadCells.UNKNOWN;
            budget.reserve(dead.bytes());
            ring.add(new Phase(
                    step,
                    dead,
                    item + 1 == end ? steps.shift(end, stretch.from(), budget) : LongUnaryOperator.identity()));
        }
        return ring;
    }

    long bytes() {
        return (long) frontiers.length * Long.BYTES
                + lists.stream().mapToLong(Additions::bytes).sum();
    }

    /** One step of the period: the frontiers before it, numbered, and their moves. */
    private static final class Phase {
        final KeyIds frontiers = new KeyIds(1);

        /** Each is the {@link Additions#pair} of the frontier that it leaves and the one that it leads to. */
        long[] moves = {};

        int moveCount;

        private final CellStep step;
        private final DeadCells dead;
        private final LongUnaryOperator toNextPhase;
        private int expanded;

        Phase(CellStep step, DeadCells dead, LongUnaryOperator toNextPhase) {
            this.step = step;
            this.dead = dead;
            this.toNextPhase = toNextPhase;
        }

        boolean hasNewFrontiers() {
            return expanded < frontiers.size();
        }

        long bytes() {
            return (long) moves.length * BYTES_PER_MOVE;
        }

        /** Notes the moves of its new frontiers, and gives the bytes that this took. */
        long expandInto(KeyIds next, Budget budget) {
            long before = bytes();
            long[] successors = new long[step.maxMoves()];
            for (int end = frontiers.size(); expanded < end; expanded++) {
                int fitting = step.successors(frontiers.key(expanded), successors);
                int living = dead.dropFrom(successors, fitting);
                if (moveCount + living > moves.length) {
                    int length = (moveCount + living) * 3 / 2;
                    budget.reserve((long) (length - moves.length) * BYTES_PER_MOVE);
                    moves = Arrays.copyOf(moves, length);
                }
                for (int move = 0; move < living; move++) {
                    moves[moveCount++] = Additions.pair(expanded, next.idOf(toNextPhase.applyAsLong(successors[move])));
                }
                budget.spend(step.work() / 2 + (long) fitting * dead.work() + 4L * living);
            }
            return bytes() - before;
        }
    }
}
