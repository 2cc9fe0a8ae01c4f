package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.exactcover.BeamSweep;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values, costs, and the bounds on them. */
class OptimumTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void agreesWithTheReferenceAndEveryBoundOnTheWayHolds(boolean packs) {
        Random random = new Random(1);
        int answered = 0;
        int stopped = 0;
        for (int trial = 0; trial < 1200; trial++) {
            boolean rectangles = trial % 3 == 0;
            List<String> rows = rectangles
                    ? Puzzles.withHoles(random, 3 + random.nextInt(3), 5, random.nextInt(2) * random.nextInt(3))
                    : Puzzles.smallBoard(random);
            List<Kind> kinds = rectangles ? Puzzles.rectangles(random, 4) : Puzzles.smallKinds(random);
            List<Integer> prices = random.ints(kinds.size(), 0, trial % 2 == 0 ? 7 : Piece.MAX_PRICE + 1)
                    .boxed()
                    .toList();
            long sign = packs ? 1 : -1;
            OptionalLong best = ReferenceTiler.bestTotal(
                    rows, kinds, prices.stream().map(price -> sign * price).toList(), packs);

            Answer<Tiling> optimum = ask(packs, rows, pieces(kinds), prices, Puzzles.onThreads(1 + trial % 3));
            assertThat(optimum.tiling() != null).as("%s %s", rows, kinds).isEqualTo(best.isPresent());
            if (best.isPresent()) {
                assertThat(optimum.optimal()).isTrue();
                assertThat(optimum.total())
                        .as("%s %s %s", rows, kinds, prices)
                        .isEqualTo(sign * best.getAsLong())
                        .isEqualTo(optimum.bound());
                answered++;
                for (long work = 500;
                        packs && kinds.stream().allMatch(kind -> kind.min() == 0) && work < 100_000;
                        work *= 4) {
                    Answer<Tiling> early = ask(true, rows, pieces(kinds), prices, Puzzles.forWork(work));
                    assertThat(best.getAsLong()).isBetween(early.total(), early.bound());
                    stopped += early.optimal() ? 0 : 1;
                }
            }
        }
        assertThat(answered).isGreaterThan(200);
        assertThat(stopped > 100).isEqualTo(packs);
    }

    /** Boards so long that a sweep from each end prunes the other, against one sweep that drops nothing. */
    @ParameterizedTest
    @CsvSource({"S4,5,30", "I4,6,25", "V5,5,24", "T4 X5,5,26", "W5,6,18"})
    void boundsFromBothEndsLoseNoPacking(String names, int height, int width) {
        Random random = new Random(height * width);
        Optimizer oneEnd = new Optimizer(List.of(BeamSweep.FORWARD), 1);
        Optimizer bothEnds = new Optimizer(List.of(LinearRelaxation.KIND, BeamSweep.FORWARD, BeamSweep.BACKWARD), 2);
        for (int trial = 0; trial < 8; trial++) {
            Puzzle puzzle =
                    Puzzles.puzzle(Puzzles.withHoles(random, height, width, 2 + random.nextInt(8)), pieces(names));

            assertThat(Stream.of(oneEnd, bothEnds)
                            .map(optimizer -> new TilingSolver(optimizer, List.of())
                                    .optimize(puzzle, Goal.MOST_VALUE, Puzzles.onThreads(2))
                                    .bound())
                            .distinct())
                    .as("%s", puzzle.board().rows())
                    .hasSize(1);
        }
    }

    /** OEIS A219158. */
    @ParameterizedTest
    @CsvSource({"5,6,5", "5,8,5", "11,13,6"})
    void givesThePublishedFewestSquares(int height, int width, int fewest) {
        List<Piece> squares = IntStream.rangeClosed(1, height)
                .mapToObj(side -> rectangle(side, side))
                .toList();

        assertThat(ask(false, open(height, width), squares, Collections.nCopies(height, 1), ample())
                        .total())
                .isEqualTo(fewest);
    }

    @Test
    void dualsProveWhatAreaAndColoursCannot() {
        List<String> roof = Puzzles.withHoles(new Random(1), 30, 30, 45);

        assertThat(ask(true, roof, pieces("O4"), List.of(4), Puzzles.forWork(100_000_000))
                        .optimal())
                .isTrue();
    }

    /** The area would allow 13 boxes. */
    @Test
    void normalPatternsMakeAPalletSmall() {
        Answer<Tiling> loaded =
                ask(true, open(80, 120), List.of(rectangle(23, 31)), List.of(1), Puzzles.forWork(100_000_000));

        assertThat(loaded.total()).isEqualTo(12).isEqualTo(loaded.bound());
    }

    @Test
    void aStoppedSearchForTheCheapestHasATilingAndABoundBelowIt() {
        List<Piece> plates = List.of(rectangle(1, 1), rectangle(1, 4), rectangle(2, 3), rectangle(3, 5));

        Answer<Tiling> found = ask(
                false,
                Puzzles.withHoles(new Random(1), 60, 60, 200),
                plates,
                List.of(5, 7, 8, 11),
                Puzzles.forWork(10_000_000));

        assertThat(found.optimal()).isFalse();
        assertThat(found.bound()).isBetween(3400L * 11 / 15, found.total() - 1);
    }

    @Test
    void totalsMayPassAnInt() {
        assertThat(ask(true, open(100, 100), pieces("domino"), List.of(Piece.MAX_PRICE), ample())
                        .total())
                .isEqualTo(5_000_000_000L);
    }

    @Test
    void aPriceOutOfRangeIsRefused() {
        assertThatThrownBy(() -> pieces("domino").get(0).priced(1, -1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("from 0 to 1000000");
    }

    static Piece rectangle(int height, int width) {
        return Piece.of(height + "x" + width, Shape.rectangle(height, width), true, false);
    }

    /** The answer, once its pieces are seen to be allowed and to add up to its total. */
    private static Answer<Tiling> ask(
            boolean packs, List<String> rows, List<Piece> pieces, List<Integer> prices, Budget budget) {
        Board board = new Board(rows);
        Goal goal = packs ? Goal.MOST_VALUE : Goal.LEAST_COST;
        Answer<Tiling> optimum =
                TilingSolver.USUAL.optimize(new Puzzle(board, Puzzles.priced(pieces, prices)), goal, budget);
        Tiling tiling = optimum.tiling();
        if (tiling != null) {
            assertThat(Puzzles.checkedCells(rows, pieces, tiling))
                    .isEqualTo(packs ? tiling.coveredCells() : board.openCells());
            assertThat(Puzzles.total(tiling, Puzzles.priced(pieces, prices), goal))
                    .isEqualTo(optimum.total());
        }
        return optimum;
    }
}
