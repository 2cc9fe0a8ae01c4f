package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Options of a {@link Model} that do not overlap: a solution, or the way to one. A laid piece is identified by its
 * anchor.
 */
public final class Arrangement {
    private static final int FREE = -1;

    private final Model model;
    private final Region region;
    private final int[] anchorOfCell;
    private final @Nullable Orientation[] lyingAt;
    private final int[] uses;
    private int covered;
    private long owedCells;
    private int freePrimaryItems;
    private long total;

    public Arrangement(Model model, Budget budget) {
        this.model = model;
        region = model.region();
        budget.reserve(2L * Integer.BYTES * region.size());
        anchorOfCell = new int[region.size()];
        Arrays.fill(anchorOfCell, FREE);
        lyingAt = new Orientation[region.size()];
        uses = new int[model.pieces().size()];
        freePrimaryItems = model.primaryItems();
        owedCells = Areas.required(model.pieces());
    }

    public Model model() {
        return model;
    }

    public int coveredCells() {
        return covered;
    }

    public int freeCells() {
        return region.size() - covered;
    }

    public int pieceCount() {
        return Arrays.stream(uses).sum();
    }

    /** The weight of its pieces. */
    public long total() {
        return total;
    }

    /** Whether it answers the model: the pieces' {@code min}s are met, and no cell is empty that must not be. */
    public boolean isComplete() {
        return owedCells == 0 && freePrimaryItems == 0;
    }

    /** Whether this is a cell, rather than -1, and nothing covers it. */
    public boolean isFree(int cell) {
        return cell >= 0 && anchorOfCell[cell] == FREE;
    }

    /** The anchor of the piece on a covered cell. */
    public int anchorOf(int cell) {
        return anchorOfCell[cell];
    }

    public Orientation lyingAt(int anchor) {
        return Objects.requireNonNull(lyingAt[anchor]);
    }

    /** The anchors of all the pieces, in reading order. */
    public IntStream anchors() {
        return IntStream.range(0, region.size()).filter(cell -> anchorOfCell[cell] == cell);
    }

    public IntStream cellsOf(int anchor) {
        return Arrays.stream(lyingAt(anchor).offsets()).map(offset -> region.shifted(anchor, offset));
    }

    public int uses(int piece) {
        return uses[piece];
    }

    /** How many more copies a piece's {@code max} allows. */
    public int spare(int piece) {
        return model.pieces().get(piece).max() - uses[piece];
    }

    /** How many more copies a piece's {@code min} asks for. */
    public int owed(int piece) {
        return Math.max(0, model.pieces().get(piece).min() - uses[piece]);
    }

    /** The cells that all those copies would cover. */
    public long owedCells() {
        return owedCells;
    }

    /** The pieces, with the multiplicities that would be left if the pieces anchored on these cells were lifted. */
    public List<PieceType> piecesLeftWithout(int... cells) {
        int[] kept = uses.clone();
        for (int cell : cells) {
            if (anchorOfCell[cell] == cell) {
                kept[lyingAt(cell).piece()]--;
            }
        }
        return IntStream.range(0, kept.length)
                .mapToObj(index -> model.pieces().get(index).after(kept[index]))
                .toList();
    }

    /** Whether it would lie on free cells alone, and is not struck out. The anchor may be -1. */
    public boolean fits(Orientation orientation, int anchor) {
        int[] offsets = orientation.offsets();
        // A large piece that sticks out does so with its last cell, as a rule.
        if (!isFree(anchor) || !isFree(region.shifted(anchor, offsets[offsets.length - 1]))) {
            return false;
        }
        for (int part = 1; part < offsets.length - 1; part++) {
            if (!isFree(region.shifted(anchor, offsets[part]))) {
                return false;
            }
        }
        return !model.isStruck(orientation, anchor);
    }

    public void lay(Orientation orientation, int anchor) {
        lyingAt[anchor] = orientation;
        mark(orientation, anchor, anchor, 1);
    }

    public void lay(Option option) {
        lay(option.orientation(), option.cells()[0]);
    }

    /** Takes away the piece on a cell, if there is one. */
    public void lift(int cell) {
        int anchor = anchorOfCell[cell];
        if (anchor != FREE) {
            mark(lyingAt(anchor), anchor, FREE, -1);
        }
    }

    public void clear() {
        for (int cell = 0; cell < region.size(); cell++) {
            lift(cell);
        }
    }

    /** Its pieces on a part of the model, which none of them may leave. */
    public Arrangement on(Model part, Budget budget) {
        Arrangement copy = new Arrangement(part, budget);
        for (int cell = 0; cell < copy.region.size(); cell++) {
            int own = region.cellAt(copy.region.row(cell), copy.region.column(cell));
            if (anchorOfCell[own] == own) {
                copy.lay(part.orientation(lyingAt(own).number()), cell);
            }
        }
        budget.spend(copy.region.size());
        return copy;
    }

    /** Lays the pieces of an arrangement of the same cells or some of them, in the place of what lies there. */
    public void adopt(Arrangement part) {
        for (int cell = 0; cell < part.region.size(); cell++) {
            lift(region.cellAt(part.region.row(cell), part.region.column(cell)));
        }
        layAll(part, 0, 0);
    }

    /**
     * Lays the pieces of another model's arrangement, moved by so many rows and columns. It skips the piece types that
     * this model lacks, such as the gap, and the options that are struck out here.
     */
    public void layAll(Arrangement part, int down, int right) {
        for (int cell = 0; cell < part.region.size(); cell++) {
            if (part.anchorOfCell[cell] == cell && part.lyingAt(cell).piece() < uses.length) {
                Orientation orientation = model.orientation(part.lyingAt(cell).number());
                int anchor = region.cellAt(part.region.row(cell) + down, part.region.column(cell) + right);
                if (!model.isStruck(orientation, anchor)) {
                    lay(orientation, anchor);
                }
            }
        }
    }

    private void mark(Orientation orientation, int anchor, int mark, int copies) {
        for (int offset : orientation.offsets()) {
            int cell = region.shifted(anchor, offset);
            anchorOfCell[cell] = mark;
            freePrimaryItems -= model.isSecondary(cell) ? 0 : copies;
        }
        int owedBefore = owed(orientation.piece());
        uses[orientation.piece()] += copies;
        owedCells += (long) (owed(orientation.piece()) - owedBefore) * orientation.size();
        covered += copies * orientation.size();
        total += copies * model.weightOf(orientation.piece());
    }
}
