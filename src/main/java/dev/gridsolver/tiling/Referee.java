package dev.gridsolver.tiling;

import dev.gridsolver.input.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a {@link Puzzle}, written plainly. It judges the pieces that a caller has placed, and every answer
 * before it leaves, so that a fault in a solver is an error and never an answer. It shares no code with the solvers,
 * and takes time in proportion to the cells that it is shown.
 */
public final class Referee {
    private final Puzzle puzzle;
    private final Board board;
    private final Map<String, Rules> rulesByName = new LinkedHashMap<>();
    /**
     * By row and column, the number of the last placement there. Those below {@link #first} belong to earlier tilings.
     */
    private final int[] owner;

    private int first = 1;
    private int next = 1;
    private int requiredCovered;

    /** One piece's rules, and its copies so far. */
    private final class Rules {
        final Piece piece;
        final List<String> picture;
        final List<BitSet> zones = new ArrayList<>();
        int copies;

        Rules(Piece piece) {
            this.piece = piece;
            picture = piece.shape().picture();
            for (Piece.Zone zone : piece.zones()) {
                BitSet places = new BitSet();
                Arrays.stream(zone.cells()).forEach(cell -> places.set(placeOf(cell)));
                zones.add(places);
            }
        }
    }

    public Referee(Puzzle puzzle) {
        this.puzzle = puzzle;
        board = puzzle.board();
        owner = new int[board.height() * board.width()];
        puzzle.pieces().forEach(piece -> rulesByName.put(piece.name(), new Rules(piece)));
    }

    /** Lays a piece beside those laid before it, or else says which rule it breaks. */
    public Optional<String> lay(Placement placement) {
        Rules rules = rulesByName.get(placement.piece());
        if (rules == null) {
            return Optional.of(Words.quoted(placement.piece()) + " is no piece of this request, which has "
                    + Words.shortened(String.join(" ", rulesByName.keySet())));
        }
        int[][] cells = placement.cells();
        String fault = faultOf(rules, cells);
        if (fault == null) {
            for (int[] cell : cells) {
                owner[placeOf(cell)] = next;
                requiredCovered += board.markAt(cell[0], cell[1]) == Board.OPEN ? 1 : 0;
            }
            next++;
            rules.copies++;
        }
        return Optional.ofNullable(fault);
    }

    /** Throws unless these are lawful tilings, and the first has the total that the answer claims. */
    void requireTrue(Answer<Tiling> answer, Goal goal) {
        require(answer.tilings().isEmpty() == (answer.reason() != null), "it needs either a tiling or a reason");
        for (Tiling tiling : answer.tilings()) {
            requireLawful(tiling);
            require(
                    goal.waivesCellsOf(board) || requiredCovered == board.openCells() - board.optionalCells(),
                    "a cell that must be covered is empty");
            require(
                    rulesByName.values().stream().allMatch(rules -> rules.copies >= rules.piece.min()),
                    "a piece has fewer copies than its min");
            long total = rulesByName.values().stream()
                    .mapToLong(rules -> (long) rules.copies * goal.priceOf(rules.piece))
                    .sum();
            require(total == answer.total(), "its total is not that of its pieces");
            long gap = goal == Goal.LEAST_COST ? total - answer.bound() : answer.bound() - total;
            require(answer.optimal() ? gap == 0 : gap > 0, "its bound does not fit its total");
        }
    }

    /**
     * Throws unless these pieces, which may be only a part of a tiling, keep the rules and begin with those that were
     * placed.
     */
    void requireLawful(Tiling tiling) {
        first = next;
        requiredCovered = 0;
        rulesByName.values().forEach(rules -> rules.copies = 0);
        List<Placement> placed = puzzle.placed();
        require(tiling.placements().size() >= placed.size(), "a placed piece is missing");
        for (int index = 0; index < tiling.placements().size(); index++) {
            Placement placement = tiling.placements().get(index);
            require(
                    index >= placed.size()
                            || (placement.piece().equals(placed.get(index).piece())
                                    && Arrays.deepEquals(
                                            placement.cells(), placed.get(index).cells())),
                    "a placed piece is missing");
            // The fault's own words may quote the caller, whose text is kept out of the log.
            require(lay(placement).isEmpty(), "a placement breaks a rule");
        }
    }

