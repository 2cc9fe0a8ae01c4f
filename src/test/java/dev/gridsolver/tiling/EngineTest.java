package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.Counting;
import dev.gridsolver.tiling.count.Selecting;
import dev.gridsolver.tiling.count.rank.Ranks;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.optimize.Engine;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Portfolio;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every question takes one way through the core, so all must agree, whichever parts of that way are left out. */
class EngineTest {
    private static final Engine WITHOUT_PRESOLVE = new Engine(Engine.LINE_UP, false, 1);
    private static final List<String> PIECES = List.of(
            "L3",
            "domino",
            "T4",
            "S4 O4",
            "L4 domino=1",
            "I3 L3+",
            "P5",
            "Y5 monomino=1",
            "I4 L3",
            "L4=1 T4=1 P5=1 L3 O4=1");

    @Test
    void findPackCountAndListAgreeWithAndWithoutThePresolve() {
        Random random = new Random(1);
        int tileable = 0;
        for (int trial = 0; trial < 600; trial++) {
            boolean small = trial % 2 == 0;
            List<Piece> pieces =
                    small ? pieces(Puzzles.smallKinds(random)) : pieces(PIECES.get(trial / 2 % PIECES.size()));
            List<String> rows = small
                    ? Puzzles.smallBoard(random)
                    : trial % 3 == 0
                            ? Puzzles.withHoles(random, 5, 4 + random.nextInt(6), random.nextInt(5))
                            : Puzzles.planted(random, 6 + random.nextInt(3), pieces.subList(0, 1));
            // A sweep checks the limits at its last cell, and so needs one.
            if (new Board(rows).openCells() == 0) {
                continue;
            }
            BigInteger count = Puzzles.plainCount(new Cover(Puzzles.plan(rows, pieces)));

            assertAllQuestionsGive(count, Engine.USUAL, rows, pieces);
            assertAllQuestionsGive(count, WITHOUT_PRESOLVE, rows, pieces);
            tileable += count.signum();
        }
        assertThat(tileable).isBetween(150, 450);
    }

    private static void assertAllQuestionsGive(BigInteger count, Engine engine, List<String> rows, List<Piece> pieces) {
        Board board = new Board(rows);
        Arrangement found =
                solve(engine, rows, pieces, Objective.ANY_TILING, ample()).best();
        Arrangement packed = solve(engine, rows, pieces, Objective.mostCells(pieces), ample())
                .best();
        Selecting.Result page =
                Selecting.select(engine, board, pieces, all -> Ranks.page(all, BigInteger.ZERO, 5), ample());

        assertThat(Counting.count(engine, board, pieces, ample()))
                .as("%s", rows)
                .isEqualTo(count);
        assertThat(page.count()).as("%s", rows).isEqualTo(count);
        assertThat(found != null).as("%s", rows).isEqualTo(count.signum() > 0);
        assertThat(packed != null && packed.freeCells() == 0).as("%s", rows).isEqualTo(count.signum() > 0);
        assertThat(page.tilings()).hasSize(count.min(BigInteger.valueOf(5)).intValue());
        assertThat(Stream.concat(Stream.ofNullable(found), page.tilings().stream()))
                .allMatch(
                        tiling -> Puzzles.checkedCells(rows, pieces, TilingSolver.tiling(tiling)) == board.openCells());
    }

    static Stream<Named<Method.Kind>> methods() {
        return Engine.LINE_UP.stream().map(kind -> Named.of(kind.name(), kind));
    }

    /** Alone, a method has no other to hide its mistakes. One that proves nothing is stopped, and must have stayed within the truth. */
    @ParameterizedTest
    @MethodSource("methods")
    void eachMethodAloneIsNeverWrong(Method.Kind kind) {
        Random random = new Random(2);
        int gains = 0;
        for (int trial = 0; trial < 240; trial++) {
            boolean large = trial % 8 == 0;
            List<Piece> pieces = trial % 4 == 1
                    ? pieces(Puzzles.rectangles(random, 5))
                    : pieces(
                            large
                                    ? List.of("domino", "L3", "trominoes", "L3=20 domino", "O4=3 L3")
                                            .get(trial % 5)
                                    : PIECES.get(random.nextInt(PIECES.size())));
            List<String> rows = large
                    ? Puzzles.withHoles(random, 12, 18, 6 * random.nextInt(2))
                    : Puzzles.withHoles(
                            random,
                            4 + random.nextInt(3),
                            4 + random.nextInt(6),
                            random.nextInt(2) * random.nextInt(5));
            List<Long> prices =
                    random.longs(pieces.size(), 1, large ? 2 : 9).boxed().toList();
            for (Objective objective : List.of(
                    Objective.ANY_TILING,
                    Objective.mostCells(pieces),
                    new Objective(prices, true),
                    new Objective(prices.stream().map(price -> -price).toList(), false))) {
                Arrangement best =
                        solve(Engine.USUAL, rows, pieces, objective, ample()).best();
                gains += checkAlone(kind, rows, pieces, objective, best) ? 1 : 0;
            }
        }
        assertThat(gains).isGreaterThan(5);
    }

