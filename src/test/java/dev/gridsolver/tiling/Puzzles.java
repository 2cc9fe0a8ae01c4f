package dev.gridsolver.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.support.Budgets;
import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import dev.gridsolver.tiling.model.Translation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boards and pieces for tests and benchmarks. */
public final class Puzzles {

    private static final List<String> SMALL_SHAPES = List.of(
            "#", "##", "###", "##/#.", "##/##", "###/#..", ".##/##.", "###/.#.", "#.#/###", "#./.#", "##./..#", "#/#",
            "#.#");

    private Puzzles() {}

    public static Budget ample() {
        return Budget.of(600_000, 256 << 20);
    }

    public static Budget onThreads(int threads) {
        return Budget.of(600_000, 256 << 20, threads);
    }

    /** A budget whose time runs out after so much work, on any machine. */
    public static Budget forWork(long units) {
        return Budgets.forWork(units, 256 << 20);
    }

    public static Puzzle puzzle(List<String> rows, List<Piece> pieces) {
        return new Puzzle(new Board(rows), pieces);
    }

    /** The model of the puzzle as it is, with no presolve. */
    static Model model(List<String> rows, List<Piece> pieces, Budget budget) {
        return new Translation(puzzle(rows, pieces), Goal.ANY_TILING).ofCells(budget);
    }

    public static SweepPlan plan(List<String> rows, List<Piece> pieces) {
        return SweepPlan.of(model(rows, pieces, ample()), ample());
    }

    /** The pieces on a model whose items are the board's cells. */
    static Tiling tiling(Arrangement laid) {
        Region region = laid.model().region();
        return new Tiling(laid.anchors()
                .mapToObj(anchor -> new Placement(
                        laid.model().pieces().get(laid.lyingAt(anchor).piece()).name(),
                        Arrays.stream(laid.lyingAt(anchor).offsets())
                                .map(offset -> region.shifted(anchor, offset))
                                .mapToObj(cell -> new int[] {region.row(cell), region.column(cell)})
                                .toArray(int[][]::new)))
                .toList());
    }

    /** The pieces, each with the same value and cost. */
    static List<Piece> priced(List<Piece> pieces, List<Integer> prices) {
        return IntStream.range(0, pieces.size())
                .mapToObj(index -> pieces.get(index).priced(prices.get(index), prices.get(index)))
                .toList();
    }

    /** The image of a rectangular picture. */
    static List<String> image(Symmetry symmetry, List<String> picture) {
        int lastRow = picture.size() - 1;
        int lastColumn = picture.get(0).length() - 1;
        int cornerRow = symmetry.row(lastRow, lastColumn);
        int cornerColumn = symmetry.column(lastRow, lastColumn);
        char[][] image = new char[Math.abs(cornerRow) + 1][Math.abs(cornerColumn) + 1];
        for (int row = 0; row <= lastRow; row++) {
            for (int column = 0; column <= lastColumn; column++) {
                image[symmetry.row(row, column) - Math.min(0, cornerRow)][
                                symmetry.column(row, column) - Math.min(0, cornerColumn)] =
                        picture.get(row).charAt(column);
            }
        }
        return Arrays.stream(image).map(String::new).toList();
    }

    /** The count by the sweep alone. */
    public static BigInteger plainCount(SweepOrder order) {
        return FrontierSweep.count(order, FrontierSweep.Method.PLAIN, ample());
    }

    /** A tight board with a tiling: the cells under pieces thrown on a square, wherever they landed on free ones. */
    public static List<String> planted(Random random, int side, List<Piece> pieces) {
        List<Shape> shapes =
                pieces.stream().flatMap(piece -> piece.orientations().stream()).toList();
        Set<Cell> covered = new HashSet<>();
        for (int tries = 20 * side * side; tries > 0; tries--) {
            Shape shape = shapes.get(random.nextInt(shapes.size()));
            int top = random.nextInt(side);
            int left = random.nextInt(side);
            List<Cell> cells = IntStream.range(0, shape.size())
                    .mapToObj(part -> new Cell(top + shape.row(part), left + shape.column(part)))
                    .toList();
            if (cells.stream().allMatch(cell -> cell.row() < side && cell.column() < side && !covered.contains(cell))) {
                covered.addAll(cells);
            }
        }
        return drawn(side, side, (row, column) -> covered.contains(new Cell(row, column)));
    }

    /** The cells covered, after checking that each piece is what it says, lies on free cells and keeps to its limits. */
    static int checkedCells(List<String> rows, List<Piece> pieces, Tiling tiling) {
        Set<Cell> free = ReferenceTiler.cells(rows, '.');
        int open = free.size();
        Map<String, Set<Set<Cell>>> shapes = pieces.stream()
                .collect(Collectors.toMap(
                        Piece::name,
                        piece -> piece.orientations().stream()
                                .map(shape -> ReferenceTiler.atOrigin(ReferenceTiler.cells(shape.picture(), '#')))
                                .collect(Collectors.toSet())));
        Map<Set<Cell>, String> laid = plain(tiling);
        laid.forEach((cells, name) -> {
            assertThat(shapes.get(name).contains(ReferenceTiler.atOrigin(cells))
                            && cells.stream().allMatch(free::remove))
                    .as("%s on %s", name, cells)
                    .isTrue();
        });
        pieces.forEach(piece ->
                assertThat(Collections.frequency(laid.values(), piece.name())).isBetween(piece.min(), piece.max()));
        return open - free.size();
    }

    public static List<String> open(int height, int width) {
        return Collections.nCopies(height, ".".repeat(width));
    }

