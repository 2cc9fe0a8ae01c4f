package dev.gridsolver.bricks;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded walls by how explosive they are. Calm ones are the hard ones: they do not clear. */
public enum WallFamily {
    CALM(85, 10, 4, 1),
    MIXED(70, 18, 8, 3, 1),
    LIVELY(55, 25, 12, 5, 2, 1);

    private final int[] percentByPower;

    WallFamily(int... percentByPower) {
        this.percentByPower = percentByPower;
    }

    /** The same 12x15 walls on every call. */
    public List<int[][]> judgeSizeWalls(int count) {
        Random random = new Random(ordinal());
        return Stream.generate(() -> wall(random, 12, 15)).limit(count).toList();
    }

    /** A settled wall whose columns end within three rows of the top. */
    public int[][] wall(Random random, int width, int height) {
        int[][] grid = new int[height][width];
        for (int column = 0; column < width; column++) {
            for (int row = random.nextInt(Math.min(4, height)); row < height; row++) {
                grid[row][column] = power(random);
            }
        }
        return grid;
    }

    private int power(Random random) {
        int power = 0;
        for (int draw = random.nextInt(100); draw >= 0; power++) {
            draw -= percentByPower[power];
        }
        return power;
    }
}
