package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.interactions.PointerInput.Kind;

/**
 * A beam search along the cells of a room, from one end. It is backtracking on the first uncovered cell with all branches advanced
 * together, so that equal frontiers merge, and with only the cheapest kept. Each {@link BeamPass} is wider than the last, and one that
 * keeps every frontier which could reach the target is a proof.
 */
public final class BeamSweep implements Method {
    public static final Kind FORWARD = kind("beam search", 0);
    public static final Kind BACKWARD = kind("beam search backward", 1);

    private static final int FIRST_WIDTH = 16;
    private static final int WIDENING = 3;
    private static final double WIDENING_WHILE_LEARNING = 1.25;

    /** With fewer required kinds there is little to learn, and the many narrow passes only delay a proof. */
    private static final int KINDS_TO_LEARN_FROM = 4;

    private final Room room;
    private final int end;
    private final ExactCover cover;
    private final FrontierKeys keys;
    private final SplittableRandom random;
    private final @Nullable Urgencies urgencies;
    private double width = FIRST_WIDTH;
    private @Nullable BeamPass pass;

    /** What the pass in hand has reserved. */
    private long bytes;

    private BeamSweep(Room room, int end, SplittableRandom random, Budget budget) {
        this.room = room;
        this.end = end;
        this.random = random;
        cover = end == 0 ? room.cover(budget) : room.cover(budget).reversed(budget);
        keys = new FrontierKeys(cover);
        boolean learns = room.puzzle().objective().isAnyTiling()
                && room.puzzle().pieces().stream()
                                .filter(piece -> piece.min() > 0)
                                .count()
                        >= KINDS_TO_LEARN_FROM;
        urgencies = learns ? new Urgencies(cover, keys) : null;
        budget.spend(2L * cover.columns);
    }

    /** A sweep bounds the losses for the one from the other end, and may meet a tight spot sooner than that does. */
    private static Kind kind(String name, int end) {
        return new Kind(
                name,
                room -> Power.EVERYTHING,
                true,
                (room, random, budget) -> new BeamSweep(room, end, random, budget));
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            long before = budget.reservedBytes();
            pass = pass == null ? new BeamPass(room, end, cover, keys, (long) width, urgencies, random, budget) : pass;
            boolean isDone = pass.resume(turn);
            bytes += budget.reservedBytes() - before;
            if (isDone) {
                budget.release(bytes);
                bytes = 0;
                pass = null;
                width *= urgencies == null ? WIDENING : WIDENING_WHILE_LEARNING;
                if (urgencies != null) {
                    urgencies.learn();
                }
            }
        }
        return true;
    }
}