    public static List<String> drawn(int height, int width, BiPredicate<Integer, Integer> isOpen) {
        return IntStream.range(0, height)
                .mapToObj(row -> IntStream.range(0, width)
                        .mapToObj(column -> isOpen.test(row, column) ? "." : "#")
                        .collect(Collectors.joining()))
                .toList();
    }

    public static List<String> withHoles(Random random, int height, int width, int holes) {
        Set<Integer> blocked =
                random.ints(0, height * width).distinct().limit(holes).boxed().collect(Collectors.toSet());
        return drawn(height, width, (row, column) -> !blocked.contains(row * width + column));
    }

    /** Catalogue names parted by spaces; "=3" after one means exactly three times, and "+" at least once. */
    public static List<Piece> pieces(String names) {
        return Arrays.stream(names.split(" "))
                .flatMap(entry -> {
                    String[] parts = entry.split("[=+]");
                    int min = parts.length > 1 ? Integer.parseInt(parts[1]) : entry.endsWith("+") ? 1 : 0;
                    int max = parts.length > 1 ? min : Piece.UNLIMITED;
                    return Catalogue.expand(parts[0]).stream()
                            .map(name -> Piece.of(name, Catalogue.shape(name), true, true)
                                    .used(min, max));
                })
                .toList();
    }

    static List<Piece> pieces(List<Kind> kinds) {
        return kinds.stream().map(Kind::piece).toList();
    }

    /** Up to 20 cells, often in several rooms, and half the time with a symmetry. */
    static List<String> smallBoard(Random random) {
        int height = 1 + random.nextInt(4);
        int width = random.nextBoolean() ? height : 1 + random.nextInt(5);
        List<String> plain = withHoles(random, height, width, random.nextInt(Math.min(4, height * width + 1)));
        int symmetry = random.nextInt(8);
        return drawn(
                height,
                width,
                (row, column) -> plain.get(row).charAt(column) == '.'
                        && switch (symmetry) {
                            case 0 -> plain.get(row).charAt(width - 1 - column) == '.';
                            case 1 -> plain.get(height - 1 - row).charAt(width - 1 - column) == '.';
                            case 2 -> height != width || plain.get(column).charAt(row) == '.';
                            case 3 -> column != width / 2 || width % 2 == 0;
                            default -> true;
                        });
    }

    /** One to six kinds with every sort of limit, some in several parts or of one shape; a third of the time each is used at most once. */
    static List<Kind> smallKinds(Random random) {
        List<String> shapes = new ArrayList<>(SMALL_SHAPES);
        Collections.shuffle(shapes, random);
        boolean onceEach = random.nextInt(3) == 0;
        boolean free = random.nextBoolean();
        List<Kind> kinds = new ArrayList<>();
        for (String shape : shapes.subList(0, onceEach ? 4 + random.nextInt(3) : 1 + random.nextInt(3))) {
            int min = random.nextInt(4) == 0 ? 1 + (onceEach ? 0 : random.nextInt(2)) : 0;
            boolean capped = shape.length() == 1 || random.nextInt(3) == 0;
            int max = onceEach ? 1 : capped ? min + random.nextInt(4) : Piece.UNLIMITED;
            kinds.add(new Kind(
                    shape,
                    List.of(shape.split("/")),
                    free || random.nextBoolean(),
                    free || random.nextBoolean(),
                    min,
                    max));
        }
        return kinds;
    }

    /** The parts of a square, each to be used once. A cell belongs to the nearest of some random points. */
    public static List<Piece> jigsaw(Random random, int side, int parts) {
        int[] points = random.ints(0, side * side).distinct().limit(parts).toArray();
        int[] partOf = IntStream.range(0, side * side)
                .map(cell -> Arrays.stream(points)
                        .boxed()
                        .min(Comparator.comparingDouble(
                                point -> Math.hypot(point / side - cell / side, point % side - cell % side)))
                        .orElseThrow())
                .toArray();
        return Arrays.stream(points)
                .mapToObj(point -> Piece.of(
                                "part" + point,
                                Shape.of(drawn(side, side, (row, column) -> partOf[row * side + column] != point)),
                                true,
                                true)
                        .used(1, 1))
                .toList();
    }

    /** One to three rectangles with sides up to {@code longest}, some with limits. */
    static List<Kind> rectangles(Random random, int longest) {
        return Stream.generate(() -> List.of(1 + random.nextInt(longest), 2 + random.nextInt(longest - 1)))
                .distinct()
                .limit(1 + random.nextInt(3))
                .map(sides -> new Kind(
                        sides.toString(),
                        Collections.nCopies(sides.get(0), "#".repeat(sides.get(1))),
                        random.nextBoolean(),
                        false,
                        random.nextInt(6) / 5,
                        random.nextInt(3) == 0 ? 1 + random.nextInt(3) : Piece.UNLIMITED))
                .toList();
    }

    /** The sum of the goal's prices over a tiling. */
    static long total(Tiling tiling, List<Piece> pieces, Goal goal) {
        Map<String, Integer> prices = pieces.stream().collect(Collectors.toMap(Piece::name, goal::priceOf));
        return tiling.placements().stream()
                .mapToLong(laid -> prices.get(laid.piece()))
                .sum();
    }

    /** A tiling in the reference's form. */
    static Map<Set<Cell>, String> plain(Tiling tiling) {
        return tiling.placements().stream()
                .collect(Collectors.toMap(
                        laid -> Arrays.stream(laid.cells())
                                .map(cell -> new Cell(cell[0], cell[1]))
                                .collect(Collectors.toSet()),
                        Placement::piece));
    }
}
