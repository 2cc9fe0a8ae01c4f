package dev.gridsolver.tiling;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spoils a right answer in every way that a solver might. */
class RefereeTest {
    private static final Piece LEVEL =
            Piece.of("level", Shape.rectangle(1, 2), false, false).used(1, 2);
    private static final Piece SINGLE = Piece.of("single", Shape.rectangle(1, 1), false, false)
            .within(List.of(new Piece.Zone(new int[][] {{1, 0}}, 0, 0)));
    private static final Board BOARD = new Board(List.of("..???", "????#"));
    private static final Puzzle PUZZLE =
            new Puzzle(BOARD, List.of(LEVEL, SINGLE), placements("single 04"), Touching.ANY);

    @Test
    void aRightAnswerPasses() {
        assertThatCode(() -> check(PUZZLE, "single 04,level 00 01", 3, 3)).doesNotThrowAnyException();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            overlap              | single 04,level 00 01,single 01                 | 4 | 4 | breaks a rule
            on a blocked cell    | single 04,level 00 01,single 14                 | 4 | 4 | breaks a rule
            off the board        | single 04,level 00 01,single 20                 | 4 | 4 | breaks a rule
            turned               | single 04,level 00 01,level 02 12               | 5 | 5 | breaks a rule
            torn                 | single 04,level 00 01,level 10 12               | 5 | 5 | breaks a rule
            a cell short         | single 04,level 00 01,level 10                  | 5 | 5 | breaks a rule
            no such piece        | single 04,level 00 01,other 11                  | 3 | 3 | breaks a rule
            too many             | single 04,level 00 01,level 02 03,level 10 11   | 7 | 7 | breaks a rule
            against its zone     | single 04,level 00 01,single 10                 | 4 | 4 | breaks a rule
            too few              | single 04,single 00,single 01                   | 3 | 3 | fewer copies
            a gap                | single 04,level 01 02                           | 3 | 3 | is empty
            a placed piece moved | single 03,level 00 01                           | 3 | 3 | placed piece
            a wrong total        | single 04,level 00 01                           | 4 | 4 | its total
            a bound not met      | single 04,level 00 01                           | 3 | 4 | its bound
            """)
    void aSpoiltAnswerNeverLeaves(String spoilt, String pieces, long total, long bound, String words) {
        assertThatThrownBy(() -> check(PUZZLE, pieces, total, bound))
                .as(spoilt)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining(words);
    }

    @Test
    void piecesMayTouchOnlyAsThePuzzleSays() {
        String atACorner = "level 00 01,single 12";

        assertThatCode(() -> check(touching(Touching.CORNERS), atACorner, 3, 3)).doesNotThrowAnyException();
        assertThatThrownBy(() -> check(touching(Touching.NONE), atACorner, 3, 3))
                .hasMessageContaining("breaks a rule");
        assertThatThrownBy(() -> check(touching(Touching.CORNERS), "level 00 01,single 11", 3, 3))
                .hasMessageContaining("breaks a rule");
    }

    /** The subsolver stands for one with a fault: it lays a piece twice that may be used once. */
    @Test
    void theSolverLetsNoWrongAnswerOut() {
        Subsolver.Kind faulty = new Subsolver.Kind(
                "faulty", component -> Subsolver.Power.EVERYTHING, false, (component, random, budget) -> turn -> {
                    Model model = component.model();
                    Arrangement laid = new Arrangement(model, budget);
                    laid.lay(model.orientations().get(0), 0);
                    laid.lay(model.orientations().get(0), 2);

                    component.bounds().offer(laid);
                    return false;
                });
        TilingSolver solver = new TilingSolver(new Optimizer(List.of(faulty), 1), List.of());

        assertThatThrownBy(() -> solver.find(
                        Puzzles.puzzle(
                                Puzzles.open(2, 2),
                                List.of(
                                        LEVEL.used(0, 1),
                                        Puzzles.pieces("domino").get(0))),
                        Puzzles.ample()))
                .hasMessageContaining("a solver gave a wrong answer");
    }

    private static Puzzle touching(Touching touching) {
        return new Puzzle(BOARD, PUZZLE.pieces(), List.of(), touching);
    }

    private static void check(Puzzle puzzle, String pieces, long total, long bound) {
        new Referee(puzzle)
                .requireTrue(
                        new Answer<>(List.of(new Tiling(placements(pieces))), null, total, bound, null),
                        Goal.MOST_VALUE);
    }

    /** Each piece's name, and then its cells as a digit for the row and one for the column. */
    private static List<Placement> placements(String pieces) {
        return Arrays.stream(pieces.split(","))
                .map(piece -> piece.split(" "))
                .map(words -> new Placement(
                        words[0],
                        Arrays.stream(words)
                                .skip(1)
                                .map(cell -> new int[] {cell.charAt(0) - '0', cell.charAt(1) - '0'})
                                .toArray(int[][]::new)))
                .toList();
    }
}
