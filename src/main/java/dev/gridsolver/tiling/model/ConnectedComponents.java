package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.DisjointSets;
import dev.gridsolver.tiling.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Splits a model's cells into components. Two cells are in one component if a chain of overlapping options joins them.
 * Each component is in reading order.
 *
 * @param coverable the components whose cells some placement covers
 * @param uncoverable the other cells
 * @param piecesThatFit a bit for each piece that has a placement
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record ConnectedComponents(List<int[]> coverable, int[] uncoverable, BitSet piecesThatFit) {
    private static final long BYTES_PER_CELL = 24;

    /** Placements are found 64 at a time, on a bit for each place of the region. */
    public static ConnectedComponents of(Model model, Budget budget) {
        Region region = model.region();
        budget.reserve(region.size() * BYTES_PER_CELL);
        int[] cells = region.cells();
        long[] free = new long[region.places() / Long.SIZE + 2];
        for (int cell : cells) {
            free[region.place(cell) / Long.SIZE] |= 1L << region.place(cell);
        }
        // By an offset, the places that some placement covers together with the place that far on.
        Map<Integer, long[]> joined = new HashMap<>();
        BitSet piecesThatFit = new BitSet();
        for (Orientation orientation : model.orientations()) {
            long[] anchors = anchors(orientation, free, region);
            model.struckAnchors(orientation)
                    .map(region::place)
                    .forEach(place -> anchors[place / Long.SIZE] &= ~(1L << place));
            boolean isRectangle = orientation.shape().isRectangle();
            budget.spend(
                    isRectangle
                            ? 4L * free.length
                            : (long) orientation.size() * (free.length / 4 + orientation.size()));
            if (Arrays.stream(anchors).anyMatch(word -> word != 0)) {
                piecesThatFit.set(orientation.piece());
                IntFunction<long[]> joinedBy = step -> joined.computeIfAbsent(step, same -> new long[free.length]);
                if (isRectangle) {
                    joinRectangle(orientation.shape(), anchors, region.offset(1, 0), joinedBy);
                } else {
                    int[] offsets = orientation.offsets();
                    int[] partners = spanningTree(orientation.shape());
                    for (int part = 0; part < offsets.length; part++) {
                        addShifted(anchors, offsets[part], joinedBy.apply(offsets[partners[part]] - offsets[part]));
                    }
                }
            }
        }
        return gather(region, cells, joined, piecesThatFit, budget);
    }

    /** The places at which an orientation lies wholly on free ones. */
    private static long[] anchors(Orientation orientation, long[] free, Region region) {
        long[] anchors = free.clone();
        Shape shape = orientation.shape();
        if (shape.isRectangle()) {
            doublings(shape.width()).forEach(cells -> keepShifted(anchors, cells, anchors));
            doublings(shape.height()).forEach(cells -> keepShifted(anchors, region.offset(cells, 0), anchors));
        } else {
            Arrays.stream(orientation.offsets()).forEach(offset -> keepShifted(free, offset, anchors));
        }
        return anchors;
    }

    /** Joins each cell of a rectangle to the one on its right and the one below it. */
    private static void joinRectangle(Shape shape, long[] anchors, int rowStep, IntFunction<long[]> joinedBy) {
        for (int[] step : new int[][] {{0, 0}, {0, 1}, {1, 0}}) {
            if (step[0] < shape.height() && step[1] < shape.width()) {
                long[] places = anchors.clone();
                doublings(shape.width() - step[1]).forEach(cells -> addShifted(places.clone(), cells, places));
                doublings(shape.height() - step[0])
                        .forEach(cells -> addShifted(places.clone(), cells * rowStep, places));
                addShifted(places, 0, joinedBy.apply(step[0] * rowStep + step[1]));
            }
        }
    }

    /**
     * The shifts that grow a run of one cell to this length, each at most doubling it. Large rectangles then cost
     * little.
     */
    private static IntStream doublings(int length) {
        return IntStream.iterate(1, grown -> grown < length, grown -> 2 * grown)
                .map(grown -> Math.min(grown, length - grown));
    }

    private static void keepShifted(long[] places, int offset, long[] anchors) {
        int words = offset / Long.SIZE;
        for (int word = 0; word + words + 1 < places.length; word++) {
            anchors[word] &= (places[word + words] >>> offset) | (places[word + words + 1] << 1 << ~offset);
        }
    }

    private static void addShifted(long[] anchors, int offset, long[] places) {
        int words = offset / Long.SIZE;
        for (int word = 0; word + words + 1 < places.length; word++) {
            places[word + words] |= anchors[word] << offset;
            places[word + words + 1] |= anchors[word] >>> 1 >>> ~offset;
        }
    }

    /** For each cell of a shape the one that joins it to the rest, by Prim's method, so that few offsets occur. */
    private static int[] spanningTree(Shape shape) {
        int[] partners = new int[shape.size()];
        int[] gaps = new int[shape.size()];
        Arrays.fill(gaps, Integer.MAX_VALUE);
        for (int added = 0; added >= 0; ) {
            gaps[added] = 0;
            int nearest = -1;
            for (int part = 0; part < gaps.length; part++) {
                int gap = Math.abs(shape.row(part) - shape.row(added))
                        + Math.abs(shape.column(part) - shape.column(added));
                if (gap < gaps[part]) {
                    gaps[part] = gap;
                    partners[part] = added;
                }
                nearest = gaps[part] > 0 && (nearest < 0 || gaps[part] < gaps[nearest]) ? part : nearest;
            }
            added = nearest;
        }
        return partners;
    }

    private static ConnectedComponents gather(
            Region region, int[] cells, Map<Integer, long[]> joined, BitSet piecesThatFit, Budget budget) {
        DisjointSets sets = new DisjointSets(region.size());
        boolean[] covered = new boolean[region.size()];
        joined.forEach((offset, places) -> {
            for (int cell : cells) {
                if (((places[region.place(cell) / Long.SIZE] >>> region.place(cell)) & 1) != 0) {
                    covered[cell] = true;
                    sets.join(cell, region.shifted(cell, offset));
                }
            }
            budget.spend(cells.length / 2);
        });
        int[] componentOfCell = new int[region.size()];
        int[] sizes = new int[sets.label(componentOfCell)];
        Arrays.stream(cells).filter(cell -> covered[cell]).forEach(cell -> sizes[componentOfCell[cell]]++);
        int[][] components = new int[sizes.length][];
        for (int index = cells.length - 1; index >= 0; index--) {
            int component = componentOfCell[cells[index]];
            if (sizes[component] > 0) {
                components[component] =
                        components[component] == null ? new int[sizes[component]] : components[component];
                components[component][--sizes[component]] = cells[index];
            }
        }
        budget.spend(2L * cells.length);
        return new ConnectedComponents(
                Arrays.stream(components).filter(Objects::nonNull).toList(),
                Arrays.stream(cells).filter(cell -> !covered[cell]).toArray(),
                piecesThatFit);
    }

    /** The coverable cells of all the components, in reading order. */
    public int[] allCoverable() {
        return coverable.size() == 1
                ? coverable.get(0)
                : coverable.stream().flatMapToInt(Arrays::stream).sorted().toArray();
    }
}
