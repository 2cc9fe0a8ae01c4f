package dev.gridsolver.deploy;

import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A solve that needs a slot, holds it for its whole time limit, and then answers 200 with the best it found. */
final class HardWall {

    /** The longest time limit: a test is done with such a solve long before it ends. */
    static final int ENDLESS_MS = 60_000;

    private static final int SIDE = 30;

    private HardWall() {}

    static Map<String, Object> lasting(int timeLimitMs) {
        Random random = new Random(1);
        int[][] grid = Stream.generate(() ->
                        random.ints(SIDE, 0, 8).map(roll -> roll == 0 ? 2 : 1).toArray())
                .limit(SIDE)
                .toArray(int[][]::new);
        return Map.of("grid", grid, "marbles", 40, "timeLimitMs", timeLimitMs, "acceptBestFound", true);
    }
}
