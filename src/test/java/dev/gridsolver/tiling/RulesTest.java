package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.query.Coverage;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every question, over random mixes of all the rules, against all the tilings of the reference with those that break a rule struck out. */
class RulesTest {
    private static final TilingSolver SOLVER = TilingSolver.USUAL;

    @ParameterizedTest
    @EnumSource(Touching.class)
    void everyQuestionAgreesWithBruteForce(Touching touching) {
        Random random = new Random(touching.ordinal());
        int withSeveral = 0;
        for (int trial = 0; trial < 350; trial++) {
            List<String> rows = board(random);
            List<Kind> kinds = trial % 4 == 0 ? Puzzles.rectangles(random, 3) : Puzzles.smallKinds(random);
            Board board = new Board(rows);
            List<Piece> pieces = kinds.stream()
                    .map(kind -> kind.piece()
                            .priced(random.nextInt(9), random.nextInt(9))
                            .within(zones(random, board)))
                    .toList();
            Puzzle empty = new Puzzle(board, pieces, List.of(), touching);
            Puzzle puzzle = new Puzzle(board, pieces, placed(random, lawful(empty, rows, kinds)), touching);
            List<Map<Set<Cell>, String>> all = lawful(puzzle, rows, kinds);
            List<String> waived = board.optionalCells() > 0
                    ? rows
                    : rows.stream().map(row -> row.replace('.', '?')).toList();

            try {
                assertCounts(
                        puzzle, all, pieces.get(random.nextInt(pieces.size())).name());
                assertSearches(puzzle, all, random.nextBoolean() ? null : random.nextLong(100));
                assertOptimum(puzzle, Goal.LEAST_COST, all);
                assertOptimum(puzzle, Goal.MOST_VALUE, lawful(puzzle, waived, kinds));
            } catch (AssertionError | RuntimeException wrong) {
                throw new AssertionError("trial " + trial + ": " + rows + " " + kinds, wrong);
            }
            withSeveral += all.size() > 1 ? 1 : 0;
        }
        assertThat(withSeveral).isGreaterThan(60);
    }

    /** Layers large enough for tables of moves, many parts, two threads, keys of two longs, and numbers that need several primes. */
    @ParameterizedTest
    @CsvSource({
        "9,9,ANY,I4=1 I3=2 domino=1",
        "7,10,CORNERS,I5=1 I3=1 domino=1",
        "8,8,NONE,I3=2 domino=2",
        "14,12,ANY,domino"
    })
    void aCellIsCoveredInAsManyTilingsAsThereAreWhenItMustBe(int height, int width, Touching touching, String names) {
        List<String> rows = Collections.nCopies(height, "?".repeat(width));
        Coverage coverage = SOLVER.coverage(
                new Puzzle(new Board(rows), Puzzles.pieces(names), List.of(), touching), null, Puzzles.onThreads(2));

        for (int place : new int[] {0, height * width / 2 + 1, height * width - 2}) {
            List<String> hit = new ArrayList<>(rows);
            hit.set(place / width, "?".repeat(place % width) + "." + "?".repeat(width - 1 - place % width));
            assertThat(coverage.covered().get(place))
                    .isPositive()
                    .isEqualTo(SOLVER.count(
                            new Puzzle(new Board(hit), Puzzles.pieces(names), List.of(), touching), ample()));
        }
    }

    @ParameterizedTest
    @CsvSource({"ANY,I5=1 I3=2", "NONE,I4=1 I3=2 domino=3"})
    void aSeedSpreadsAFleetOverTheWholeSea(Touching touching, String names) {
        Puzzle sea = new Puzzle(
                new Board(Collections.nCopies(12, "?".repeat(12))), Puzzles.pieces(names), List.of(), touching);

        Map<Integer, Long> byQuarter = LongStream.range(0, 60)
                .mapToObj(seed -> SOLVER.find(sea, seed, 1, ample()).tiling())
                .flatMap(fleet -> fleet.placements().stream())
                .flatMap(ship -> Arrays.stream(ship.cells()))
                .collect(Collectors.groupingBy(cell -> cell[0] / 6 * 2 + cell[1] / 6, Collectors.counting()));

        assertThat(byQuarter).hasSize(4);
        assertThat(Collections.max(byQuarter.values())).isLessThan(Collections.min(byQuarter.values()) * 3 / 2);
    }

    private static void assertCounts(Puzzle puzzle, List<Map<Set<Cell>, String>> all, String piece) {
        assertThat(SOLVER.count(puzzle, ample())).isEqualTo(all.size());
        assertThat(SOLVER.list(puzzle, BigInteger.ZERO, 40, ample()).tilings())
                .map(Puzzles::plain)
                .doesNotHaveDuplicates()
                .hasSize(Math.min(40, all.size()))
                .allMatch(all::contains);
        assertThat(SOLVER.sample(puzzle, 1, 2, ample()).tilings())
                .map(Puzzles::plain)
                .hasSize(all.isEmpty() ? 0 : 2)
                .allMatch(all::contains);
        int width = puzzle.board().width();
        for (String asked : Arrays.asList(null, piece)) {
            int[] covered = new int[puzzle.board().height() * width];
            all.forEach(tiling -> tiling.forEach((cells, name) -> cells.forEach(cell ->
                    covered[cell.row() * width + cell.column()] += asked == null || asked.equals(name) ? 1 : 0)));
            assertThat(SOLVER.coverage(puzzle, asked, ample()))
                    .isEqualTo(new Coverage(
                            BigInteger.valueOf(all.size()),
                            Arrays.stream(covered).mapToObj(BigInteger::valueOf).toList()));
        }
    }

