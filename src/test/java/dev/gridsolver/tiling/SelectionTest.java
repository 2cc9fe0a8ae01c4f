package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.count.block.BlockLayer;
import dev.gridsolver.tiling.count.rank.Ranks;
import dev.gridsolver.tiling.count.rank.Unranking;
import dev.gridsolver.tiling.count.sweep.BucketLayer;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SelectionTest {

    @Test
    void pagesConcatenateToExactlyTheTilingsOfTheReference() {
        Random random = new Random(1);
        int listed = 0;
        for (int trial = 0; trial < 1500; trial++) {
            List<String> rows = Puzzles.smallBoard(random);
            List<Kind> kinds = Puzzles.smallKinds(random);
            Set<Map<Set<Cell>, String>> expected = ReferenceTiler.tilings(rows, kinds);
            int pageSize = 1 + expected.size() / 3;
            List<Map<Set<Cell>, String>> pages = new ArrayList<>();
            for (int offset = 0; offset <= expected.size(); offset += pageSize) {
                Selection<Tiling> page = TilingSolver.USUAL.list(
                        Puzzles.puzzle(rows, pieces(kinds)), BigInteger.valueOf(offset), pageSize, ample());
                assertThat(page.count()).isEqualTo(expected.size());
                pages.addAll(plain(page));
            }
            assertThat(pages).hasSameSizeAs(expected);
            assertThat(expected.equals(new HashSet<>(pages)))
                    .as("%s %s", rows, kinds)
                    .isTrue();
            listed += pages.size();
        }
        assertThat(listed).isGreaterThan(5000);
    }

    @ParameterizedTest
    @CsvSource({"L3,12,15", "tetrominoes,6,10", "L4 domino=1,7,10", "L4+ T4 S4,6,10"})
    void theOrderDoesNotDependOnTheFormOfTheSweep(String names, int height, int width) {
        SweepOrder order = new SweepOrder(Puzzles.plan(open(height, width), pieces(names)));
        Set<Object> samples = new HashSet<>();
        for (FrontierSweep.Method method : List.of(
                FrontierSweep.Method.PLAIN,
                new FrontierSweep.Method(BlockLayer.inShardsOf(1000), 20),
                new FrontierSweep.Method(BucketLayer::new, 20))) {
            List<Arrangement> laid = Stream.generate(() -> new Arrangement(order.model(), ample()))
                    .limit(20)
                    .toList();
            new Unranking(order, count -> new Picks(Ranks.sample(count, 5, 20), laid), Puzzles.onThreads(3))
                    .run(method);
            List<Tiling> tilings = laid.stream().map(Puzzles::tiling).toList();

            assertThat(tilings)
                    .allMatch(tiling ->
                            Puzzles.checkedCells(open(height, width), pieces(names), tiling) == height * width);
            samples.add(tilings.stream().map(Puzzles::plain).toList());
        }
        assertThat(samples).hasSize(1);
    }

    /** Wikipedia, "Pentomino": 368 solutions, each in four images. */
    @Test
    void listsEachImageOfEveryOnceEachTilingOnAnyThreads() {
        Board board = new Board(open(4, 15));
        Selection<Tiling> all =
                TilingSolver.USUAL.list(new Puzzle(board, pieces("pentominoes=1")), BigInteger.ZERO, 2000, ample());

        assertThat(new HashSet<>(plain(all))).hasSize(4 * 368);
        assertThat(all.tilings())
                .allMatch(tiling -> Puzzles.checkedCells(open(4, 15), pieces("pentominoes=1"), tiling) == 60);
        assertThat(plain(TilingSolver.USUAL.list(
                        new Puzzle(board, pieces("pentominoes=1")), BigInteger.valueOf(700), 50, Puzzles.onThreads(5))))
                .isEqualTo(plain(all).subList(700, 750));
    }

    @Test
    void listsTheMostRoomsThatABoardCanHaveOnASmallHeap() {
        Selection<Tiling> only = TilingSolver.USUAL.list(
                Puzzles.puzzle(open(500, 500), pieces("monomino")), BigInteger.ZERO, 1, Budget.of(600_000, 48 << 20));

        assertThat(only.count()).isOne();
        assertThat(only.tilings().get(0).placements().size()).isEqualTo(250_000);
    }

    @Test
    void pagesOfSeveralRoomsHoldEveryTilingOnce() {
        // Nine rooms of three tilings each, and a corridor of one.
        Board rooms = new Board(drawn(5, 26, (row, column) -> row == 4 || (row < 3 && column % 3 < 2)));
        Selection<Tiling> all =
                TilingSolver.USUAL.list(new Puzzle(rooms, pieces("domino")), BigInteger.valueOf(19_000), 1000, ample());

        assertThat(all.count()).isEqualTo(19_683);
        assertThat(new HashSet<>(plain(all))).hasSize(683);
    }

    @Test
    void tenTimesTheRoomsCostAboutTenTimesTheWork() {
        long[] work = IntStream.of(10, 100)
                .mapToLong(rows -> {
                    Budget budget = ample();
                    Board rooms = new Board(drawn(3 * rows, 150, (row, column) -> row % 3 < 2 && column % 3 < 2));
                    assertThat(TilingSolver.USUAL
                                    .sample(new Puzzle(rooms, pieces("monomino domino")), 1, 1, budget)
                                    .count())
                            .isEqualTo(BigInteger.valueOf(7).pow(50 * rows));
                    return budget.work();
                })
                .toArray();

        assertThat(work[1]).isLessThan(12 * work[0]);
    }

    @Test
    void theOrderDoesNotDependOnTheMemory() {
        Board board = new Board(open(12, 30));
        Budget ample = ample();
        Selection<Tiling> roomy = TilingSolver.USUAL.sample(new Puzzle(board, Catalogue.L_TROMINO), 7, 5, ample);
        Selection<Tiling> cramped = TilingSolver.USUAL.sample(
                new Puzzle(board, Catalogue.L_TROMINO), 7, 5, Budget.of(600_000, ample.peakBytes() * 2 / 3));

        assertThat(plain(cramped)).hasSize(5).isEqualTo(plain(roomy));
    }

    @Test
    void listsTheLastTilingsOfACountPast64Bits() {
        List<String> rows = open(15, 15);
        BigInteger count = new BigInteger("458324092996867592192");
        Selection<Tiling> last = TilingSolver.USUAL.list(
                Puzzles.puzzle(rows, Catalogue.L_TROMINO), count.subtract(BigInteger.TWO), 5, ample());

        assertThat(last.count()).isEqualTo(count);
        assertThat(plain(last))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allSatisfy(tiling -> assertThat(tiling.keySet().stream().flatMap(Set::stream))
                        .containsExactlyInAnyOrderElementsOf(ReferenceTiler.cells(rows, '.')));
    }

    /** Of the 34 tilings of a 2x8 strip, 21 begin with an upright domino and 13 with two level ones. */
    @Test
    void samplesUniformlyWhereBranchesAreOfUnequalWeight() {
        int tilings = 34;
        int drawsEach = 200;
        Map<Object, Integer> draws = new HashMap<>();
        for (int seed = 0; seed < drawsEach; seed++) {
            plain(TilingSolver.USUAL.sample(Puzzles.puzzle(open(2, 8), pieces("domino")), seed, tilings, ample()))
                    .forEach(tiling -> draws.merge(tiling, 1, Integer::sum));
        }
        double chiSquared = draws.values().stream()
                .mapToDouble(seen -> Math.pow(seen - drawsEach, 2) / drawsEach)
                .sum();

        assertThat(draws).hasSize(tilings);
        assertThat(chiSquared)
                .as("the 99.9th percentile at 33 degrees of freedom")
                .isLessThan(63.9);
    }

    @Test
    void drawsRanksFromTheWholeOfARangePast64Bits() {
        BigInteger third = BigInteger.TWO.pow(100);
        Map<BigInteger, Long> byThird = Ranks.sample(third.multiply(BigInteger.valueOf(3)), 1, 3000).stream()
                .collect(Collectors.groupingBy(rank -> rank.divide(third), Collectors.counting()));

        assertThat(byThird.values())
                .hasSize(3)
                .allSatisfy(draws -> assertThat(draws).isBetween(900L, 1100L));
    }

    private static List<Map<Set<Cell>, String>> plain(Selection<Tiling> selection) {
        return selection.tilings().stream().map(Puzzles::plain).toList();
    }

    /** A pass keeps only the frontiers that can lead to the tilings in hand, which are other ones for each page. */
    @ParameterizedTest
    @EnumSource(Touching.class)
    void aTilingIsTheSameWhicheverOthersAreListedWithIt(Touching touching) {
        Puzzle sea = new Puzzle(
                new Board(Collections.nCopies(7, "?".repeat(8))), pieces("I4=1 I3=2 domino+"), List.of(), touching);
        BigInteger middle = TilingSolver.USUAL.count(sea, ample()).shiftRight(1);

        List<Map<Set<Cell>, String>> page = plain(TilingSolver.USUAL.list(sea, middle, 100, ample()));

        assertThat(page)
                .hasSize(100)
                .doesNotHaveDuplicates()
                .endsWith(plain(TilingSolver.USUAL.list(sea, middle.add(BigInteger.valueOf(99)), 1, ample()))
                        .get(0));
    }
}
