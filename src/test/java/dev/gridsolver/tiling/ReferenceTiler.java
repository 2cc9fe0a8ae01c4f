package dev.gridsolver.tiling;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Unmemoised backtracking on the first uncovered cell. It shares no code with the product. */
public final class ReferenceTiler {

    /** A cell of a board or a shape. */
    public record Cell(int row, int column) {}

    /** A kind of piece, as a caller describes it. */
    public record Kind(String name, List<String> picture, boolean rotate, boolean reflect, int min, int max) {

        public Set<Set<Cell>> orientations() {
            Set<Set<Cell>> all = new HashSet<>();
            for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
                if ((rotate || symmetry % 4 == 0) && (reflect || symmetry < 4)) {
                    all.add(atOrigin(image(cells(picture, '#'), symmetry)));
                }
            }
            return all;
        }

        Piece piece() {
            return Piece.of(name, Shape.of(picture), rotate, reflect).used(min, max);
        }
    }

    private static final int SYMMETRIES = 8;
    private static final long NONE = Long.MIN_VALUE / 2;
    private static final Comparator<Cell> READING_ORDER =
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

    private final List<Kind> kinds;
    private final List<Set<Set<Cell>>> orientations;
    private final Set<Cell> optional;
    private final int[] uses;
    private final TreeSet<Cell> uncovered = new TreeSet<>(READING_ORDER);
    private final Map<Set<Cell>, String> laid = new HashMap<>();
    private final Set<Map<Set<Cell>, String>> found = new HashSet<>();

    private ReferenceTiler(List<String> board, List<Kind> kinds) {
        this.kinds = kinds;
        orientations = kinds.stream().map(Kind::orientations).toList();
        uses = new int[kinds.size()];
        optional = cells(board, '?');
        uncovered.addAll(cells(board, '.'));
        uncovered.addAll(optional);
    }

    /** Every tiling, as the name of the piece on each set of cells. */
    public static Set<Map<Set<Cell>, String>> tilings(List<String> board, List<Kind> kinds) {
        ReferenceTiler tiler = new ReferenceTiler(board, kinds);
        tiler.search();
        return tiler.found;
    }

    /** The cells of every way to lay a piece that may be used. */
    static List<Set<Cell>> placements(List<String> board, List<Kind> kinds) {
        Set<Cell> open = cells(board, '.');
        return kinds.stream()
                .filter(kind -> kind.max() > 0)
                .flatMap(kind -> kind.orientations().stream())
                .flatMap(shape -> open.stream().map(cell -> moved(shape, new Cell(0, 0), cell)))
                .filter(open::containsAll)
                .toList();
    }

    /** The most cells that a packing covers, or a negative number if none meets the minimums. */
    static int mostCovered(List<String> board, List<Kind> kinds) {
        List<Long> sizes = kinds.stream()
                .map(kind -> (long) cells(kind.picture(), '#').size())
                .toList();
        return (int) bestTotal(board, kinds, sizes, true).orElse(-1);
    }

    /** The greatest total of a packing, or of a tiling if there may be no gaps; if there is one. */
    static OptionalLong bestTotal(List<String> board, List<Kind> kinds, List<Long> worths, boolean gaps) {
        long best = new ReferenceTiler(board, kinds).bestTotal(worths, gaps, Set.of(), new HashMap<>());
        return best < NONE / 2 ? OptionalLong.empty() : OptionalLong.of(best);
    }

    /** What is left to do depends on the cells covered ahead of the first uncovered one, and on the uses that a limit counts. */
    private long bestTotal(List<Long> worths, boolean gaps, Set<Cell> coveredAhead, Map<List<Object>, Long> known) {
        if (uncovered.isEmpty()) {
            return minimumsAreMet() ? 0 : NONE;
        }
        Cell first = uncovered.first();
        Set<Cell> ahead = coveredAhead.stream()
                .filter(cell -> READING_ORDER.compare(cell, first) > 0)
                .collect(Collectors.toSet());
        List<Object> state = List.of(
                first,
                ahead.stream().sorted(READING_ORDER).toList().toString(),
                IntStream.range(0, uses.length)
                        .mapToObj(kind -> kinds.get(kind).max() == Piece.UNLIMITED
                                ? Math.min(uses[kind], kinds.get(kind).min())
                                : uses[kind])
                        .toList());
        if (known.containsKey(state)) {
            return known.get(state);
        }
        uncovered.remove(first);
        long most = gaps ? bestTotal(worths, true, ahead, known) : NONE;
        uncovered.add(first);
        for (int kind = 0; kind < uses.length; kind++) {
            for (Set<Cell> shape : orientations.get(kind)) {
                Set<Cell> cells = moved(shape, new Cell(0, 0), first);
                if (uses[kind] < kinds.get(kind).max() && uncovered.containsAll(cells)) {
                    uncovered.removeAll(cells);
                    uses[kind]++;
                    Set<Cell> covered =
                            Stream.concat(ahead.stream(), cells.stream()).collect(Collectors.toSet());
                    most = Math.max(most, worths.get(kind) + bestTotal(worths, gaps, covered, known));
                    uses[kind]--;
                    uncovered.addAll(cells);
                }
            }
        }
        known.put(state, most);
        return most;
    }

    private boolean minimumsAreMet() {
        return IntStream.range(0, uses.length)
                .allMatch(kind -> uses[kind] >= kinds.get(kind).min());
    }

    /** The number of classes of tilings, found by striking out each tiling's images. */
    static int classes(List<String> board, List<Kind> kinds) {
        Set<Cell> open = cells(board, '.');
        Set<Map<Set<Cell>, String>> left = tilings(board, kinds);
        if (open.isEmpty()) {
            return left.size();
        }
        int[] symmetries = IntStream.range(0, SYMMETRIES)
                .filter(symmetry -> atOrigin(image(open, symmetry)).equals(atOrigin(open)))
                .filter(symmetry -> kinds.stream()
                        .filter(kind -> !placements(board, List.of(kind)).isEmpty())
                        .map(Kind::orientations)
                        .allMatch(shapes ->
                                shapes.stream().allMatch(shape -> shapes.contains(atOrigin(image(shape, symmetry))))))
                .toArray();
        int classes = 0;
        for (; !left.isEmpty(); classes++) {
            Map<Set<Cell>, String> tiling = left.iterator().next();
            for (int symmetry : symmetries) {
                Cell from = Collections.min(image(open, symmetry), READING_ORDER);
                Cell to = Collections.min(open, READING_ORDER);
                Map<Set<Cell>, String> image = new HashMap<>();
                tiling.forEach((cells, name) -> image.put(moved(image(cells, symmetry), from, to), name));
                left.remove(image);
            }
        }
        return classes;
    }

    private void search() {
        if (uncovered.isEmpty()) {
            if (minimumsAreMet()) {
                found.add(Map.copyOf(laid));
            }
            return;
        }
        if (optional.contains(uncovered.first())) {
            Cell empty = uncovered.pollFirst();
            search();
            uncovered.add(empty);
        }
        for (int kind = 0; kind < uses.length; kind++) {
            for (Set<Cell> shape : orientations.get(kind)) {
                Set<Cell> cells = moved(shape, new Cell(0, 0), uncovered.first());
                if (uses[kind] < kinds.get(kind).max() && uncovered.containsAll(cells)) {
                    uncovered.removeAll(cells);
                    laid.put(cells, kinds.get(kind).name());
                    uses[kind]++;
                    search();
                    uses[kind]--;
                    laid.remove(cells);
                    uncovered.addAll(cells);
                }
            }
        }
    }

    public static Set<Cell> cells(List<String> rows, char mark) {
        Set<Cell> cells = new HashSet<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                if (rows.get(row).charAt(column) == mark) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return cells;
    }

    /** Symmetries 0 to 3 are that many quarter turns; 4 to 7 mirror left to right first. */
    static Set<Cell> image(Set<Cell> cells, int symmetry) {
        Set<Cell> image = new HashSet<>();
        for (Cell cell : cells) {
            Cell turned = symmetry < 4 ? cell : new Cell(cell.row(), -cell.column());
            for (int turn = 0; turn < symmetry % 4; turn++) {
                turned = new Cell(turned.column(), -turned.row());
            }
            image.add(turned);
        }
        return image;
    }

    /** Moved so that its first cell in reading order is (0, 0). */
    static Set<Cell> atOrigin(Set<Cell> cells) {
        return moved(cells, Collections.min(cells, READING_ORDER), new Cell(0, 0));
    }

    private static Set<Cell> moved(Set<Cell> cells, Cell from, Cell to) {
        return cells.stream()
                .map(cell -> new Cell(cell.row() - from.row() + to.row(), cell.column() - from.column() + to.column()))
                .collect(Collectors.toSet());
    }
}
