package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.web.request.Faults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a request's {@code pieces} into the core's, or says what is wrong with each entry. */
final class PuzzleReader {

    /** Turning a shape every way, and comparing the results with the other pieces'. */
    private static final int WORK_PER_KIND = 1000;

    private static final int WORK_PER_CELL = 40;

    /** Two ints in each of eight orientations. */
    private static final long BYTES_PER_CELL = 64;

    private static final Pattern RECTANGLE = Pattern.compile("([0-9]+)[xX]([0-9]+)");
    private static final int MOST_DIGITS = 9;
    private static final List<PieceSpec> DEFAULT =
            List.of(new PieceSpec("L3", null, null, null, null, null, null, null));

    private final Limits limits;
    private final Budget budget;
    private final boolean allowsTwins;
    private final List<PricedPiece> pieces = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Map<String, String> entryByName = new HashMap<>();
    private final Map<Shape, Owner> ownerByOrientation = new HashMap<>();

    /** Shapes with labels are told apart, like one piece in two colours. */
    private record Owner(String words, boolean labelled) {}

    private PuzzleReader(boolean allowsTwins, Limits limits, Budget budget) {
        this.allowsTwins = allowsTwins;
        this.limits = limits;
        this.budget = budget;
    }

    static boolean namesOnlyTheDefault(@Nullable List<PieceSpec> specs) {
        return specs == null || specs.isEmpty() || specs.equals(DEFAULT);
    }

    /** The one spelling of a piece's name that is no label. */
    static String spelling(String name) {
        List<String> named = Catalogue.expand(name);
        return named.size() == 1
                ? named.get(0)
                : RECTANGLE.matcher(name).matches() ? name.toLowerCase(Locale.ROOT) : name;
    }

    /** {@code allowsTwins} says whether labelled shapes may share an orientation. */
    static List<PricedPiece> read(@Nullable List<PieceSpec> specs, boolean allowsTwins, Limits limits, Budget budget) {
        if (specs == null || specs.isEmpty()) {
            return List.of(PricedPiece.of(Catalogue.L_TROMINO.get(0), null, null));
        }
        PuzzleReader reader = new PuzzleReader(allowsTwins, limits, budget);
        for (int index = 0; index < specs.size(); index++) {
            try {
                reader.add(specs.get(index), index);
            } catch (InvalidInputException invalid) {
                String entry = pointerOf(index);
                invalid.faults().forEach(fault -> reader.faults.add(fault.under(entry)));
            }
        }
        if (reader.pieces.size() > limits.maxPieceKinds()) {
            reader.faults.add(new Fault(
                    "/pieces",
                    "with its sets expanded " + Words.tooMany(reader.pieces.size(), "kind", limits.maxPieceKinds())));
        }
        if (!reader.faults.isEmpty()) {
            throw InvalidInputException.of(reader.faults);
        }
        return reader.pieces;
    }

    private void add(PieceSpec spec, int index) {
        int min = Objects.requireNonNullElse(spec.min(), 0);
        int max = Objects.requireNonNullElse(spec.max(), Piece.UNLIMITED);
        if (min < 0 || max < 0) {
            throw InvalidInputException.at(
                    min < 0 ? "/min" : "/max", "is " + (min < 0 ? min : max) + ", but must be 0 or more");
        }
        if (min > max) {
            throw InvalidInputException.at("/min", "is " + min + ", which is above max, " + max);
        }
        requirePrice(spec.value(), "/value");
        requirePrice(spec.cost(), "/cost");
        boolean rotate = !Boolean.FALSE.equals(spec.rotate());
        boolean reflect = !Boolean.FALSE.equals(spec.reflect());
        boolean labelled =
                spec.name() != null && spec.shape() != null && !spec.shape().isEmpty();
        shapes(spec, index).forEach((name, shape) -> {
            budget.reserve(BYTES_PER_CELL * shape.size());
            budget.spend(WORK_PER_KIND + (long) WORK_PER_CELL * shape.size() + (long) shape.height() * shape.width());
            Piece piece = Piece.of(name, shape, rotate, reflect).used(min, max);
            requireNew(piece, index, labelled);
            pieces.add(PricedPiece.of(piece, spec.value(), spec.cost()));
        });
    }

