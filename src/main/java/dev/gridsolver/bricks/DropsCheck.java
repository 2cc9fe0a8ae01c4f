package dev.gridsolver.bricks;

import java.util.List;

/**
 * Replays an answer on the plain {@link Wall} before it leaves, so that a fault in a search is an error and never an
 * answer. The searches work on a packed form, and share no code with this.
 */
final class DropsCheck {
    private DropsCheck() {}

    /** There is a drop for each marble, or the wall is clear. */
    static Solution checked(Wall wall, int marbles, Solution answer) {
        replay(wall, answer.initialBricks(), answer.drops(), answer.remainingBricks());
        int spare = marbles - answer.drops().size();
        require(spare == 0 || (spare > 0 && answer.remainingBricks() == 0), "it needs one drop for each marble");
        return answer;
    }

    static Clearing checked(Wall wall, int leave, Clearing answer) {
        replay(wall, answer.initialBricks(), answer.drops(), answer.remainingBricks());
        require(answer.remainingBricks() <= leave, "it leaves too many bricks");
        require(
                answer.optimal() ? answer.lowerBound() == answer.marbles() : answer.lowerBound() < answer.marbles(),
                "its bound does not fit its drops");
        return answer;
    }

    private static void replay(Wall start, int initialBricks, List<Integer> drops, int remainingBricks) {
        require(initialBricks == start.bricks(), "it is for another wall");
        Wall wall = start;
        for (int column : drops) {
            require(column >= 0 && column < wall.width(), "a drop misses the wall");
            Wall.Drop drop = wall.drop(column);
            require(!drop.destroyed().isEmpty(), "a drop hits nothing");
            wall = drop.after();
        }
        require(wall.bricks() == remainingBricks, "its drops leave another number of bricks");
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalStateException("a search gave a wrong answer: " + fault);
        }
    }
}
