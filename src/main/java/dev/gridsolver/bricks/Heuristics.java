package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Looks for good lines beside the proving search: first greedy play, then ever wider {@link BeamSearch}es. A good line
 * lets the proof cut off sooner, and is the answer if time runs out.
 */
final class Heuristics {

    /** A search that ends within this much work runs no heuristics. */
    private static final long FIRST_TURN = 20_000;

    private static final int FIRST_WIDTH = 4;
    private static final int WIDENING = 4;
    private static final int MAX_WIDTH = 1 << 16;
    private static final long BACK_OFF = 24;

    private final WallEncoding encoding;
    private final long[] start;
    private final BestLine best;

    /** The thread that takes a turn sets this out of reach, and so has the other fields to itself. */
    private final AtomicLong nextTurn;

    private int width = FIRST_WIDTH;
    private int turnsWithoutGain;

    Heuristics(WallEncoding encoding, long[] start, BestLine best, Budget budget) {
        this.encoding = encoding;
        this.start = start;
        this.best = best;
        nextTurn = new AtomicLong(budget.work() + FIRST_TURN);
    }

    /**
     * Runs the next beam if it is due. The proof then gets at least {@code proofsShare} times the work that the
     * following beam is expected to take.
     */
    void takeTurn(int proofsShare, Blast blast, Budget budget) {
        long due = nextTurn.get();
        if (budget.work() >= due && nextTurn.compareAndSet(due, Long.MAX_VALUE)) {
            try {
                due = explore(proofsShare, blast, budget);
            } finally {
                // A turn that an exception cuts short stays due, so the next search takes it again.
                nextTurn.set(due);
            }
        }
    }

    /** Gives the work at which the next turn is due. */
    private long explore(int proofsShare, Blast blast, Budget budget) {
        long workBefore = budget.work();
        int scoreBefore = best.score();
        if (width == FIRST_WIDTH) {
            playGreedily(blast, budget);
        }
        if (!best.isOpen()) {
            return Long.MAX_VALUE;
        }
        boolean fitted = budget.scopedOr(false, () -> {
            new BeamSearch(encoding, blast, best, budget, width).run(start);
            return true;
        });
        // After beams that gain nothing the optimum is probably known, and the proof gets more.
        turnsWithoutGain = best.score() < scoreBefore ? 0 : turnsWithoutGain + 1;
        // Memory that the proof holds now may be free by the next turn.
        width *= fitted ? WIDENING : 1;
        long pause = (budget.work() - workBefore) * ((long) WIDENING * proofsShare + BACK_OFF * turnsWithoutGain);
        return width <= MAX_WIDTH ? budget.work() + pause : Long.MAX_VALUE;
    }

    private void playGreedily(Blast blast, Budget budget) {
        long[] wall = start.clone();
        int[] line = new int[best.marbles()];
        int bricks = encoding.countBricks(wall);
        for (int drop = 0; drop < best.marbles() && bricks > 0; drop++) {
            int most = 0;
            for (int column = 0; column < encoding.width && most < bricks; column++) {
                if (encoding.topBrick(wall, column) < 0) {
                    continue;
                }
                int destroyed = blast.drop(wall, column);
                if (destroyed > most) {
                    most = destroyed;
                    line[drop] = column;
                }
                budget.spend(blast.work);
            }
            bricks -= blast.drop(wall, line[drop]);
            encoding.settle(wall, blast.destroyed, wall);
            best.offer(line, drop + 1, bricks, budget);
        }
    }
}