    private static void requirePrice(@Nullable Integer price, String pointer) {
        if (price != null && (price < 0 || price > TilingSolver.MAX_PRICE)) {
            throw InvalidInputException.at(pointer, Words.outOfRange(price, 0, TilingSolver.MAX_PRICE));
        }
    }

    private void requireNew(Piece piece, int index, boolean labelled) {
        String name = Words.quoted(piece.name());
        for (Shape orientation : piece.orientations()) {
            Owner owner =
                    ownerByOrientation.putIfAbsent(orientation, new Owner(name + " of " + pointerOf(index), labelled));
            if (owner != null && !(labelled && owner.labelled())) {
                throw InvalidInputException.at(
                        "",
                        name + " shares an orientation with " + owner.words()
                                + ", so tilings would count twice; drop one, forbid turning or reflecting,"
                                + " or give each a shape and a label");
            } else if (owner != null && !allowsTwins) {
                throw InvalidInputException.at(
                        "",
                        name + " shares an orientation with " + owner.words()
                                + ", so swapMirrorImages cannot tell which is the mirror image of a piece");
            }
        }
        String namesake = entryByName.putIfAbsent(piece.name(), pointerOf(index));
        if (namesake != null) {
            throw InvalidInputException.at("/name", "the name " + name + " is already that of a piece of " + namesake);
        }
    }

    private Map<String, Shape> shapes(PieceSpec spec, int index) {
        String name = spec.name();
        List<String> picture = spec.shape();
        if (picture != null && !picture.isEmpty()) {
            return Map.of(name == null ? "piece" + index : label(name), drawn(picture));
        }
        if (name == null) {
            throw InvalidInputException.at("", "needs a name from the catalogue, or a shape");
        }
        Matcher sides = RECTANGLE.matcher(name);
        if (sides.matches()) {
            return Map.of(spelling(name), rectangle(side(sides.group(1)), side(sides.group(2))));
        }
        Map<String, Shape> shapes = new LinkedHashMap<>();
        Catalogue.expand(name).forEach(member -> shapes.put(member, Catalogue.shape(member)));
        if (shapes.isEmpty()) {
            throw InvalidInputException.at(
                    "/name",
                    Words.quoted(name) + " is no rectangle such as 3x5, and is not in the catalogue, which has "
                            + String.join(" ", Catalogue.SHAPES.keySet()).replaceAll("hex2 .* ", "to ")
                            + " and the sets "
                            + String.join(" ", Catalogue.SETS.keySet()));
        }
        shapes.values().forEach(shape -> requireSize(shape.size(), "/name"));
        return shapes;
    }

    private int side(String digits) {
        if (digits.length() > MOST_DIGITS) {
            throw InvalidInputException.at(
                    "/name",
                    "a side of " + Words.shortened(digits) + " has too many digits; a piece has at most "
                            + Words.counted(limits.maxPieceCells(), "cell"));
        }
        return Integer.parseInt(digits);
    }

    private Shape rectangle(int height, int width) {
        requireSize((long) height * width, "/name");
        return Shape.rectangle(height, width);
    }

    private String label(String label) {
        int length = label.codePointCount(0, label.length());
        if (length < 1 || length > limits.maxLabelLength()) {
            throw InvalidInputException.at(
                    "/name", "the label's length " + Words.outOfRange(length, 1, limits.maxLabelLength()));
        }
        return label;
    }

    private Shape drawn(List<String> picture) {
        Faults malformed = new Faults();
        malformed.checkDrawing("/shape", picture, ".#");
        malformed.throwIfAny();
        requireSize(
                picture.stream()
                        .flatMapToInt(String::chars)
                        .filter(cell -> cell == '#')
                        .count(),
                "/shape");
        Shape shape = Shape.of(picture);
        if (!shape.isJoined()) {
            throw InvalidInputException.at("/shape", "is not connected: its cells must join by their edges or corners");
        }
        return shape;
    }

    private void requireSize(long cells, String pointer) {
        if (cells < 1 || cells > limits.maxPieceCells()) {
            throw InvalidInputException.at(
                    pointer, "the piece's number of cells ('#') " + Words.outOfRange(cells, 1, limits.maxPieceCells()));
        }
    }

    private static String pointerOf(int index) {
        return "/pieces/" + index;
    }
}