    private @Nullable String faultOf(Rules rules, int[][] cells) {
        for (int index = 0; index < cells.length; index++) {
            String fault = faultOf(cells[index], index == 0 ? null : cells[index - 1]);
            if (fault != null) {
                return fault;
            }
        }
        Piece piece = rules.piece;
        if (cells.length != piece.size()) {
            return "has " + Words.counted(cells.length, "cell") + ", but " + Words.quoted(piece.name()) + " has "
                    + piece.size();
        } else if (!isAllowedOrientation(rules, cells)) {
            return "its cells are not an allowed orientation of " + Words.quoted(piece.name());
        } else if (rules.copies == piece.max()) {
            return "is one " + Words.quoted(piece.name()) + " more than that piece's max allows";
        }
        for (int index = 0; index < rules.zones.size(); index++) {
            BitSet zone = rules.zones.get(index);
            long inside =
                    Arrays.stream(cells).filter(cell -> zone.get(placeOf(cell))).count();
            if (inside < piece.zones().get(index).min()
                    || inside > piece.zones().get(index).max()) {
                return "covers " + Words.counted(inside, "cell") + " of its zone " + index
                        + ", which that zone does not allow";
            }
        }
        return null;
    }

    private @Nullable String faultOf(int[] cell, int @Nullable [] before) {
        if (cell.length != 2) {
            return "a cell has " + Words.counted(cell.length, "number") + ", but must be [row, column]";
        }
        String cause;
        if (!isOnBoard(cell[0], cell[1])) {
            cause = "is off the board";
        } else if (board.markAt(cell[0], cell[1]) == Board.BLOCKED) {
            cause = "is blocked";
        } else if (isCovered(cell[0], cell[1])) {
            cause = "lies under an earlier piece";
        } else if (before != null && placeOf(before) >= placeOf(cell)) {
            cause = "is given twice";
        } else if (touchesAnEarlierPiece(cell)) {
            cause = "touches an earlier piece in a way that touching forbids";
        } else {
            return null;
        }
        return "its cell " + Arrays.toString(cell) + " " + cause;
    }

    private boolean touchesAnEarlierPiece(int[] cell) {
        for (int down = -1; down <= 1 && puzzle.touching() != Touching.ANY; down++) {
            for (int right = -1; right <= 1; right++) {
                boolean isCorner = down != 0 && right != 0;
                if (isCovered(cell[0] + down, cell[1] + right)
                        && !(isCorner && puzzle.touching() == Touching.CORNERS)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The cells are distinct and as many as the piece has, so it is enough that each lands on the piece's picture. */
    private static boolean isAllowedOrientation(Rules rules, int[][] cells) {
        for (int mirror = 0; mirror < (rules.piece.reflect() ? 2 : 1); mirror++) {
            for (int turns = 0; turns < (rules.piece.rotate() ? 4 : 1); turns++) {
                if (landsOn(rules.picture, cells, mirror == 1, turns)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean landsOn(List<String> picture, int[][] cells, boolean mirrored, int turns) {
        int[] rows = new int[cells.length];
        int[] columns = new int[cells.length];
        int top = Integer.MAX_VALUE;
        int left = Integer.MAX_VALUE;
        for (int index = 0; index < cells.length; index++) {
            rows[index] = cells[index][0];
            columns[index] = mirrored ? -cells[index][1] : cells[index][1];
            for (int turn = 0; turn < turns; turn++) {
                int row = rows[index];
                rows[index] = columns[index];
                columns[index] = -row;
            }
            top = Math.min(top, rows[index]);
            left = Math.min(left, columns[index]);
        }
        for (int index = 0; index < cells.length; index++) {
            if (rows[index] - top >= picture.size()
                    || !picture.get(rows[index] - top).startsWith("#", columns[index] - left)) {
                return false;
            }
        }
        return true;
    }

    private boolean isCovered(int row, int column) {
        return isOnBoard(row, column) && owner[row * board.width() + column] >= first;
    }

    private boolean isOnBoard(int row, int column) {
        return row >= 0 && row < board.height() && column >= 0 && column < board.width();
    }

    private int placeOf(int[] cell) {
        return cell[0] * board.width() + cell[1];
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalStateException("a solver gave a wrong answer: " + fault);
        }
    }
}
