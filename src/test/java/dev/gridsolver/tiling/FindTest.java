package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.exactcover.BeamSweep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindTest {

    @Test
    void agreesWithTheReferenceAndEveryReasonIsTrue() {
        Random random = new Random(1);
        Map<Reason.Kind, Integer> reasons = new EnumMap<>(Reason.Kind.class);
        for (int trial = 0; trial < 4000; trial++) {
            List<String> rows = Puzzles.smallBoard(random);
            List<Kind> kinds = Puzzles.smallKinds(random);
            Answer<Tiling> finding = TilingSolver.USUAL.find(Puzzles.puzzle(rows, pieces(kinds)), ample());

            assertThat(finding.tiling() == null)
                    .as("%s %s", rows, kinds)
                    .isEqualTo(ReferenceTiler.tilings(rows, kinds).isEmpty());
            if (finding.tiling() == null) {
                assertTrueOf(rows, kinds, finding.reason());
                reasons.merge(finding.reason().kind(), 1, Integer::sum);
            } else {
                assertTiles(rows, pieces(kinds), finding.tiling());
            }
        }
        assertThat(reasons)
                .containsKeys(
                        Reason.Kind.AREA,
                        Reason.Kind.CELL,
                        Reason.Kind.ROOM,
                        Reason.Kind.COLOURING,
                        Reason.Kind.SEARCH);
    }

    /** The sweep gives the truth here without any quick check, so a wrong zero from one would show. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "L3",
                "domino",
                "I3",
                "T4",
                "L4",
                "I4 O4",
                "T4 S4 O4",
                "P5",
                "L3 I4=1",
                "domino T4=1",
                "I3 monomino=1"
            })
    void agreesWithAPlainCountOnBoardsWithHoles(String names) {
        Random random = new Random(names.hashCode());
        Set<Boolean> verdicts = new HashSet<>();
        for (int trial = 0; trial < 150; trial++) {
            List<String> rows = trial % 5 == 0
                    ? Puzzles.planted(random, 7, pieces(names).subList(0, 1))
                    : Puzzles.withHoles(random, 3 + random.nextInt(5), 4 + random.nextInt(14), random.nextInt(4));
            SweepPlan unchecked = Puzzles.plan(rows, pieces(names));
            boolean tileable = Puzzles.plainCount(new SweepOrder(unchecked)).signum() > 0;
            Tiling tiling = TilingSolver.USUAL
                    .find(Puzzles.puzzle(rows, pieces(names)), ample())
                    .tiling();

            assertThat(tiling != null).as("%s", rows).isEqualTo(tileable);
            if (tileable) {
                assertTiles(rows, pieces(names), tiling);
            }
            verdicts.add(tileable);
        }
        assertThat(verdicts).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"L3,60", "tetrominoes,40", "T4,60", "P5,25", "Y5,25", "domino,100"})
    void tilesTightBoardsMadeOfThrownPieces(String names, int side) {
        Random random = new Random(side);
        for (int trial = 0; trial < 3; trial++) {
            assertFinds(Puzzles.planted(random, side, pieces(names)), pieces(names));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "L3,128,128,1",
        "L3,99,99,0",
        "T4,40,40,0",
        "Y5,50,55,0",
        "domino,30,30,0",
        "pentominoes,60,60,30",
        "pentominoes=1,6,10,0"
    })
    void tilesRoomyBoards(String names, int height, int width, int holes) {
        assertFinds(Puzzles.withHoles(new Random(1), height, width, holes), pieces(names));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            L3            | 100 | 100 | AREA      | add up to the 10000 cells to cover; the nearest total below is 9999
            pentominoes=1 |   5 |   8 | AREA      | the required pieces cover 60 cells, but the board has 40
            tetrominoes=1 |   5 |   8 | AREA      | at most 20 cells, but the board has 40
            X5            |   5 |   5 | CELL      | row 0, column 0, nor 3 cells besides
            I4            |  30 |  30 | COLOURING | diagonals in 4 colours
            O4            |  31 |  40 | COLOURING | only 600 cells of one colour
            T4            |  30 |  30 | COLOURING | chessboard, the board has 450 cells of one colour and 450
            L4            |  30 |  30 | COLOURING | rows in 2 colours
            tetrominoes=1 |   4 |   5 | COLOURING | chessboard
            L3            |   3 |   5 | SEARCH    | none covers all 15 cells
            domino I5=1 monomino=1 | 4 | 4 | SEARCH | "I5" fits nowhere
            """)
    void saysWhyThereIsNone(String names, int height, int width, Reason.Kind kind, String words) {
        Reason reason = TilingSolver.USUAL
                .find(Puzzles.puzzle(open(height, width), pieces(names)), ample())
                .reason();

        assertThat(reason.kind()).isEqualTo(kind);
        assertThat(reason.detail()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({"V5=96 L5=96,30,32", "T4=150 S4=50 O4=25,30,30", "U5=40 X5=10 P5=130,30,30"})
    void meetsTheNumbersOfAFewShapesOnALargeBoard(String names, int height, int width) {
        Tiling tiling = TilingSolver.USUAL
                .find(Puzzles.puzzle(open(height, width), pieces(names)), Puzzles.forWork(100_000_000))
                .tiling();

        assertTiles(open(height, width), pieces(names), tiling);
    }

    /** A beam with no sense of which pieces are awkward leaves those for last, and dies there. */
    @Test
    void theBeamLearnsWhichPiecesToUseUpFirst() {
        List<String> triangle = drawn(20, 20, (row, column) -> column <= row);
        TilingSolver beam = new TilingSolver(new Optimizer(List.of(BeamSweep.FORWARD), 1), List.of());

        Answer<Tiling> found =
                beam.find(Puzzles.puzzle(triangle, pieces("hexominoes=1")), Puzzles.forWork(100_000_000));

        assertTiles(triangle, pieces("hexominoes=1"), found.tiling());
    }

    /** A hint's boards are tight in many places at once. */
    @ParameterizedTest
    @ValueSource(ints = {60, 75, 102})
    void finishesABoardWithAThirdOfATilingPlaced(int side) {
        Tiling tiling = TilingSolver.USUAL
                .find(Puzzles.puzzle(open(side, side), pieces("L3")), ample())
                .tiling();
        Random random = new Random(side);
        Set<Cell> placed = tiling.placements().stream()
                .filter(placement -> random.nextInt(3) == 0)
                .map(Placement::cells)
                .flatMap(Arrays::stream)
                .map(cell -> new Cell(cell[0], cell[1]))
                .collect(Collectors.toSet());

        assertFinds(drawn(side, side, (row, column) -> !placed.contains(new Cell(row, column))), pieces("L3"));
    }

    @Test
    void aCountGetsTheQuickZerosToo() {
        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(open(90, 90), pieces("I4")), Budget.of(600_000, 2 << 20)))
                .isZero();
    }

    @Test
    void theLargestBoardWithTheMostPiecesStaysWithinItsMemory() {
        Random random = new Random(3);
        List<Piece> pieces = new ArrayList<>(pieces("monomino"));
        while (pieces.size() < 64) {
            String teeth = drawn(1, 24, (row, column) -> column % 3 > 0 && random.nextBoolean())
                    .get(0);
            pieces.add(Piece.of(
                    "comb" + pieces.size(), Shape.of(List.of("#".repeat(12), teeth.substring(0, 13))), true, true));
        }
        Budget budget = Budget.of(600_000, 64 << 20);

        assertTiles(
                open(500, 500),
                pieces,
                TilingSolver.USUAL
                        .find(Puzzles.puzzle(open(500, 500), pieces), budget)
                        .tiling());
    }

    @Test
    void aSearchThatGivesUpIsNoProof() {
        assertThatThrownBy(() ->
                        TilingSolver.USUAL.find(Puzzles.puzzle(open(40, 42), pieces("T4")), Puzzles.forWork(3_000_000)))
                .isInstanceOf(LimitReachedException.class);
    }

    private static void assertFinds(List<String> rows, List<Piece> pieces) {
        assertTiles(
                rows,
                pieces,
                TilingSolver.USUAL
                        .find(Puzzles.puzzle(rows, pieces), Puzzles.forWork(300_000_000))
                        .tiling());
    }

    private static void assertTiles(List<String> rows, List<Piece> pieces, Tiling tiling) {
        assertThat(Puzzles.checkedCells(rows, pieces, tiling)).isEqualTo(new Board(rows).openCells());
    }

    private static void assertTrueOf(List<String> rows, List<Kind> kinds, Reason reason) {
        Set<Cell> open = ReferenceTiler.cells(rows, '.');
        List<Set<Cell>> placements = ReferenceTiler.placements(rows, kinds);
        Set<Cell> marked =
                reason.cells().stream().map(cell -> new Cell(cell[0], cell[1])).collect(Collectors.toSet());
        assertThat(open).containsAll(marked);
        assertThat(addUpTo(open.size(), kinds, true)).isEqualTo(reason.kind() != Reason.Kind.AREA);
        if (reason.kind() == Reason.Kind.CELL) {
            assertThat(marked).isNotEmpty();
            assertThat(placements).allMatch(cells -> Collections.disjoint(cells, marked));
        } else if (reason.kind() == Reason.Kind.ROOM) {
            assertThat(addUpTo(marked.size(), kinds, false)).isFalse();
            assertThat(placements).allMatch(cells -> marked.containsAll(cells) || Collections.disjoint(cells, marked));
        }
    }

    private static boolean addUpTo(int area, List<Kind> kinds, boolean withMinimums) {
        if (kinds.isEmpty() || area < 0) {
            return area == 0;
        }
        Kind kind = kinds.get(0);
        int size = ReferenceTiler.cells(kind.picture(), '#').size();
        return IntStream.rangeClosed(withMinimums ? kind.min() : 0, Math.min(area, kind.max()))
                .anyMatch(copies -> addUpTo(area - copies * size, kinds.subList(1, kinds.size()), withMinimums));
    }
}
