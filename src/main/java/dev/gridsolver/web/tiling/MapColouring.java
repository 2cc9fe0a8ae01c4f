package dev.gridsolver.web.tiling;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Placement;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Gives neighbouring pieces different colours. The pieces form a planar map, so some piece always has at most five
 * neighbours left. Taking such pieces away one by one, and colouring them in the reverse order, needs six colours at most.
 * Pieces joined by corners can cross, and where that leaves a piece no colour, its outline alone sets it off.
 */
final class MapColouring {

    private static final int FEW_NEIGHBOURS = 5;
    private static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private final Board board;
    private final List<Placement> pieces;
    private final int[] pieceAt;

    MapColouring(Board board, List<Placement> pieces) {
        this.board = board;
        this.pieces = pieces;
        pieceAt = new int[board.openCells()];
        Arrays.fill(pieceAt, -1);
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (int[] cell : pieces.get(piece).cells()) {
                pieceAt[board.cellAt(cell[0], cell[1])] = piece;
            }
        }
    }

    /** The index of the piece on this place, or -1. */
    int pieceAt(int row, int column) {
        int cell = board.cellAt(row, column);
        return cell < 0 ? -1 : pieceAt[cell];
    }

    /** For each piece a colour below {@code colours}, which must be at least six. */
    byte[] colour(int colours) {
        int[] order = peelingOrder();
        byte[] colourOf = new byte[order.length];
        Arrays.fill(colourOf, (byte) colours);
        for (int index = order.length - 1; index >= 0; index--) {
            int piece = order[index];
            int taken = 0;
            for (int neighbour : neighbours(piece)) {
                taken |= 1 << colourOf[neighbour];
            }
            int colour = piece % colours;
            for (int tried = 0; tried < colours && (taken & 1 << colour) != 0; tried++) {
                colour = (colour + 1) % colours;
            }
            colourOf[piece] = (byte) colour;
        }
        return colourOf;
    }

    private int[] peelingOrder() {
        int[] degree = new int[pieces.size()];
        int[] order = new int[pieces.size()];
        int queued = 0;
        for (int piece = 0; piece < degree.length; piece++) {
            degree[piece] = neighbours(piece).size();
            if (degree[piece] <= FEW_NEIGHBOURS) {
                order[queued++] = piece;
            }
        }
        for (int next = 0; next < queued; next++) {
            for (int neighbour : neighbours(order[next])) {
                if (--degree[neighbour] == FEW_NEIGHBOURS) {
                    order[queued++] = neighbour;
                }
            }
        }
        for (int piece = 0; queued < order.length; piece++) {
            if (degree[piece] > FEW_NEIGHBOURS) {
                order[queued++] = piece;
            }
        }
        return order;
    }

    private Set<Integer> neighbours(int piece) {
        Set<Integer> neighbours = new LinkedHashSet<>();
        for (int[] cell : pieces.get(piece).cells()) {
            for (int[] side : SIDES) {
                int beside = pieceAt(cell[0] + side[0], cell[1] + side[1]);
                if (beside >= 0 && beside != piece) {
                    neighbours.add(beside);
                }
            }
        }
        return neighbours;
    }
}