    /** Whether it found or proved anything. */
    private static boolean checkAlone(
            Method.Kind kind, List<String> rows, List<Piece> pieces, Objective objective, Arrangement best) {
        Puzzle puzzle = Puzzle.of(new Board(rows), pieces, objective, ample());
        Room room = new Room(puzzle, puzzle.region().size(), ample());
        Arrangement found = new Arrangement(puzzle, ample());
        if (objective.allowsGaps()) {
            room.offer(found);
        }
        long gap = room.bound() - room.target();
        Portfolio portfolio = new Portfolio(room, List.of(kind), new SplittableRandom(1), 1, ample());
        Budget budget = ample();
        while (portfolio.isWorthGoingOn() && budget.work() < 100_000) {
            portfolio.playRound(budget);
        }
        if (room.layBestOn(found)) {
            assertThat(Puzzles.checkedCells(rows, pieces, TilingSolver.tiling(found)))
                    .isEqualTo(found.coveredCells());
            assertThat(found.isComplete() && best != null && found.worth() <= best.worth())
                    .as("%s %s", rows, objective)
                    .isTrue();
        }
        assertThat(best == null || room.bound() >= best.worth())
                .as("%s %s", rows, objective)
                .isTrue();
        return room.bound() - room.target() < gap;
    }

    @Test
    void fractionsOfPiecesThatCannotCoverTheBoardAreAProofByWeights() {
        Engine relaxation = new Engine(List.of(LinearRelaxation.KIND), false, 1);

        Reason reason = solve(
                        relaxation,
                        List.of("#...", "....", "....", "...#"),
                        pieces("domino"),
                        Objective.ANY_TILING,
                        ample())
                .reason();

        assertThat(reason.kind()).isEqualTo(Reason.Kind.WEIGHTS);
        assertThat(reason.detail()).contains("cells can be given weights");
    }

    /** No sweep of these boards fits the memory. */
    @Test
    void aCountKnowsWhatFindKnows() {
        List<String> trapped =
                drawn(40, 40, (row, column) -> !Set.of(3, 40, 42, 1599).contains(40 * row + column));
        // Each room has two more cells of one colour than of the other, and a corridor of one domino between them.
        List<String> unbalanced = drawn(
                40,
                82,
                (row, column) ->
                        column / 2 == 20 ? row == 20 : !Set.of(0, 164, 81, 245).contains(82 * row + column));

        assertThat(TilingSolver.count(new Board(trapped), pieces("L3"), Budget.of(600_000, 4 << 20)))
                .isZero();
        assertThat(TilingSolver.sample(new Board(unbalanced), pieces("domino"), 1, 1, Budget.of(600_000, 4 << 20))
                        .count())
                .isZero();
    }

    @Test
    void probingCutsAThrownBoardIntoRoomsThatCanBeCounted() {
        List<String> rows = Puzzles.planted(new Random(1), 100, pieces("T4"));

        assertThat(TilingSolver.count(new Board(rows), pieces("T4"), Puzzles.forWork(20_000_000)))
                .isPositive();
    }

    @Test
    void findKnowsWhatACountKnows() {
        assertThat(TilingSolver.find(new Board(open(13, 15)), pieces("Y5"), Puzzles.forWork(100_000_000))
                        .reason()
                        .kind())
                .isEqualTo(Reason.Kind.SEARCH);
    }

    private static Engine.Result solve(
            Engine engine, List<String> rows, List<Piece> pieces, Objective objective, Budget budget) {
        return engine.solve(
                engine.presolve(new Board(rows), pieces, objective, budget), new SplittableRandom(1), false, budget);
    }
}
