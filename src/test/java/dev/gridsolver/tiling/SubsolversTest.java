package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.drawn;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.Translation;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Portfolio;
import dev.gridsolver.tiling.optimize.portfolio.SharedBounds;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.presolve.Presolve;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.util.function.SingletonSupplier;

/** Every question takes one way through the core, so all must agree, and no subsolver may be wrong when it works alone. */
class SubsolversTest {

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
    void findPackCountAndListAgreeWithASweepThatHasNoPresolve() {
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
            BigInteger count = Puzzles.plainCount(new SweepOrder(Puzzles.plan(rows, pieces)));

            assertAllQuestionsGive(count, rows, pieces);
            tileable += count.signum();
        }
        assertThat(tileable).isBetween(150, 450);
    }

    private static void assertAllQuestionsGive(BigInteger count, List<String> rows, List<Piece> pieces) {
        Puzzle puzzle = Puzzles.puzzle(rows, pieces);
        int cells = puzzle.board().openCells();
        Tiling found = TilingSolver.USUAL.find(puzzle, ample()).tiling();
        Tiling packed =
                TilingSolver.USUAL.optimize(puzzle, Goal.MOST_VALUE, ample()).tiling();
        Selection<Tiling> page = TilingSolver.USUAL.list(puzzle, BigInteger.ZERO, 5, ample());

        assertThat(TilingSolver.USUAL.count(puzzle, ample()))
                .as("%s", rows)
                .isEqualTo(count)
                .isEqualTo(page.count());
        assertThat(count.signum() > 0)
                .as("%s", rows)
                .isEqualTo(found != null)
                .isEqualTo(packed != null && packed.coveredCells() == cells);
        assertThat(page.tilings()).hasSize(count.min(BigInteger.valueOf(5)).intValue());
        assertThat(Stream.concat(Stream.ofNullable(found), page.tilings().stream()))
                .allMatch(tiling -> Puzzles.checkedCells(rows, pieces, tiling) == cells);
    }

    static Stream<Named<Subsolver.Kind>> subsolvers() {
        return Optimizer.USUAL.lineUp().stream().map(kind -> Named.of(kind.name(), kind));
    }

    /** A puzzle as the subsolvers get it, with no presolve, and its greatest total by the plain reference. */
    private record Trial(List<String> rows, List<Piece> pieces, Goal goal, OptionalLong best) {}

    private static final Supplier<List<Trial>> TRIALS = SingletonSupplier.of(SubsolversTest::trials);

    /** Some boards are long, since some subsolvers start only on many cells. The reference can take them as they are narrow. */
    private static List<Trial> trials() {
        Random random = new Random(2);
        List<Trial> trials = new ArrayList<>();
        for (int trial = 0; trial < 160; trial++) {
            boolean isLong = trial % 8 == 0;
            List<Kind> kinds = trial % 4 == 1
                    ? Puzzles.rectangles(random, 4)
                    : kindsOf(
                            isLong
                                    ? List.of("domino", "L3", "trominoes", "L3=4 domino", "O4=3 L3")
                                            .get(trial % 5)
                                    : PIECES.get(random.nextInt(PIECES.size())));
            List<String> rows = isLong
                    ? Puzzles.withHoles(random, 72, 3, 6 * random.nextInt(2))
                    : Puzzles.withHoles(
                            random,
                            4 + random.nextInt(3),
                            3 + random.nextInt(2),
                            random.nextInt(2) * random.nextInt(5));
            List<Piece> plain = pieces(kinds);
            List<Piece> priced = Puzzles.priced(
                    plain, random.ints(kinds.size(), 1, isLong ? 2 : 9).boxed().toList());
            for (Goal goal : Goal.values()) {
                List<Piece> pieces = random.nextBoolean() ? plain : priced;
                List<Long> weights = pieces.stream()
                        .map(piece -> goal.priceOf(piece) * (goal == Goal.LEAST_COST ? -1L : 1L))
                        .toList();
                trials.add(new Trial(
                        rows, pieces, goal, ReferenceTiler.bestTotal(rows, kinds, weights, goal == Goal.MOST_VALUE)));
            }
        }
        // The reference is too slow for these, but blocks of 2x3 tile them.
        for (int side = 15; side < 24; side++) {
            trials.add(new Trial(open(18, side), pieces("L3"), Goal.ANY_TILING, OptionalLong.of(0)));
        }
        return trials;
    }

    private static List<Kind> kindsOf(String names) {
        return pieces(names).stream()
                .map(piece -> new Kind(piece.name(), piece.shape().picture(), true, true, piece.min(), piece.max()))
                .toList();
    }

    /** Alone, a subsolver has no other to hide its mistakes. One that proves nothing is stopped, and must have stayed within the truth. */
    @ParameterizedTest
    @MethodSource("subsolvers")
    void eachSubsolverAloneIsNeverWrong(Subsolver.Kind kind) {
        assertThat(TRIALS.get().stream()
                        .filter(trial -> gainsAlone(kind, trial))
                        .count())
                .isGreaterThan(3);
    }

    /** Whether it found or proved anything. */
    private static boolean gainsAlone(Subsolver.Kind kind, Trial trial) {
        Model model = new Translation(Puzzles.puzzle(trial.rows(), trial.pieces()), trial.goal()).ofCells(ample());
        Component component = new Component(model, model.region().size(), ample());
        SharedBounds bounds = component.bounds();
        Arrangement found = new Arrangement(model, ample());
        bounds.offer(found);
        long gap = bounds.bound() - bounds.target();
        Portfolio portfolio = new Portfolio(component, List.of(kind), new SplittableRandom(1), 1, ample());
        Budget budget = ample();
        while (portfolio.isWorthGoingOn() && budget.work() < 100_000) {
            portfolio.playRound(budget);
        }
        if (bounds.layBestOn(found)) {
            assertThat(Puzzles.checkedCells(trial.rows(), trial.pieces(), Puzzles.tiling(found)))
                    .isEqualTo(found.coveredCells());
            assertThat(found.isComplete()).isTrue();
            assertThat(found.total())
                    .as("%s", trial)
                    .isLessThanOrEqualTo(trial.best().orElseThrow());
        }
        assertThat(bounds.bound())
                .as("%s", trial)
                .isGreaterThanOrEqualTo(trial.best().orElse(Long.MIN_VALUE));
        return bounds.bound() - bounds.target() < gap;
    }

    @Test
    void fractionsOfPiecesThatCannotCoverTheBoardAreAProofByWeights() {
        Model model = Puzzles.model(List.of("#...", "....", "....", "...#"), pieces("domino"), ample());
        Presolve.Reduced asItIs = new Presolve.Reduced(
                new Arrangement(model, ample()), model, List.of(model.region().cells()), items -> items.length);

        Reason reason = new Optimizer(List.of(LinearRelaxation.KIND), 1)
                .solve(asItIs, new SplittableRandom(1), ample(), Optimizer.Listener.NONE)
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

        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(trapped, pieces("L3")), Budget.of(600_000, 4 << 20)))
                .isZero();
        assertThat(TilingSolver.USUAL
                        .sample(Puzzles.puzzle(unbalanced, pieces("domino")), 1, 1, Budget.of(600_000, 4 << 20))
                        .count())
                .isZero();
    }

    @Test
    void probingCutsAThrownBoardIntoRoomsThatCanBeCounted() {
        List<String> rows = Puzzles.planted(new Random(1), 100, pieces("T4"));

        assertThat(TilingSolver.USUAL.count(Puzzles.puzzle(rows, pieces("T4")), Puzzles.forWork(20_000_000)))
                .isPositive();
    }

    @Test
    void findKnowsWhatACountKnows() {
        assertThat(TilingSolver.USUAL
                        .find(Puzzles.puzzle(open(13, 15), pieces("Y5")), Puzzles.forWork(100_000_000))
                        .reason()
                        .kind())
                .isEqualTo(Reason.Kind.SEARCH);
    }
}
