package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {

    @Test
    void agreesWithTheReference() {
        Random random = new Random(1);
        int impossible = 0;
        for (int trial = 0; trial < 700; trial++) {
            List<String> rows = Puzzles.smallBoard(random);
            List<Kind> kinds = Puzzles.smallKinds(random);
            int most = ReferenceTiler.mostCovered(rows, kinds);
            Answer<Tiling> packing =
                    TilingSolver.USUAL.optimize(Puzzles.puzzle(rows, pieces(kinds)), Goal.MOST_VALUE, ample());

            assertThat(packing.reason() != null).as("%s %s", rows, kinds).isEqualTo(most < 0);
            if (most >= 0) {
                assertProven(rows, pieces(kinds), packing, most);
            }
            impossible += most < 0 ? 1 : 0;
        }
        assertThat(impossible).isGreaterThan(40);
    }

    /** Boards wide enough for dead cells, and beams that drop frontiers. */
    @ParameterizedTest
    @ValueSource(strings = {"S4", "T4", "V5", "X5 I4", "W5 O4=1", "domino"})
    void agreesWithACountOfTilingsWithGaps(String names) {
        Random random = new Random(names.hashCode());
        for (int trial = 0; trial < 6; trial++) {
            List<String> rows =
                    Puzzles.withHoles(random, 6 + random.nextInt(2), 8 + random.nextInt(5), random.nextInt(6));
            Answer<Tiling> packing =
                    TilingSolver.USUAL.optimize(Puzzles.puzzle(rows, pieces(names)), Goal.MOST_VALUE, ample());
            int gaps = new Board(rows).openCells() - packing.tiling().coveredCells();
            List<Piece> withFewerGaps = new ArrayList<>(pieces(names));
            withFewerGaps.add(pieces("monomino").get(0).used(0, Math.max(0, gaps - 1)));

            assertProven(rows, pieces(names), packing, packing.total());
            SweepPlan unchecked = Puzzles.plan(rows, withFewerGaps);
            assertThat(Puzzles.plainCount(new SweepOrder(unchecked)).signum())
                    .as("%s", rows)
                    .isEqualTo(gaps == 0 ? 1 : 0);
        }
    }

    @ParameterizedTest(name = "{0} in {1}x{1}: {3}")
    @CsvSource(delimiter = '|', textBlock = """
            T4 |  6 |  8 | OEIS A256535
            T4 | 10 | 24 | OEIS A256535
            T4 | 12 | 36 | OEIS A256535
            S4 |  8 | 14 | OEIS A355477
            S4 | 10 | 23 | OEIS A355477
            S4 | 12 | 33 | OEIS A355477
            V5 |  8 | 12 | OEIS A214294
            V5 | 10 | 18 | OEIS A214294
            """)
    void givesPublishedOptima(String name, int side, int copies, String source) {
        Answer<Tiling> packing =
                TilingSolver.USUAL.optimize(Puzzles.puzzle(open(side, side), pieces(name)), Goal.MOST_VALUE, ample());

        assertThat(packing.tiling().placements().size()).as(source).isEqualTo(copies);
        assertProven(
                open(side, side),
                pieces(name),
                packing,
                copies * pieces(name).get(0).size());
    }

    @Test
    void aLonePiecesLimitsHold() {
        Piece square = pieces("O4").get(0);

        assertThat(TilingSolver.USUAL
                        .optimize(Puzzles.puzzle(open(6, 6), List.of(square.used(0, 3))), Goal.MOST_VALUE, ample())
                        .total())
                .isEqualTo(12);
        assertThat(TilingSolver.USUAL
                        .optimize(Puzzles.puzzle(open(5, 5), List.of(square.used(5, 6))), Goal.MOST_VALUE, ample())
                        .reason()
                        .kind())
                .isEqualTo(Reason.Kind.COLOURING);
    }

    @Test
    void roomToSpareAndBoundsThatAreMetEndTheSearchAtOnce() {
        List<Piece> inventory =
                pieces("pentominoes").stream().map(piece -> piece.used(10, 10)).toList();

        assertProven(
                open(30, 30),
                inventory,
                TilingSolver.USUAL.optimize(
                        Puzzles.puzzle(open(30, 30), inventory), Goal.MOST_VALUE, Puzzles.forWork(200_000)),
                600);
        assertProven(
                open(100, 100),
                pieces("L3"),
                TilingSolver.USUAL.optimize(
                        Puzzles.puzzle(open(100, 100), pieces("L3")), Goal.MOST_VALUE, Puzzles.forWork(50_000_000)),
                9999);
    }

    /** OEIS A355477 has 139 pieces, which is 556 cells. */
    @ParameterizedTest
    @CsvSource({"0,0", "100000,400", "20000000,540"})
    void aStoppedSearchIsMarkedAndItsBoundHolds(long work, int goodEnough) {
        Answer<Tiling> packing = TilingSolver.USUAL.optimize(
                Puzzles.puzzle(open(24, 24), pieces("S4")), Goal.MOST_VALUE, Puzzles.forWork(work));

        assertThat(packing.optimal()).isFalse();
        assertThat((long) Puzzles.checkedCells(open(24, 24), pieces("S4"), packing.tiling()))
                .isEqualTo(packing.total())
                .isGreaterThanOrEqualTo(goodEnough);
        assertThat(packing.bound()).isBetween(556L, 576L);
    }

    @Test
    void aFloorThatCanBeTiledIsPackedByTilingIt() {
        Answer<Tiling> packing = TilingSolver.USUAL.optimize(
                Puzzles.puzzle(open(300, 300), pieces("pentominoes")), Goal.MOST_VALUE, Puzzles.forWork(20_000_000));

        assertProven(open(300, 300), pieces("pentominoes"), packing, 90_000);
    }

    /** The time is ample, so the search ends only because nothing that could finish it is left. */
    @Test
    void aProofThatHasNotTheMemoryEndsTheSearch() {
        Answer<Tiling> packing = TilingSolver.USUAL.optimize(
                Puzzles.puzzle(open(16, 16), pieces("S4")), Goal.MOST_VALUE, Budget.of(600_000, 2 << 20));

        assertThat(packing.stoppedBy().kind()).isEqualTo(LimitReachedException.Kind.MEMORY);
        assertThat(packing.total()).isBetween(220L, packing.bound() - 1);
    }

    @Test
    void aSearchStoppedBeforeTheMinimumsAreMetHasNoAnswer() {
        assertThatThrownBy(() -> TilingSolver.USUAL.optimize(
                        Puzzles.puzzle(open(6, 10), pieces("pentominoes=1")), Goal.MOST_VALUE, Puzzles.forWork(10_000)))
                .isInstanceOf(LimitReachedException.class);
    }

    private static void assertProven(List<String> rows, List<Piece> pieces, Answer<Tiling> packing, long most) {
        assertThat((long) Puzzles.checkedCells(rows, pieces, packing.tiling()))
                .as("%s", rows)
                .isEqualTo(packing.total())
                .isEqualTo(packing.bound())
                .isEqualTo(most);
        assertThat(packing.optimal()).isTrue();
    }
}
