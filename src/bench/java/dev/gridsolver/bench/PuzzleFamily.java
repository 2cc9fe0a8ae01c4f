package dev.gridsolver.bench;

import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static dev.gridsolver.tiling.Puzzles.withHoles;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** A kind of puzzle for the league. Its pieces and holes are drawn at random, and its boards' sides run from easy to hard. */
record PuzzleFamily(
        String title, boolean packs, int leastSide, int mostSide, BiFunction<Random, Integer, Drawn> maker) {

    record Drawn(Board board, List<Piece> pieces) {
        Drawn(List<String> rows, List<Piece> pieces) {
            this(new Board(rows), pieces);
        }
    }

    static final List<PuzzleFamily> ALL = List.of(
            new PuzzleFamily(
                    "a jigsaw of small parts", false, 8, 18, (random, side) -> jigsaw(random, side, side * side / 7)),
            new PuzzleFamily(
                    "a jigsaw of large parts", false, 16, 48, (random, side) -> jigsaw(random, side, side / 2)),
            new PuzzleFamily("a few shapes, thrown", false, 15, 70, PuzzleFamily::thrown),
            new PuzzleFamily("one pentomino on a rectangle", false, 10, 30, PuzzleFamily::floor),
            new PuzzleFamily("hexominoes, once each at most", false, 6, 12, PuzzleFamily::toy),
            new PuzzleFamily("panels on a roof with holes", true, 14, 36, PuzzleFamily::roof),
            new PuzzleFamily("boxes on a pallet", true, 15, 45, PuzzleFamily::pallet),
            new PuzzleFamily("one shape, as often as it fits", true, 8, 18, PuzzleFamily::stamp),
            new PuzzleFamily("a bag of items", true, 6, 12, PuzzleFamily::bag));

    /** {@code scale} is from 0 to 1. */
    Drawn draw(Random random, double scale) {
        return maker.apply(random, (int) Math.round(leastSide + scale * (mostSide - leastSide)));
    }

    private static Drawn jigsaw(Random random, int side, int parts) {
        return new Drawn(open(side, side), Puzzles.jigsaw(random, side, parts));
    }

    private static Drawn thrown(Random random, int side) {
        List<Piece> shapes = some(random, random.nextInt(1, 4), "tetrominoes pentominoes");
        return new Drawn(Puzzles.planted(random, side, shapes), shapes);
    }

    private static Drawn floor(Random random, int side) {
        return new Drawn(open(side, 5 * random.nextInt(2, 6)), some(random, 1, "pentominoes"));
    }

    /** With two pieces to spare. */
    private static Drawn toy(Random random, int side) {
        int cells = side * (side + 1);
        return new Drawn(withHoles(random, side, side + 1, cells % 6), once(some(random, cells / 6 + 2, "hexominoes")));
    }

    private static Drawn roof(Random random, int side) {
        return new Drawn(
                withHoles(random, side, side, side * side / random.nextInt(20, 60)), List.of(box(random, 2, 4)));
    }

    private static Drawn pallet(Random random, int side) {
        return new Drawn(open(side, side + random.nextInt(side / 2)), List.of(box(random, 3, 7)));
    }

    private static Drawn stamp(Random random, int side) {
        return new Drawn(
                withHoles(random, side, side, random.nextInt(side)), some(random, 1, "pentominoes hexominoes"));
    }

    /** A little more than there is room for. */
    private static Drawn bag(Random random, int side) {
        return new Drawn(
                withHoles(random, side, side, side / 2),
                once(some(random, side * side / 5, "tetrominoes pentominoes hexominoes")));
    }

    private static Piece box(Random random, int least, int most) {
        int height = random.nextInt(least, most + 1);
        return Piece.of("box", Shape.rectangle(height, height + random.nextInt(1, 4)), true, false);
    }

    private static List<Piece> some(Random random, int number, String names) {
        List<Piece> all = new ArrayList<>(pieces(names));
        Collections.shuffle(all, random);
        return all.subList(0, number);
    }

    private static List<Piece> once(List<Piece> pieces) {
        return pieces.stream().map(piece -> piece.used(0, 1)).toList();
    }
}
