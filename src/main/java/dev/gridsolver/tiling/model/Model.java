package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle as an exact cover problem, in Knuth's terms. Every solver works on this.
 *
 * <ul>
 *   <li>The <i>items</i> are the cells of a {@link Region}. A <i>primary</i> item must be covered once, and a
 *       <i>secondary</i> one at most once.
 *   <li>An <i>option</i> is an {@link Orientation} of a piece at an anchor, where it lies wholly on items and is not
 *       <i>struck out</i>.
 *   <li>Each {@link PieceType} has multiplicities and a weight.
 * </ul>
 *
 * Options are never stored, so a large board with many pieces takes little more memory than the board. Once no more
 * options are struck out, threads may share a model.
 */
public final class Model {
    private final Region region;
    private final BitSet secondary;
    private final int secondaryItems;
    private final List<PieceType> pieces;
    private final List<Orientation> byNumber = new ArrayList<>();
    private final List<Orientation> orientations = new ArrayList<>();
    /** By orientation, the anchors at which it is struck out. */
    private final @Nullable BitSet[] struck;

    Model(Region region, BitSet secondary, List<PieceType> pieces, Budget budget) {
        this.region = region;
        this.secondary = secondary;
        this.pieces = pieces;
        secondaryItems = secondary.cardinality();
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (Shape shape : pieces.get(piece).orientations()) {
                boolean mayLie = pieces.get(piece).isUsable()
                        && shape.height() <= region.height()
                        && shape.width() <= region.width();
                Orientation orientation = new Orientation(
                        piece, byNumber.size(), shape, mayLie ? region.offsetsOf(shape, budget) : new int[0]);
                byNumber.add(orientation);
                if (mayLie) {
                    orientations.add(orientation);
                }
            }
        }
        struck = new BitSet[byNumber.size()];
    }

    /** The model whose items lie at some places of a grid. A place is a row times the grid's width, plus a column. */
    public static Model of(BitSet places, BitSet secondaryPlaces, int width, List<PieceType> pieces, Budget budget) {
        int reach = pieces.stream()
                .filter(PieceType::isUsable)
                .flatMap(piece -> piece.orientations().stream())
                .mapToInt(shape -> Math.max(shape.height(), shape.width()) - 1)
                .max()
                .orElse(0);
        Region region = Region.of(places, width, reach, budget);
        BitSet secondary = new BitSet();
        secondaryPlaces.stream()
                .filter(places::get)
                .forEach(place -> secondary.set(region.cellAt(place / width, place % width)));
        return new Model(region, secondary, pieces, budget);
    }

    /**
     * The model on some of the items, given in reading order. {@code partPieces} must begin with this model's pieces,
     * which may have other multiplicities and weights.
     */
    public Model part(int[] items, List<PieceType> partPieces, Budget budget) {
        if (items.length == region.size()) {
            return with(partPieces, budget);
        }
        Model part = new Model(region.part(items, budget), restricted(secondary, items, budget), partPieces, budget);
        for (int number = 0; number < struck.length; number++) {
            BitSet anchors = struck[number];
            part.struck[number] = anchors == null ? null : restricted(anchors, items, budget);
        }
        return part;
    }

    private static BitSet restricted(BitSet all, int[] items, Budget budget) {
        BitSet some = new BitSet();
        for (int item = 0; item < items.length && !all.isEmpty(); item++) {
            if (all.get(items[item])) {
                some.set(item);
            }
        }
        budget.reserve(some.size() / Byte.SIZE);
        budget.spend(items.length / 4);
        return some;
    }

    /** The same items and options, with other limits or weights on the pieces. */
    public Model with(List<PieceType> otherPieces, Budget budget) {
        return with(otherPieces, secondary, budget);
    }

    /** The same items with other pieces altogether, none of whose options is struck out. */
    public Model withOnly(List<PieceType> otherPieces, Budget budget) {
        return new Model(region, secondary, otherPieces, budget);
    }

    Model with(List<PieceType> otherPieces, BitSet otherSecondary, Budget budget) {
        Model other = new Model(region, otherSecondary, otherPieces, budget);
        for (int number = 0; number < struck.length; number++) {
            BitSet anchors = struck[number];
            if (anchors != null) {
                budget.reserve(anchors.size() / Byte.SIZE);
                other.struck[number] = (BitSet) anchors.clone();
            }
        }
        return other;
    }

    /**
     * The same problem with primary items alone. A new last piece, the <i>gap</i>, takes one item, and may lie on those
     * that were secondary. Solutions correspond one to one, so whatever counts or compares exact covers needs no case
     * for secondary items.
     */
    public Model withGaps(int mostGaps, Budget budget) {
        if (!hasSecondaryItems()) {
            return this;
        }
        List<PieceType> more = new ArrayList<>(pieces);
        more.add(PieceType.gap(mostGaps, primaryItems() > 0));
        Model exact = with(more, new BitSet(), budget);
        for (int item = secondary.nextClearBit(0); item < region.size(); item = secondary.nextClearBit(item + 1)) {
            exact.strike(exact.orientation(struck.length), item, budget);
        }
        return exact;
    }

    public void strike(Orientation orientation, int anchor, Budget budget) {
        BitSet anchors = struck[orientation.number()];
        if (anchors == null) {
            budget.reserve(64L + region.size() / Byte.SIZE);
            anchors = new BitSet(region.size());
            struck[orientation.number()] = anchors;
        }
        anchors.set(anchor);
    }

    public void unstrike(Orientation orientation, int anchor) {
        Objects.requireNonNull(struck[orientation.number()]).clear(anchor);
    }

    public boolean isStruck(Orientation orientation, int anchor) {
        BitSet anchors = struck[orientation.number()];
        return anchors != null && anchors.get(anchor);
    }

    IntStream struckAnchors(Orientation orientation) {
        BitSet anchors = struck[orientation.number()];
        return anchors == null ? IntStream.empty() : anchors.stream();
    }

    public Region region() {
        return region;
    }

    public boolean isSecondary(int item) {
        return secondary.get(item);
    }

    public boolean hasSecondaryItems() {
        return secondaryItems > 0;
    }

    public int primaryItems() {
        return region.size() - secondaryItems;
    }

    public int primaryAmong(int[] items) {
        return hasSecondaryItems()
                ? (int) Arrays.stream(items).filter(item -> !isSecondary(item)).count()
                : items.length;
    }

    public List<PieceType> pieces() {
        return pieces;
    }

    /** The pieces of which a copy may be used. */
    public Stream<PieceType> usablePieces() {
        return pieces.stream().filter(PieceType::isUsable);
    }

    public long weightOf(int piece) {
        return pieces.get(piece).weight();
    }

    /** Whether every item is primary, and every solution as good as any other. */
    public boolean isPlainExactCover() {
        return !hasSecondaryItems() && usablePieces().allMatch(piece -> piece.weight() == 0);
    }

    /**
     * Whether the shapes alone say where a piece may lie, and all items are of one kind. Arguments from geometry need
     * that. The presolve does not spoil it, since what it strikes out is in no solution anyway.
     */
    public boolean isUniform() {
        return usablePieces().noneMatch(PieceType::isConfined) && (secondaryItems == 0 || primaryItems() == 0);
    }

    public boolean hasOnlyRectangles() {
        return orientations.stream().allMatch(orientation -> orientation.shape().isRectangle());
    }

    /** How many options cover an item that is far from any edge. */
    public long optionsPerItem() {
        return orientations.stream().mapToLong(Orientation::size).sum();
    }

    /** The orientations of the usable pieces that are no taller and no wider than the region. */
    public List<Orientation> orientations() {
        return orientations;
    }

    public Orientation orientation(int number) {
        return byNumber.get(number);
    }

    /** Whether each component can be solved by itself. Multiplicities would tie them together. */
    public boolean componentsAreIndependent() {
        return usablePieces().noneMatch(PieceType::isLimited);
    }

    /** Each item's image under each symmetry, the identity first, that is known to leave the model unchanged. */
    public Map<Symmetry, int[]> symmetries(Budget budget) {
        Map<Symmetry, int[]> symmetries = region.symmetries(budget);
        symmetries.keySet().removeIf(symmetry -> symmetry != Symmetry.IDENTITY && !keepsOptionsUnder(symmetry, budget));
        return symmetries;
    }

    /** Whether a symmetry of the region maps options to options. */
    boolean keepsOptionsUnder(Symmetry symmetry, Budget budget) {
        return isUniform() && usablePieces().allMatch(piece -> piece.isUnchangedBy(symmetry, budget));
    }
}
