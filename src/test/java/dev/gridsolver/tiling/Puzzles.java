package dev.gridsolver.tiling;

import dev.gridsolver.search.Budget;
import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Boards and pieces for tests and benchmarks. */
public final class Puzzles {

    private static final List<String> SMALL_SHAPES =
            List.of("#", "##", "###", "##/#.", "##/##", "###/#..", ".##/##.", "###/.#.", "#.#/###");

    private Puzzles() {}

    public static Budget ample() {
        return Budget.of(600_000, 256 << 20);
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

    /** Catalogue names parted by spaces; "=1" after one means exactly once. */
    public static List<Piece> pieces(String names) {
        return Arrays.stream(names.split(" "))
                .flatMap(entry -> Catalogue.expand(entry.replace("=1", "")).stream()
                        .map(name -> {
                            Piece piece = Piece.of(name, Catalogue.shape(name), true, true);
                            return entry.endsWith("=1") ? piece.used(1, 1) : piece;
                        }))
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

    /** One to six kinds with every sort of limit; a third of the time each is used at most once. */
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

    /** A tiling in the reference's form. */
    static Map<Set<Cell>, String> plain(Tiling tiling) {
        return IntStream.range(0, tiling.size())
                .mapToObj(tiling::laid)
                .collect(Collectors.toMap(
                        laid -> Arrays.stream(laid.cells())
                                .map(cell -> new Cell(cell[0], cell[1]))
                                .collect(Collectors.toSet()),
                        Tiling.Laid::piece));
    }
}
