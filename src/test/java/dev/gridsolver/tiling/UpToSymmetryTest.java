package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts up to symmetry, also where a reflection may swap pieces. */
class UpToSymmetryTest {
    /** Wikipedia, "Pentomino". */
    @ParameterizedTest
    @CsvSource({"3,20,2", "12,5,1010"})
    void givesThePublishedPentominoSolutions(int height, int width, int classes) {
        Board board = new Board(open(height, width));

        assertThat(TilingSolver.USUAL.countUpToSymmetry(new Puzzle(board, pieces("pentominoes=1")), false, ample()))
                .isEqualTo(classes);
        assertThat(TilingSolver.USUAL.count(new Puzzle(board, pieces("pentominoes=1")), ample()))
                .isEqualTo(4 * classes);
    }

    /** Polyform Puzzler's one-sided pentominoes have 46 solutions on 3x30. */
    @Test
    void givesThePublishedCountOfAOneSidedSet() {
        List<Piece> oneSided = Catalogue.expand("pentominoes").stream()
                .map(name -> Catalogue.shape(name).picture())
                .flatMap(picture -> Stream.of(picture, Puzzles.image(Symmetry.LEFT_RIGHT, picture))
                        .map(side -> Piece.of(side.toString(), Shape.of(side), true, false)
                                .used(1, 1))
                        .collect(Collectors.toMap(
                                piece -> Set.copyOf(piece.orientations()), piece -> piece, (one, same) -> one))
                        .values()
                        .stream())
                .toList();
        Board board = new Board(open(3, 30));

        assertThat(TilingSolver.USUAL.countUpToSymmetry(new Puzzle(board, oneSided), true, ample()))
                .isEqualTo(46);
        assertThat(TilingSolver.USUAL.countUpToSymmetry(new Puzzle(board, oneSided), false, ample()))
                .isEqualTo(92);
    }

    /** With pieces that may not turn, two reflections make a rotation that moves them too. */
    @Test
    void agreesWithClassesFoundByFollowingEverySwap() {
        Random random = new Random(1);
        int fewer = 0;
        for (int trial = 0; trial < 200; trial++) {
            List<String> rows = trial % 4 == 0
                    ? List.of("#..#", "....", "....", "#..#")
                    : trial % 4 == 1
                            ? open(3, 4)
                            : Puzzles.smallBoard(random).stream().limit(3).toList();
            List<Kind> kinds = new ArrayList<>();
            boolean rotate = random.nextBoolean();
            for (String shape :
                    List.of("##", List.of("##/#.", "###/#..", ".##/##.").get(trial % 3), "##/##")) {
                int min = random.nextInt(8) / 7;
                int max = random.nextBoolean() ? Piece.UNLIMITED : 1 + random.nextInt(2);
                for (Symmetry symmetry : Symmetry.values()) {
                    Kind kind = new Kind(
                            "kind" + kinds.size(),
                            Puzzles.image(symmetry, List.of(shape.split("/"))),
                            rotate,
                            false,
                            min,
                            random.nextInt(20) == 0 ? 3 : max);
                    if (kinds.stream()
                            .allMatch(other -> Collections.disjoint(other.orientations(), kind.orientations()))) {
                        kinds.add(kind);
                    }
                }
            }
            int classes = classes(rows, kinds);

            assertThat(TilingSolver.USUAL.countUpToSymmetry(Puzzles.puzzle(rows, pieces(kinds)), true, ample()))
                    .as("%s %s", rows, kinds)
                    .isEqualTo(classes);
            fewer += classes < ReferenceTiler.classes(rows, kinds) ? 1 : 0;
        }
        assertThat(fewer).isGreaterThan(30);
    }

    /** No two pieces share an orientation, so a tiling is known by its sets of cells. */
    private static int classes(List<String> rows, List<Kind> given) {
        List<Kind> kinds = given.stream()
                .filter(kind -> kind.min() > 0
                        || !ReferenceTiler.placements(rows, List.of(kind)).isEmpty())
                .toList();
        Set<Cell> open = ReferenceTiler.cells(rows, '.');
        int[] admitted = IntStream.range(0, 8)
                .filter(symmetry -> !open.isEmpty()
                        && ReferenceTiler.atOrigin(ReferenceTiler.image(open, symmetry))
                                .equals(ReferenceTiler.atOrigin(open)))
                .filter(symmetry -> kinds.stream()
                        .allMatch(kind -> kinds.stream()
                                .anyMatch(other -> (other == kind || symmetry >= 4) && becomes(kind, symmetry, other))))
                .toArray();
        Set<Set<Set<Cell>>> left = ReferenceTiler.tilings(rows, kinds).stream()
                .map(tiling -> image(tiling.keySet(), 0))
                .collect(Collectors.toSet());
        int classes = 0;
        for (; !left.isEmpty(); classes++) {
            Deque<Set<Set<Cell>>> reached =
                    new ArrayDeque<>(List.of(left.iterator().next()));
            while (!reached.isEmpty()) {
                Set<Set<Cell>> tiling = reached.pop();
                if (left.remove(tiling)) {
                    Arrays.stream(admitted).forEach(symmetry -> reached.push(image(tiling, symmetry)));
                }
            }
        }
        return classes;
    }

    private static boolean becomes(Kind kind, int symmetry, Kind other) {
        return kind.min() == other.min()
                && kind.max() == other.max()
                && other.orientations()
                        .equals(kind.orientations().stream()
                                .map(shape -> ReferenceTiler.atOrigin(ReferenceTiler.image(shape, symmetry)))
                                .collect(Collectors.toSet()));
    }

    /** Moved so that its top row and its left column are 0. */
    private static Set<Set<Cell>> image(Set<Set<Cell>> tiling, int symmetry) {
        List<Set<Cell>> turned = tiling.stream()
                .map(cells -> ReferenceTiler.image(cells, symmetry))
                .toList();
        int top = turned.stream().flatMap(Set::stream).mapToInt(Cell::row).min().orElse(0);
        int left = turned.stream()
                .flatMap(Set::stream)
                .mapToInt(Cell::column)
                .min()
                .orElse(0);
        return turned.stream()
                .map(cells -> cells.stream()
                        .map(cell -> new Cell(cell.row() - top, cell.column() - left))
                        .collect(Collectors.toSet()))
                .collect(Collectors.toSet());
    }

    @Test
    void aPieceThatCannotBeUsedHasNoSay() {
        Piece lopsided = Piece.of("L4", Catalogue.shape("L4"), false, false);
        for (Piece useless : List.of(lopsided.used(0, 0), Piece.of("long", Shape.rectangle(1, 5), false, false))) {
            Puzzle puzzle = Puzzles.puzzle(open(4, 4), List.of(pieces("domino").get(0), useless));

            assertThat(TilingSolver.USUAL.countUpToSymmetry(puzzle, false, ample()))
                    .isEqualTo(9);
        }
    }
}
