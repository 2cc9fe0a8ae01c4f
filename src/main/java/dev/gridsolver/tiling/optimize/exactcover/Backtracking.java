package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.openqa.selenium.interactions.PointerInput.Kind;

/** {@link AlgorithmX} on a whole room, once with restarts and once without: the one finds sooner, and the other proves sooner. */
public final class Backtracking implements Method {
    public static final Kind WITH_RESTARTS = kind("backtracking with restarts", true);
    public static final Kind IN_ONE_RUN = kind("backtracking", false);

    private final Room room;
    private final ExactCover cover;
    private final AlgorithmX search;

    private Backtracking(Room room, boolean restarts, SplittableRandom random, Budget budget) {
        this.room = room;
        cover = room.cover(budget);
        search = new AlgorithmX(cover, AlgorithmX.Order.SNUGGEST, restarts, random, budget);
    }

    /** Any number of pieces can be packed in countless ways that are nearly the best. Only a search that merges them gets through. */
    private static Kind kind(String name, boolean restarts) {
        Function<Room, Power> power = room -> Power.everythingIf(
                room.puzzle().objective().isAnyTiling() || !room.puzzle().roomsAreIndependent());
        return new Kind(name, power, true, (room, random, budget) -> new Backtracking(room, restarts, random, budget));
    }

    @Override
    public boolean resume(Turn turn) {
        while (true) {
            long target = room.target();
            search.aimAt(target, room.prices());
            AlgorithmX.Outcome outcome = search.search(turn);
            if (outcome == AlgorithmX.Outcome.FOUND) {
                room.offer(cover, search.solution());
            } else if (outcome == AlgorithmX.Outcome.EXHAUSTED) {
                room.refute(target);
                return false;
            } else {
                return true;
            }
        }
    }
}
