package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.DisjointSets;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The sets of cells that no placement joins, each in reading order.
 *
 * @param coverable the rooms whose cells some placement covers
 * @param uncoverable the other cells
 * @param piecesThatFit a bit for each piece that has a placement
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Rooms(List<int[]> coverable, int[] uncoverable, BitSet piecesThatFit) {
    private static final long BYTES_PER_CELL = 24;

    /** Placements are found 64 at a time, on a bit for each place of the region. */
    public static Rooms of(Puzzle puzzle, Budget budget) {
        Region region = puzzle.region();
        budget.reserve(region.size() * BYTES_PER_CELL);
        int[] cells = region.cells();
        long[] free = new long[region.places() / Long.SIZE + 2];
        for (int cell : cells) {
            free[region.place(cell) / Long.SIZE] |= 1L << region.place(cell);
        }
        // By an offset, the places that some placement covers together with the place that far on.
        Map<Integer, long[]> joined = new HashMap<>();
        BitSet piecesThatFit = new BitSet();
        for (Orientation orientation : puzzle.orientations()) {
            long[] anchors = anchors(orientation, free);
            puzzle.struckAnchors(orientation)
                    .map(region::place)
                    .forEach(place -> anchors[place / Long.SIZE] &= ~(1L << place));
            budget.spend((long) orientation.size() * (free.length / 4 + orientation.size()));
            if (Arrays.stream(anchors).anyMatch(word -> word != 0)) {
                piecesThatFit.set(orientation.piece());
                int[] offsets = orientation.offsets();
                int[] partners = spanningTree(orientation.shape());
                for (int part = 0; part < offsets.length; part++) {
                    long[] places = joined.computeIfAbsent(
                            offsets[partners[part]] - offsets[part], step -> new long[free.length]);
                    addShifted(anchors, offsets[part], places);
                }
            }
        }
        return gather(region, cells, joined, piecesThatFit, budget);
    }

    private static long[] anchors(Orientation orientation, long[] free) {
        long[] anchors = free.clone();
        for (int offset : orientation.offsets()) {
            int words = offset / Long.SIZE;
            for (int word = 0; word + words + 1 < free.length; word++) {
                anchors[word] &= (free[word + words] >>> offset) | (free[word + words + 1] << 1 << ~offset);
            }
        }
        return anchors;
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

    private static Rooms gather(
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
        int[] roomOfCell = new int[region.size()];
        int[] sizes = new int[sets.label(roomOfCell)];
        Arrays.stream(cells).filter(cell -> covered[cell]).forEach(cell -> sizes[roomOfCell[cell]]++);
        int[][] rooms = new int[sizes.length][];
        for (int index = cells.length - 1; index >= 0; index--) {
            int room = roomOfCell[cells[index]];
            if (sizes[room] > 0) {
                rooms[room] = rooms[room] == null ? new int[sizes[room]] : rooms[room];
                rooms[room][--sizes[room]] = cells[index];
            }
        }
        budget.spend(2L * cells.length);
        return new Rooms(
                Arrays.stream(rooms).filter(Objects::nonNull).toList(),
                Arrays.stream(cells).filter(cell -> !covered[cell]).toArray(),
                piecesThatFit);
    }

    /** The coverable cells of all the rooms, in reading order. */
    public int[] allCoverable() {
        return coverable.size() == 1
                ? coverable.get(0)
                : coverable.stream().flatMapToInt(Arrays::stream).sorted().toArray();
    }

    /** The puzzle's pieces, with no more copies than are required of those that fit nowhere. */
    public List<Piece> withoutMisfits(List<Piece> pieces) {
        return IntStream.range(0, pieces.size())
                .mapToObj(index -> {
                    Piece piece = pieces.get(index);
                    return piecesThatFit.get(index) ? piece : piece.used(piece.min(), piece.min());
                })
                .toList();
    }
}
