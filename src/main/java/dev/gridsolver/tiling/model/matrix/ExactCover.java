package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The exact cover matrix of some free cells, for the searches that need every option written out. Immutable.
 *
 * <p>An <i>item</i> is a cell, or a piece that has multiplicities. Its {@link #need} is how often it must be covered,
 * and its {@link #capacity} is how often it may be.
 *
 * <p>An <i>option</i> is a placement of a piece, or a <i>gap</i>, which leaves one secondary cell empty. So every
 * required cell has a need of 1, even if it is secondary in the model.
 *
 * <p>Items and options are numbered in these orders:
 *
 * <pre>
 *   items     required cells, in the order given | other free cells that options spill onto | pieces
 *   options   those whose first item is 0 | those whose first item is 1 | ...
 * </pre>
 */
public final class ExactCover {
    public static final int GAP = -1;

    /** In a table of each cell's item: a cell that has none. */
    public static final int NO_ITEM = -1;

    private static final long BYTES_PER_ITEM = 40;

    public final int requiredCells;
    public final int cells;
    public final int items;
    public final int options;
    public final int[] need;
    public final int[] capacity;

    /** By option: its cells' items, and then its piece's if that has one. */
    public final int[][] itemsOf;

    /** By required cell, the first option that covers no earlier cell. One more entry holds the number of options. */
    public final int[] firstOptionOf;

    /** By piece its item, or {@link #NO_ITEM}. */
    public final int[] itemOfPiece;

    public final BitMatrix bits = new BitMatrix();

    private final Arrangement board;
    private final List<Orientation> orientations;
    private final int[] anchors;
    private final int[] required;

    /** About the work that it takes to write a model out. */
    public static long workFor(Model model, Budget budget) {
        long cells = IntStream.range(0, model.region().size())
                .filter(NormalPatterns.of(model, budget))
                .count();
        return 2 * cells * model.optionsPerItem();
    }

    /**
     * The matrix of a whole model, with its cells in this order. Cells outside its {@link NormalPatterns} get no item.
     */
    public static ExactCover of(Model model, int[] order, Budget budget) {
        IntPredicate isNormal = NormalPatterns.of(model, budget);
        int[] itemOfCell = new int[model.region().size()];
        Arrays.fill(itemOfCell, NO_ITEM);
        int[] required = Arrays.stream(order).filter(isNormal).toArray();
        return new ExactCover(
                new OptionLister(new Arrangement(model, budget), required, itemOfCell, isNormal, false), budget);
    }

    /**
     * The matrix of some free cells of a board. The board must not change while the matrix is in use.
     *
     * @param spills whether options may cover other free cells too
     * @param itemOfCell scratch space, all {@link #NO_ITEM} before and after
     */
    public static ExactCover of(Arrangement board, int[] required, boolean spills, int[] itemOfCell, Budget budget) {
        return new ExactCover(new OptionLister(board, required, itemOfCell, cell -> true, spills), budget);
    }

    private ExactCover(OptionLister lister, Budget budget) {
        board = lister.board;
        required = lister.required;
        requiredCells = lister.required.length;
        budget.reserve(requiredCells * BYTES_PER_ITEM);
        firstOptionOf = new int[requiredCells + 1];
        try {
            for (int item = 0; item < requiredCells; item++) {
                lister.listFrom(item, budget);
                firstOptionOf[item + 1] = lister.orientations.size();
            }
        } finally {
            lister.tidyUp();
        }
        orientations = lister.orientations;
        options = orientations.size();
        anchors = lister.anchors.build().toArray();
        itemsOf = lister.itemsOf.toArray(int[][]::new);
        cells = requiredCells + lister.spilled.size();
        itemOfPiece = new int[board.model().pieces().size()];
        int next = cells;
        for (int piece = 0; piece < itemOfPiece.length; piece++) {
            itemOfPiece[piece] = hasItem(board, piece) ? next++ : NO_ITEM;
        }
        items = next;
        need = new int[items];
        capacity = new int[items];
        Arrays.fill(need, 0, requiredCells, 1);
        Arrays.fill(capacity, 1);
        addPieces(!lister.spills || requiredCells == board.freeCells());
        int[] allItems = IntStream.range(0, items).toArray();
        bits.fill(this, IntStream.range(0, options).toArray(), options, allItems, items, budget);
    }

    static boolean hasItem(Arrangement board, int piece) {
        return board.owed(piece) > 0
                || (board.spare(piece) > 0 && board.model().pieces().get(piece).max() != Piece.UNLIMITED);
    }

    /** Adds the pieces' items. Owed copies are needed here only if no other free cells are left to take them. */
    private void addPieces(boolean isLastChance) {
        for (int piece = 0; piece < itemOfPiece.length; piece++) {
            if (itemOfPiece[piece] != NO_ITEM) {
                need[itemOfPiece[piece]] = isLastChance ? board.owed(piece) : 0;
                boolean unlimited = board.model().pieces().get(piece).max() == Piece.UNLIMITED;
                capacity[itemOfPiece[piece]] = unlimited ? Piece.UNLIMITED : board.spare(piece);
            }
        }
        for (int option = 0; option < options; option++) {
            if (pieceOf(option) != GAP && itemOfPiece[pieceOf(option)] != NO_ITEM) {
                itemsOf[option][itemsOf[option].length - 1] = itemOfPiece[pieceOf(option)];
            }
        }
    }

    /** The same matrix with its cells in reverse order. This must be the matrix of a whole model. */
    public ExactCover reversed(Budget budget) {
        int[] order = new int[cells];
        Arrays.setAll(order, item -> required[cells - 1 - item]);
        return of(board.model(), order, budget);
    }

    public Arrangement board() {
        return board;
    }

    public int[] optionsOf(int item) {
        int count = 0;
        for (int word = bits.from[item]; word < bits.to[item]; word++) {
            count += Long.bitCount(bits.words[bits.base[item] + word]);
        }
        int[] found = new int[count];
        for (int word = bits.from[item], index = 0; index < count; word++) {
            for (long rest = bits.words[bits.base[item] + word]; rest != 0; rest &= rest - 1) {
                found[index++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return found;
    }

    public int pieceOf(int option) {
        return orientations.get(option).piece();
    }

    /** How many cells an option covers, including those that have no item. */
    public int sizeOf(int option) {
        return orientations.get(option).size();
    }

    /** How many of an option's items are cells. */
    public int cellItemsOf(int option) {
        int[] own = itemsOf[option];
        return own.length - (own[own.length - 1] >= cells ? 1 : 0);
    }

    public long weightOf(int option) {
        return pieceOf(option) == GAP ? 0 : board.model().weightOf(pieceOf(option));
    }

    public void lay(int[] chosen, Arrangement into) {
        for (int option : chosen) {
            if (pieceOf(option) != GAP) {
                into.lay(orientations.get(option), anchors[option]);
            }
        }
    }
}
