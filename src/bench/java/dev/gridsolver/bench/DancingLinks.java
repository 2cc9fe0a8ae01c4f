package dev.gridsolver.bench;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A baseline: exact cover by dancing links on int arrays, branching on the item with the fewest options. */
final class DancingLinks {

    private static final int MAX_NODES = 1 << 15;

    /** Node 0 heads the ring of items, whose own nodes follow it; then come the options' nodes. */
    private final int[] left = new int[MAX_NODES];

    private final int[] right = new int[MAX_NODES];
    private final int[] up = new int[MAX_NODES];
    private final int[] down = new int[MAX_NODES];
    private final int[] itemOf = new int[MAX_NODES];
    private final int[] options;
    private int nodes;

    private DancingLinks(int items) {
        options = new int[items + 1];
        nodes = items + 1;
        linkRing(0, nodes);
        for (int item = 0; item < nodes; item++) {
            up[item] = item;
            down[item] = item;
        }
    }

    /** An item for each piece and each open cell, and an option for each placement. */
    static DancingLinks ofTiling(Board board, List<Piece> pieces) {
        DancingLinks links = new DancingLinks(board.openCells() + pieces.size());
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (Shape shape : pieces.get(piece).orientations()) {
                for (int corner = 0; corner < board.height() * board.width(); corner++) {
                    int[] cells = cellsUnder(shape.picture(), board, corner / board.width(), corner % board.width());
                    if (Arrays.stream(cells).allMatch(cell -> cell >= 0)) {
                        links.addOption(
                                IntStream.concat(Arrays.stream(cells), IntStream.of(board.openCells() + piece)));
                    }
                }
            }
        }
        return links;
    }

    private static int[] cellsUnder(List<String> picture, Board board, int top, int leftmost) {
        int width = picture.get(0).length();
        return IntStream.range(0, picture.size() * width)
                .filter(at -> picture.get(at / width).charAt(at % width) == '#')
                .map(at -> board.cellAt(top + at / width, leftmost + at % width))
                .toArray();
    }

    private void addOption(IntStream itemsFromZero) {
        int first = nodes;
        itemsFromZero.map(item -> item + 1).forEach(item -> {
            int node = nodes++;
            itemOf[node] = item;
            up[node] = up[item];
            down[node] = item;
            down[up[item]] = node;
            up[item] = node;
            options[item]++;
        });
        linkRing(first, nodes);
    }

    private void linkRing(int from, int to) {
        for (int node = from; node < to; node++) {
            right[node] = node + 1 < to ? node + 1 : from;
            left[right[node]] = node;
        }
    }

    long count() {
        int item = right[0];
        if (item == 0) {
            return 1;
        }
        for (int other = right[item]; other != 0; other = right[other]) {
            item = options[other] < options[item] ? other : item;
        }
        long covers = 0;
        order(item);
        for (int option = down[item]; option != item; option = down[option]) {
            for (int node = right[option]; node != option; node = right[node]) {
                order(itemOf[node]);
            }
            covers += count();
            for (int node = left[option]; node != option; node = left[node]) {
                uncover(itemOf[node]);
            }
        }
        uncover(item);
        return covers;
    }

    private void order(int item) {
        right[left[item]] = right[item];
        left[right[item]] = left[item];
        for (int option = down[item]; option != item; option = down[option]) {
            for (int node = right[option]; node != option; node = right[node]) {
                down[up[node]] = down[node];
                up[down[node]] = up[node];
                options[itemOf[node]]--;
            }
        }
    }

    private void uncover(int item) {
        for (int option = up[item]; option != item; option = up[option]) {
            for (int node = left[option]; node != option; node = left[node]) {
                down[up[node]] = node;
                up[down[node]] = node;
                options[itemOf[node]]++;
            }
        }
        right[left[item]] = item;
        left[right[item]] = item;
    }
}
