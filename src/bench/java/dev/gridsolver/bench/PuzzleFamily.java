package dev.gridsolver.bench;

import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static dev.gridsolver.tiling.Puzzles.withHoles;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.Answer;
import dev.gridsolver.tiling.Goal;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Tiling;
import dev.gridsolver.tiling.TilingSolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A kind of puzzle for the league. Its pieces and holes are drawn at random, and its boards' sides run from easy to hard. */
record PuzzleFamily(
        String title, Question question, int leastSide, int mostSide, BiFunction<Random, Integer, Puzzle> maker) {
    enum Question {
        FIND,
        PACK,
        COUNT
    }

    static final List<PuzzleFamily> ALL = List.of(
            new PuzzleFamily(
                    "a jigsaw of small parts",
                    Question.FIND,
                    8,
                    18,
                    (random, side) -> jigsaw(random, side, side * side / 7)),
            new PuzzleFamily(
                    "a jigsaw of large parts", Question.FIND, 16, 48, (random, side) -> jigsaw(random, side, side / 2)),
            new PuzzleFamily("a few shapes, thrown", Question.FIND, 15, 70, PuzzleFamily::thrown),
            new PuzzleFamily("one pentomino on a rectangle", Question.FIND, 10, 30, PuzzleFamily::floor),
            new PuzzleFamily("hexominoes, once each at most", Question.FIND, 6, 12, PuzzleFamily::toy),
            new PuzzleFamily("panels on a roof with holes", Question.PACK, 14, 36, PuzzleFamily::roof),
            new PuzzleFamily("boxes on a pallet", Question.PACK, 15, 45, PuzzleFamily::pallet),
            new PuzzleFamily("one shape, as often as it fits", Question.PACK, 8, 18, PuzzleFamily::stamp),
            new PuzzleFamily("a bag of items", Question.PACK, 6, 12, PuzzleFamily::bag),
            new PuzzleFamily("do these rectangles fit?", Question.PACK, 10, 22, PuzzleFamily::fit),
            new PuzzleFamily("the most valuable parts of a sheet", Question.PACK, 6, 16, PuzzleFamily::sheet),
            new PuzzleFamily("a sheet cut into rectangles", Question.FIND, 8, 24, PuzzleFamily::cut));

    /** Counts and large floors, which no one would put to a general solver. */
    static final List<PuzzleFamily> BEYOND_PEERS = List.of(
            new PuzzleFamily(
                    "a large floor",
                    Question.FIND,
                    4,
                    9,
                    (random, tens) ->
                            Puzzles.puzzle(open(10 * tens, 5 * random.nextInt(8, 16)), some(random, 1, "L5 P5 Y5"))),
            new PuzzleFamily(
                    "a large floor with holes",
                    Question.FIND,
                    40,
                    120,
                    (random, side) -> Puzzles.puzzle(
                            Puzzles.planted(random, side, pieces("tetrominoes")), pieces("tetrominoes"))),
            new PuzzleFamily(
                    "so many of each shape",
                    Question.FIND,
                    2,
                    5,
                    (random, tens) -> Puzzles.puzzle(
                            open(10 * tens, 40),
                            some(random, 2, "L5 P5 V5 Y5").stream()
                                    .map(piece -> piece.used(40 * tens, 40 * tens))
                                    .toList())),
            new PuzzleFamily(
                    "a large floor",
                    Question.PACK,
                    30,
                    100,
                    (random, side) -> Puzzles.puzzle(withHoles(random, side, side, 3), some(random, 4, "pentominoes"))),
            new PuzzleFamily(
                    "small pieces",
                    Question.COUNT,
                    8,
                    13,
                    (random, side) -> holed(random, side, side * side % 3, "trominoes")),
            new PuzzleFamily(
                    "dominoes on a floor with holes",
                    Question.PACK,
                    20,
                    120,
                    (random, side) -> holed(random, side, side * side / 30, "domino")),
            new PuzzleFamily(
                    "dominoes", Question.COUNT, 10, 40, (random, side) -> holed(random, side / 2 * 2, 0, "domino")),
            new PuzzleFamily(
                    "L-trominoes",
                    Question.COUNT,
                    12,
                    20,
                    (random, side) -> holed(random, side, side * side % 3, "L3")),
            new PuzzleFamily(
                    "the twelve pentominoes",
                    Question.COUNT,
                    8,
                    8,
                    (random, side) -> holed(random, side, 4, "pentominoes=1")));

    String name() {
        return "`" + question.name().toLowerCase(Locale.ROOT) + "`: " + title;
    }

    Outcome ask(TilingSolver solver, Puzzle puzzle, Budget budget) {
        long start = System.nanoTime();
        try {
            if (question == Question.COUNT) {
                solver.count(puzzle, budget);
                return new Outcome(true, 0, (System.nanoTime() - start) / 1e6);
            }
            Answer<Tiling> answer = question == Question.PACK
                    ? solver.optimize(puzzle, Goal.MOST_VALUE, budget)
                    : solver.find(puzzle, budget);
            return new Outcome(
                    answer.optimal(), answer.tiling() == null ? -1 : answer.total(), (System.nanoTime() - start) / 1e6);
        } catch (LimitReachedException limit) {
            return new Outcome(false, -1, 0);
        }
    }

    /** {@code scale} is from 0 to 1. */
    Puzzle draw(Random random, double scale) {
        return maker.apply(random, (int) Math.round(leastSide + scale * (mostSide - leastSide)));
    }

    private static Puzzle jigsaw(Random random, int side, int parts) {
        return Puzzles.puzzle(open(side, side), Puzzles.jigsaw(random, side, parts));
    }

    private static Puzzle thrown(Random random, int side) {
        List<Piece> shapes = some(random, random.nextInt(1, 4), "tetrominoes pentominoes");
        return Puzzles.puzzle(Puzzles.planted(random, side, shapes), shapes);
    }

    private static Puzzle floor(Random random, int side) {
        return Puzzles.puzzle(open(side, 5 * random.nextInt(2, 6)), some(random, 1, "pentominoes"));
    }

    /** With two pieces to spare. */
    private static Puzzle toy(Random random, int side) {
        int cells = side * (side + 1);
        return Puzzles.puzzle(
                withHoles(random, side, side + 1, cells % 6), once(some(random, cells / 6 + 2, "hexominoes")));
    }

    private static Puzzle roof(Random random, int side) {
        return Puzzles.puzzle(
                withHoles(random, side, side, side * side / random.nextInt(20, 60)), List.of(box(random, 2, 4)));
    }

    private static Puzzle pallet(Random random, int side) {
        return Puzzles.puzzle(open(side, side + random.nextInt(side / 2)), List.of(box(random, 3, 7)));
    }

    private static Puzzle stamp(Random random, int side) {
        return Puzzles.puzzle(
                withHoles(random, side, side, random.nextInt(side)), some(random, 1, "pentominoes hexominoes"));
    }

    /** A little more than there is room for. */
    private static Puzzle bag(Random random, int side) {
        return Puzzles.puzzle(
                withHoles(random, side, side, side / 2),
                once(some(random, side * side / 5, "tetrominoes pentominoes hexominoes")));
    }

    private static Puzzle holed(Random random, int side, int holes, String names) {
        return Puzzles.puzzle(withHoles(random, side, side, holes), pieces(names));
    }

    /** Parts that would fill from 85 to 98 hundredths of the sheet. */
    private static Puzzle fit(Random random, int parts) {
        int side = random.nextInt(20, 61);
        boolean turns = random.nextBoolean();
        double area = side * side * random.nextDouble(0.85, 0.98);
        List<Piece> pieces = new ArrayList<>();
        for (int left = parts; left > 0 && area >= 1; left--) {
            double own = Math.min(area, area / left * random.nextDouble(0.3, 1.9));
            int height = (int) Math.max(1, Math.min(side, Math.sqrt(own * Math.exp(random.nextGaussian()))));
            int width = (int) Math.max(1, Math.min(side, own / height));
            pieces.add(Piece.of("part" + left, Shape.rectangle(height, width), turns, false)
                    .used(1, 1));
            area -= height * width;
        }
        return Puzzles.puzzle(open(side, side), pieces);
    }

    private static Puzzle sheet(Random random, int kinds) {
        int side = random.nextInt(30, 101);
        boolean turns = random.nextBoolean();
        return Puzzles.puzzle(
                open(side, side),
                IntStream.range(0, kinds)
                        .mapToObj(kind -> {
                            Shape shape = Shape.rectangle(
                                    random.nextInt(side / 8, 2 * side / 3), random.nextInt(side / 8, 2 * side / 3));
                            return Piece.of("part" + kind, shape, turns, false)
                                    .used(0, random.nextInt(1, 4))
                                    .priced((int) (shape.size() * random.nextDouble(1, 3)), 1);
                        })
                        .toList());
    }

    /** The largest part is cut in two, again and again. */
    private static Puzzle cut(Random random, int parts) {
        int side = random.nextInt(30, 81);
        boolean turns = random.nextBoolean();
        PriorityQueue<Shape> shapes =
                new PriorityQueue<>(Comparator.comparingInt(Shape::size).reversed());
        shapes.add(Shape.rectangle(side, side));
        while (shapes.size() < parts) {
            Shape whole = shapes.remove();
            boolean isAcross = whole.height() > whole.width();
            int length = Math.max(whole.height(), whole.width());
            int first = random.nextInt(1, length);
            IntStream.of(first, length - first)
                    .forEach(part -> shapes.add(
                            isAcross ? Shape.rectangle(part, whole.width()) : Shape.rectangle(whole.height(), part)));
        }
        List<Piece> pieces = new ArrayList<>();
        shapes.forEach(shape ->
                pieces.add(Piece.of("part" + pieces.size(), shape, turns, false).used(1, 1)));
        return Puzzles.puzzle(open(side, side), pieces);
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
