package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A search for good lines that proves nothing. It makes the moves of {@link DepthFirstSearch}, but of the walls reached
 * with the same number of marbles it follows only the {@code width} that have the fewest bricks.
 */
final class BeamSearch {

    private static final int LINK_BYTES = 64;
    private static final Comparator<Candidate> WORST_FIRST = (left, right) -> right.bricks() - left.bricks();

    /** The last move of a line. Lines share their beginnings. */
    private record Move(@Nullable Move previous, int column, int cost) {}

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Candidate(
            long[] wall, int bricks, @Nullable Move line) {}

    private final WallEncoding encoding;
    private final Blast blast;
    private final BestLine best;
    private final Budget budget;
    private final int width;
    private final TranspositionTable seen;
    private final WallKey key;
    private final List<PriorityQueue<Candidate>> byMarblesUsed = new ArrayList<>();
    private long[] spareWall;

    BeamSearch(WallEncoding encoding, Blast blast, BestLine best, Budget budget, int width) {
        this.encoding = encoding;
        this.blast = blast;
        this.best = best;
        this.budget = budget;
        this.width = width;
        spareWall = encoding.newWall();
        seen = new TranspositionTable(encoding);
        key = new WallKey(encoding);
        for (int used = 0; used < best.marbles(); used++) {
            byMarblesUsed.add(new PriorityQueue<>(WORST_FIRST));
        }
    }

    /** Offers what it finds to the best line. */
    void run(long[] start) {
        budget.spend(4L * byMarblesUsed.size());
        expand(new Candidate(start, encoding.countBricks(start), null), 0, encoding.isSettled(start));
        for (int used = 1; used < best.marbles() && best.isOpen(); used++) {
            PriorityQueue<Candidate> beam = byMarblesUsed.get(used);
            for (Candidate candidate : beam) {
                expand(candidate, used, true);
            }
            budget.release(beam.size() * encoding.wallBytes());
            beam.clear();
        }
    }

    private void expand(Candidate from, int used, boolean settled) {
        long[] wall = from.wall();
        if (used >= best.marbles()) {
            return;
        }
        for (long moves = encoding.columnsWithMove(wall, best.marbles() - used, settled);
                moves != 0;
                moves &= moves - 1) {
            int column = Long.numberOfTrailingZeros(moves);
            int destroyed = blast.move(wall, column, settled);
            Move move = new Move(from.line(), column, blast.marbles);
            int spent = used + move.cost();
            int standing = from.bricks() - destroyed;
            budget.spend(2 + blast.work);
            if (best.isBeatenBy(spent, standing)) {
                offer(move, spent, standing);
            }
            if (spent < best.marbles()) {
                keep(wall, standing, move, spent);
            }
        }
    }

    private void keep(long[] before, int standing, Move move, int used) {
        PriorityQueue<Candidate> beam = byMarblesUsed.get(used);
        boolean full = beam.size() == width;
        if (full && standing >= beam.element().bricks()) {
            return;
        }
        encoding.settle(before, blast.destroyed, spareWall);
        budget.spend(16 + 4L * encoding.words);
        key.setTo(spareWall);
        if (seen.visit(key, used, budget)) {
            budget.reserve(full ? 0 : encoding.wallBytes() + LINK_BYTES);
            Candidate candidate = new Candidate(spareWall, standing, move);
            spareWall = full ? beam.remove().wall() : encoding.newWall();
            beam.add(candidate);
        }
    }

    private void offer(Move last, int drops, int standing) {
        int[] line = new int[drops];
        int end = drops;
        for (Move move = last; move != null; move = move.previous()) {
            Arrays.fill(line, end - move.cost(), end, move.column());
            end -= move.cost();
        }
        best.offer(line, drops, standing, budget);
    }
}
