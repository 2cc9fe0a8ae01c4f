package dev.gridsolver.judge.cases;

import static dev.gridsolver.judge.BricksFormat.LEAST_SIDE;
import static dev.gridsolver.judge.BricksFormat.MOST_COLUMNS;
import static dev.gridsolver.judge.BricksFormat.MOST_MARBLES;
import static dev.gridsolver.judge.BricksFormat.MOST_ROWS;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.judge.BricksFormat.Case;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** Walls for a test file, within the constraints of SWEA 5656. */
public final class BricksCaseGenerator implements CaseGenerator<Case> {

    private enum Arm {
        LEFT,
        RIGHT,
        UP,
        DOWN
    }

    private static final int SMALL_BRICKS = 16;

    /** A small case has no more sequences of drops, since each mistake tries them all. */
    private static final int SMALL_SEQUENCES = 40;

    private static final List<BricksMistake> MISTAKES =
            Arrays.stream(BricksMistake.values()).skip(1).toList();

    @Override
    public int usualCases() {
        return 50;
    }

    @Override
    public Case drawSmall(Random random) {
        while (true) {
            boolean isLong = random.nextInt(5) == 0;
            boolean isWide = random.nextBoolean();
            int width = random.nextInt(LEAST_SIDE, isLong && isWide ? MOST_COLUMNS + 1 : isLong ? 4 : 6);
            int height = random.nextInt(LEAST_SIDE, isLong && !isWide ? MOST_ROWS + 1 : isLong ? 4 : 7);
            int marbles = random.nextInt(1, MOST_MARBLES + 1);
            Wall wall = wall(
                    width,
                    height,
                    random.nextInt(2) * height,
                    0.15 + 0.3 * random.nextDouble(),
                    isLong ? 0.7 : 0.3,
                    random);
            if (wall.bricks() > 0 && wall.bricks() <= SMALL_BRICKS && Math.pow(width, marbles) <= SMALL_SEQUENCES) {
                return new Case(wall, marbles);
            }
        }
    }

    @Override
    public Case draw(double scale, Random random) {
        int width = (int) Math.min(MOST_COLUMNS, 4 + 7 * scale + random.nextInt(3));
        int height = (int) Math.min(MOST_ROWS, 5 + 9 * scale + random.nextInt(3));
        return new Case(wall(width, height, height / 2, 0.3, 0.35, random), random.nextInt(2, MOST_MARBLES + 1));
    }

    @Override
    public List<Case> extremes(Random random) {
        int[][] lastColumn = new int[LEAST_SIDE][MOST_COLUMNS];
        Arrays.fill(lastColumn[1], MOST_COLUMNS - 4, MOST_COLUMNS, 1);
        lastColumn[1][MOST_COLUMNS - 1] = 3;
        List<Case> cases = new ArrayList<>(List.of(
                new Case(Wall.of(new int[][] {{0, 0}, {0, 1}}), MOST_MARBLES),
                new Case(wall(MOST_COLUMNS, MOST_ROWS, 0, 0.3, 0.35, random), MOST_MARBLES),
                // The most bricks in one blast, the most hits on each, and the most bricks left.
                largest((row, column) -> 2),
                largest((row, column) -> Wall.MAX_POWER),
                largest((row, column) -> 1),
                // The longest chains: one that winds through the whole wall, and one that is easy to follow.
                largest((row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? 0 : MOST_COLUMNS - 1) ? 2 : 1),
                new Case(
                        Wall.of(Collections.nCopies(MOST_ROWS, new int[] {0, 2}).toArray(int[][]::new)), 1),
                new Case(Wall.of(lastColumn), 1),
                new Case(wall(MOST_COLUMNS, MOST_ROWS, MOST_ROWS, 0.2, 0.7, random), MOST_MARBLES)));
        for (Arm arm : Arm.values()) {
            cases.add(oneArm(Wall.MAX_POWER, arm));
        }
        for (int power = Wall.MAX_POWER - 1; power > 1; power--) {
            cases.add(oneArm(power, Arm.values()[random.nextInt(Arm.values().length)]));
        }
        cases.add(new Case(wall(LEAST_SIDE, MOST_ROWS, 0, 0.3, 0.3, random), MOST_MARBLES));
        cases.add(new Case(wall(MOST_COLUMNS, LEAST_SIDE, 0, 0.3, 0.3, random), MOST_MARBLES));
        return cases;
    }

    /** With one marble, so that no second one can make up for a blast that stops short. */
    private static Case largest(IntBinaryOperator powerAt) {
        int[][] grid = new int[MOST_ROWS][MOST_COLUMNS];
        for (int cell = 0; cell < MOST_ROWS * MOST_COLUMNS; cell++) {
            grid[cell / MOST_COLUMNS][cell % MOST_COLUMNS] =
                    powerAt.applyAsInt(cell / MOST_COLUMNS, cell % MOST_COLUMNS);
        }
        return new Case(Wall.of(grid), 1);
    }

    /** A bomb with a line of bricks on one side, of which it just fails to reach the last. A blast of any other length shows. */
    private static Case oneArm(int power, Arm arm) {
        boolean isLevel = arm == Arm.LEFT || arm == Arm.RIGHT;
        int[][] grid = isLevel ? new int[LEAST_SIDE][power + 1] : new int[power + 1][LEAST_SIDE];
        for (int distance = 0; distance <= power; distance++) {
            int place = arm == Arm.RIGHT || arm == Arm.DOWN ? distance : power - distance;
            grid[isLevel ? 1 : place][isLevel ? place : 0] = distance == 0 ? power : 1;
        }
        if (arm == Arm.UP) {
            // A buried bomb has to be set off from the side.
            grid[power][1] = 2;
        }
        return new Case(Wall.of(grid), 1);
    }

    /**
     * A wall with no floating brick.
     *
     * @param mostEmpty the most empty cells above a column
     * @param bombs the share of bricks with a power above 1
     * @param stronger the odds that a bomb's power is higher still, again and again
     */
    private static Wall wall(int width, int height, int mostEmpty, double bombs, double stronger, Random random) {
        int[][] grid = new int[height][width];
        for (int column = 0; column < width; column++) {
            for (int row = random.nextInt(mostEmpty + 1); row < height; row++) {
                int power = random.nextDouble() < bombs ? 2 : 1;
                while (power > 1 && power < Wall.MAX_POWER && random.nextDouble() < stronger) {
                    power++;
                }
                grid[row][column] = power;
            }
        }
        return Wall.of(grid);
    }

    @Override
    public int mistakes() {
        return MISTAKES.size();
    }

    @Override
    public long shownUpBy(Case small, Budget budget) {
        int width = small.wall().width();
        byte[] cells = new byte[width * small.wall().height()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) small.wall().power(cell / width, cell % width);
        }
        int right = BricksMistake.NONE.answer(cells, width, small.marbles());
        long shown = 0;
        for (int index = 0; index < MISTAKES.size(); index++) {
            shown |= MISTAKES.get(index).answer(cells, width, small.marbles()) == right ? 0 : 1L << index;
        }
        budget.spend((long) (MISTAKES.size() * Math.pow(width, small.marbles()) * cells.length / 2));
        return shown;
    }
}
