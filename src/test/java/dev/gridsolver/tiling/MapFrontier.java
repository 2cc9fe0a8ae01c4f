package dev.gridsolver.tiling;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The L-tromino count with a map from frontier to count: a reference for boards up to 61 wide, and a baseline. */
public final class MapFrontier {

    private MapFrontier() {}

    public static BigInteger count(List<String> board) {
        int width = board.get(0).length();
        String cells = String.join("", board);
        Map<Long, BigInteger> layer = Map.of(0L, BigInteger.ONE);
        for (int cell = 0; cell < cells.length(); cell++) {
            long[] moves = movesAt(cells, cell, width);
            Map<Long, BigInteger> next = new HashMap<>();
            for (Map.Entry<Long, BigInteger> entry : layer.entrySet()) {
                long frontier = entry.getKey();
                if ((frontier & 1) == 1) {
                    next.merge(frontier >>> 1, entry.getValue(), BigInteger::add);
                    continue;
                }
                for (long move : moves) {
                    if ((frontier & move) == 0) {
                        next.merge((frontier | move) >>> 1, entry.getValue(), BigInteger::add);
                    }
                }
            }
            layer = next;
        }
        return layer.getOrDefault(0L, BigInteger.ZERO);
    }

    /** A bit for each cell from this one on. A blocked cell has one move, which covers nothing. */
    private static long[] movesAt(String cells, int cell, int width) {
        if (cells.charAt(cell) == '#') {
            return new long[1];
        }
        boolean hasLeft = cell % width > 0;
        boolean hasRight = cell % width < width - 1;
        int[][] pairs = {{1, width}, {1, width + 1}, {width, width + 1}, {width - 1, width}};
        return IntStream.range(0, pairs.length)
                .filter(pair -> pair == pairs.length - 1 ? hasLeft : hasRight)
                .mapToObj(pair -> pairs[pair])
                .filter(pair -> cell + pair[1] < cells.length())
                .filter(pair -> cells.charAt(cell + pair[0]) == '.' && cells.charAt(cell + pair[1]) == '.')
                .mapToLong(pair -> (1L << pair[0]) | (1L << pair[1]))
                .toArray();
    }
}
