package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.exactcover.Backtracking;
import dev.gridsolver.tiling.optimize.exactcover.BeamSweep;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import dev.gridsolver.tiling.optimize.rectangles.SheetPacking;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The subsolver for a plain sheet, the coarser grid, and fillers. */
class RectanglesTest {
    private static final TilingSolver SHEET_ALONE =
            new TilingSolver(new Optimizer(List.of(SheetPacking.KIND), 1), List.of());

    @Test
    void theSheetsSubsolverAgreesWithTheReference() {
        Random random = new Random(1);
        int[] byVerdict = new int[2];
        for (int trial = 0; trial < 300; trial++) {
            List<String> rows = open(4 + random.nextInt(3), 4 + random.nextInt(2));
            boolean areRequired = trial % 2 == 0;
            List<Kind> kinds = IntStream.range(0, 3 + random.nextInt(3))
                    .mapToObj(kind -> {
                        int copies = 1 + random.nextInt(3) / 2;
                        return new Kind(
                                "part" + kind,
                                Shape.rectangle(1 + random.nextInt(3), 1 + random.nextInt(4))
                                        .picture(),
                                random.nextBoolean(),
                                false,
                                areRequired ? copies : 0,
                                copies);
                    })
                    .toList();
            List<Integer> values = random.ints(kinds.size(), 1, 30).boxed().toList();
            long best = ReferenceTiler.bestTotal(
                            rows, kinds, values.stream().map(Long::valueOf).toList(), true)
                    .orElse(0);

            Answer<Tiling> packed = SHEET_ALONE.optimize(
                    Puzzles.puzzle(rows, Puzzles.priced(Puzzles.pieces(kinds), values)), Goal.MOST_VALUE, ample());

            assertThat(packed.total())
                    .as("%s %s %s", rows, kinds, values)
                    .isEqualTo(best)
                    .isEqualTo(packed.bound());
            byVerdict[Long.signum(best)] += areRequired ? 1 : 0;
        }
        assertThat(Arrays.stream(byVerdict)).allMatch(trials -> trials > 25);
    }

    /** These searches are long enough to pause many times. The truth comes from the subsolvers that work cell by cell. */
    @Test
    void aSearchThatPausesLosesNothing() {
        Random random = new Random(2);
        TilingSolver byCells = new TilingSolver(
                new Optimizer(List.of(LinearRelaxation.KIND, Backtracking.KIND, BeamSweep.FORWARD), 2), List.of());
        Set<Boolean> verdicts = new HashSet<>();
        for (int trial = 0; trial < 60; trial++) {
            List<Piece> parts = new ArrayList<>();
            for (int area = 0; area < 86; area += parts.get(parts.size() - 1).size()) {
                parts.add(Piece.of(
                                "part" + parts.size(),
                                Shape.rectangle(1 + random.nextInt(6), 2 + random.nextInt(4)),
                                trial % 3 == 0,
                                false)
                        .used(1, 1));
            }
            Puzzle puzzle = Puzzles.puzzle(open(9, 10), parts);
            boolean fits = byCells.optimize(puzzle, Goal.MOST_VALUE, Puzzles.onThreads(2))
                            .tiling()
                    != null;

            assertThat(SHEET_ALONE.optimize(puzzle, Goal.MOST_VALUE, ample()).tiling() != null)
                    .as("trial %d", trial)
                    .isEqualTo(fits);
            verdicts.add(fits);
        }
        assertThat(verdicts).hasSize(2);
    }

    /** OEIS A005842. */
    @ParameterizedTest
    @CsvSource({"8,15", "12,27", "16,39"})
    void findsTheSmallestSquareThatHoldsTheFirstSquares(int squares, int side) {
        List<Piece> pieces = IntStream.rangeClosed(1, squares)
                .mapToObj(each -> OptimumTest.rectangle(each, each).used(1, 1))
                .toList();

        assertThat(SHEET_ALONE
                        .optimize(
                                Puzzles.puzzle(open(side, side), pieces), Goal.MOST_VALUE, Puzzles.forWork(100_000_000))
                        .tiling())
                .isNotNull();
        assertThat(SHEET_ALONE
                        .optimize(
                                Puzzles.puzzle(open(side - 1, side - 1), pieces),
                                Goal.MOST_VALUE,
                                Puzzles.forWork(100_000_000))
                        .tiling())
                .isNull();
    }

    /** The pieces' sides have a common divisor, which the board's sides and its hole share only sometimes. */
    @Test
    void aCoarserGridLosesNoTilingAndNoValue() {
        Random random = new Random(3);
        int tileable = 0;
        for (int trial = 0; trial < 300; trial++) {
            int hole = random.nextInt(3) == 0 ? random.nextInt(36) : -1;
            int holeSide = 1 + random.nextInt(2);
            List<String> rows = Puzzles.drawn(
                    4 + random.nextInt(5) / 2 * 2 + random.nextInt(4) / 3,
                    4 + random.nextInt(3),
                    (row, column) -> hole < 0
                            || row / holeSide != hole / 6 / holeSide
                            || column / holeSide != hole % 6 / holeSide);
            List<Kind> kinds = Puzzles.rectangles(random, 3).stream()
                    .map(kind -> new Kind(
                            kind.name(),
                            Shape.rectangle(
                                            2 * kind.picture().size(),
                                            2 * (kind.picture().get(0).length() - 1))
                                    .picture(),
                            kind.rotate(),
                            false,
                            kind.min(),
                            kind.max()))
                    .toList();
            Puzzle puzzle = Puzzles.puzzle(rows, Puzzles.pieces(kinds));
            Set<?> all = ReferenceTiler.tilings(rows, kinds);

            assertThat(TilingSolver.USUAL
                            .list(puzzle, BigInteger.ZERO, 5000, ample())
                            .tilings())
                    .map(Puzzles::plain)
                    .as("%s %s", rows, kinds)
                    .hasSameSizeAs(all)
                    .allMatch(all::contains);
            assertThat(TilingSolver.USUAL
                            .optimize(puzzle, Goal.MOST_VALUE, ample())
                            .total())
                    .as("%s %s", rows, kinds)
                    .isEqualTo(Math.max(0, ReferenceTiler.mostCovered(rows, kinds)));
            tileable += all.isEmpty() ? 0 : 1;
        }
        assertThat(tileable).isGreaterThan(15);
    }

    @Test
    void aFillerIsAGapWithAPrice() {
        Puzzle pallet =
                Puzzles.puzzle(open(80, 120), List.of(OptimumTest.rectangle(1, 1), OptimumTest.rectangle(20, 30)));

        Answer<Tiling> fewest = TilingSolver.USUAL.optimize(pallet, Goal.LEAST_COST, Puzzles.forWork(2_000_000));

        assertThat(fewest.total()).isEqualTo(16).isEqualTo(fewest.bound());
    }
}