    private static void assertSearches(Puzzle puzzle, List<Map<Set<Cell>, String>> all, Long seed) {
        assertThat(SOLVER.find(puzzle, seed, 6, ample()).tilings())
                .map(Puzzles::plain)
                .doesNotHaveDuplicates()
                .hasSize(Math.min(6, all.size()))
                .allMatch(all::contains);
        TilingSolver.Forced forced = SOLVER.forced(puzzle, ample());
        assertThat(forced.isUnique()).isEqualTo(all.size() == 1);
        assertThat(forced.placements().tilings())
                .map(Puzzles::plain)
                .isEqualTo(all.stream()
                        .limit(1)
                        .map(first -> {
                            Map<Set<Cell>, String> common = new HashMap<>(first);
                            all.forEach(tiling -> common.entrySet().retainAll(tiling.entrySet()));
                            return common;
                        })
                        .toList());
    }

    private static void assertOptimum(Puzzle puzzle, Goal goal, List<Map<Set<Cell>, String>> all) {
        Map<String, Integer> prices = puzzle.pieces().stream().collect(Collectors.toMap(Piece::name, goal::priceOf));
        IntSummaryStatistics totals = all.stream()
                .mapToInt(
                        tiling -> tiling.values().stream().mapToInt(prices::get).sum())
                .summaryStatistics();
        Answer<Tiling> best = SOLVER.optimize(puzzle, goal, ample());

        assertThat(best.tilings())
                .map(Puzzles::plain)
                .hasSize(Math.min(1, all.size()))
                .allMatch(all::contains);
        assertThat(best.total())
                .isEqualTo(all.isEmpty() ? 0 : goal == Goal.MOST_VALUE ? totals.getMax() : totals.getMin())
                .isEqualTo(best.bound());
    }

    private static List<Map<Set<Cell>, String>> lawful(Puzzle puzzle, List<String> rows, List<Kind> kinds) {
        Map<Set<Cell>, String> placed = Puzzles.plain(new Tiling(puzzle.placed()));
        return ReferenceTiler.tilings(rows, kinds).stream()
                .filter(tiling -> tiling.entrySet().containsAll(placed.entrySet()))
                .filter(tiling -> tiling.keySet().stream()
                        .allMatch(one -> tiling.keySet().stream()
                                .allMatch(other -> one.equals(other) || mayLie(one, other, puzzle.touching()))))
                .filter(tiling -> puzzle.pieces().stream()
                        .allMatch(piece -> tiling.entrySet().stream()
                                .allMatch(laid -> !laid.getValue().equals(piece.name())
                                        || piece.zones().stream().allMatch(zone -> keepsTo(zone, laid.getKey())))))
                .toList();
    }

    private static boolean mayLie(Set<Cell> one, Set<Cell> other, Touching touching) {
        double nearest = one.stream()
                .flatMap(here -> other.stream()
                        .map(there -> Math.hypot(here.row() - there.row(), here.column() - there.column())))
                .min(Double::compare)
                .orElseThrow();
        return touching == Touching.ANY || nearest > (touching == Touching.CORNERS ? 1.2 : 1.5);
    }

    private static boolean keepsTo(Piece.Zone zone, Set<Cell> cells) {
        long inside = Arrays.stream(zone.cells())
                .filter(cell -> cells.contains(new Cell(cell[0], cell[1])))
                .count();
        return inside >= zone.min() && inside <= zone.max();
    }

    private static List<String> board(Random random) {
        String marks = List.of("?", "???????.#", "??.#", "??..", "......#").get(random.nextInt(5));
        int height = 1 + random.nextInt(4);
        int width = 1 + random.nextInt(12 / height);
        return Stream.generate(() -> random.ints(width, 0, marks.length())
                        .mapToObj(at -> marks.substring(at, at + 1))
                        .collect(Collectors.joining()))
                .limit(height)
                .toList();
    }

    private static List<Piece.Zone> zones(Random random, Board board) {
        return Stream.generate(() -> new Piece.Zone(
                        IntStream.range(0, board.height() * board.width())
                                .filter(place -> random.nextBoolean())
                                .mapToObj(place -> new int[] {place / board.width(), place % board.width()})
                                .toArray(int[][]::new),
                        random.nextInt(2),
                        1 + random.nextInt(4)))
                .limit(Math.max(0, random.nextInt(-5, 3)))
                .toList();
    }

    /** Sometimes a piece of one of the tilings. */
    private static List<Placement> placed(Random random, List<Map<Set<Cell>, String>> tilings) {
        return tilings.stream()
                .flatMap(tiling -> tiling.entrySet().stream())
                .limit(random.nextInt(3) / 2)
                .map(laid -> new Placement(
                        laid.getValue(),
                        laid.getKey().stream()
                                .map(cell -> new int[] {cell.row(), cell.column()})
                                .sorted(Arrays::compare)
                                .toArray(int[][]::new)))
                .toList();
    }
}
