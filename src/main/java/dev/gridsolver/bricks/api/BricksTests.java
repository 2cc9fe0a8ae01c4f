package dev.gridsolver.bricks.api;

import dev.gridsolver.batch.internal.TestSource;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.api.BricksJudge.Puzzle;
import dev.gridsolver.search.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Walls for a test file, within the constraints of SWEA 5656. */
final class BricksTests implements TestSource<Puzzle> {
    static final int MOST_MARBLES = 4;
    static final int LEAST_SIDE = 2;
    static final int MOST_COLUMNS = 12;
    static final int MOST_ROWS = 15;

    private static final int SMALL_BRICKS = 16;

    /** A small case has no more sequences of drops, since each mistake tries them all. */
    private static final int SMALL_SEQUENCES = 40;

    private static final List<BricksMistake> MISTAKES =
            Arrays.stream(BricksMistake.values()).skip(1).toList();

    @Override
    public String name() {
        return BricksService.PUZZLE;
    }

    @Override
    public int usualCases() {
        return 50;
    }

    @Override
    public Puzzle drawSmall(Random random) {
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
                return new Puzzle(wall, marbles);
            }
        }
    }

    @Override
    public Puzzle draw(double scale, Random random) {
        int width = (int) Math.min(MOST_COLUMNS, 4 + 7 * scale + random.nextInt(3));
        int height = (int) Math.min(MOST_ROWS, 5 + 9 * scale + random.nextInt(3));
        return new Puzzle(wall(width, height, height / 2, 0.3, 0.35, random), random.nextInt(2, MOST_MARBLES + 1));
    }

    @Override
    public List<Puzzle> extremes(Random random) {
        int[][] farBlast = wall(MOST_COLUMNS, MOST_ROWS, 0, 0, 0, random).grid();
        farBlast[0][random.nextInt(2)] = Wall.MAX_POWER;
        farBlast[1][MOST_COLUMNS - 1] = Wall.MAX_POWER;
        farBlast[Wall.MAX_POWER][MOST_COLUMNS - 1] = Wall.MAX_POWER;
        return List.of(
                new Puzzle(wall(MOST_COLUMNS, MOST_ROWS, 0, 0.3, 0.35, random), MOST_MARBLES),
                new Puzzle(Wall.of(farBlast), 3),
                new Puzzle(Wall.of(new int[][] {{0, 0}, {0, 1}}), MOST_MARBLES),
                new Puzzle(wall(MOST_COLUMNS, MOST_ROWS, 0, 0, 0, random), MOST_MARBLES),
                new Puzzle(wall(MOST_COLUMNS, MOST_ROWS, 0, 1, 0.9, random), MOST_MARBLES),
                new Puzzle(wall(LEAST_SIDE, MOST_ROWS, 0, 0.3, 0.3, random), MOST_MARBLES),
                new Puzzle(wall(MOST_COLUMNS, LEAST_SIDE, 0, 0.3, 0.3, random), MOST_MARBLES),
                new Puzzle(wall(MOST_COLUMNS, MOST_ROWS, MOST_ROWS, 0.2, 0.7, random), MOST_MARBLES));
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
    public long shownUpBy(Puzzle small, Budget budget) {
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

    @Override
    public int size(Puzzle puzzle) {
        return puzzle.wall().bricks();
    }

    @Override
    public String text(Puzzle puzzle) {
        Wall wall = puzzle.wall();
        return Arrays.stream(wall.grid())
                .map(row -> Arrays.stream(row).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n")))
                .collect(
                        Collectors.joining("", puzzle.marbles() + " " + wall.width() + " " + wall.height() + "\n", ""));
    }
}
