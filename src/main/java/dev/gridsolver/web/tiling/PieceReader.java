package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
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
final class PieceReader {

    /** Turning a shape every way, and comparing the results with the other pieces'. */
    private static final int WORK_PER_KIND = 1000;

    private static final int WORK_PER_CELL = 40;

    /** An int in each of eight orientations. */
    private static final long BYTES_PER_CELL = 32;

    private static final Pattern RECTANGLE = Pattern.compile("([0-9]+)[xX]([0-9]+)");
    private static final int MOST_DIGITS = 9;
    private static final List<PieceSpec> DEFAULT =
            List.of(new PieceSpec("L3", null, null, null, null, null, null, null, null, null));

    private final Board board;
    private final Limits limits;
    private final Budget budget;
    private final boolean allowsTwins;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Map<String, String> entryByName = new HashMap<>();
    private final Map<Shape, Owner> ownerByOrientation = new HashMap<>();

    /** Pieces with labels are told apart, like one piece in two colours. */
    private record Owner(String words, boolean labelled) {}

    private PieceReader(Board board, boolean allowsTwins, Limits limits, Budget budget) {
        this.board = board;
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
    static List<Piece> read(
            @Nullable List<PieceSpec> specs, Board board, boolean allowsTwins, Limits limits, Budget budget) {
        if (specs == null || specs.isEmpty()) {
            return Catalogue.L_TROMINO;
        }
        PieceReader reader = new PieceReader(board, allowsTwins, limits, budget);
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
        Faults own = new Faults();
        own.checkLimits("", spec.min(), spec.max());
        own.checkRange("/value", spec.value(), 0, Piece.MAX_PRICE);
        own.checkRange("/cost", spec.cost(), 0, Piece.MAX_PRICE);
        List<PieceSpec.ZoneSpec> zones = Objects.requireNonNullElse(spec.zones(), List.of());
        for (int zone = 0; zone < zones.size(); zone++) {
            budget.spend(4L * zones.get(zone).cells().length);
            zones.get(zone).check("/zones/" + zone, board, own);
        }
        own.throwIfAny();
        labelled(shapes(spec, index), spec).forEach((name, shape) -> {
            long cellsStored = shape.isRectangle() ? 0 : shape.size();
            budget.reserve(BYTES_PER_CELL * cellsStored);
            budget.spend(WORK_PER_KIND
                    + WORK_PER_CELL * cellsStored
                    + (cellsStored == 0 ? 0 : (long) shape.height() * shape.width() / 8));
            Piece piece = Piece.of(
                            name, shape, !Boolean.FALSE.equals(spec.rotate()), !Boolean.FALSE.equals(spec.reflect()))
                    .used(min, max)
                    .priced(
                            Objects.requireNonNullElse(spec.value(), shape.size()),
                            Objects.requireNonNullElse(spec.cost(), 1))
                    .within(zones.stream()
                            .map(zone -> zone.forPieceOf(shape.size()))
                            .toList());
            requireNew(piece, index, spec.label() != null || spec.nameIsALabel());
            pieces.add(piece);
        });
    }

    private Map<String, Shape> labelled(Map<String, Shape> shapes, PieceSpec spec) {
        String label = spec.label();
        if (label == null) {
            return shapes;
        } else if (shapes.size() > 1) {
            throw InvalidInputException.at("/label", "cannot go on a set, whose members need a name each");
        } else if (spec.nameIsALabel()) {
            throw InvalidInputException.at(
                    "/label", "cannot go with both name and shape, since the name is a label already");
        }
        return Map.of(label(label, "/label"), shapes.values().iterator().next());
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
                                + " or give each a label");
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
            return Map.of(name == null ? "piece" + index : label(name, "/name"), drawn(picture));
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
                    "a side of " + Words.shortened(digits) + " has too many digits; a board has at most "
                            + Words.counted(limits.maxBoardSide(), "row"));
        }
        return Integer.parseInt(digits);
    }

    /** A rectangle may be as large as the largest board. */
    private Shape rectangle(int height, int width) {
        int longest = Math.max(limits.maxBoardSide(), limits.maxPieceCells());
        int largest = Math.max(limits.maxBoardCells(), limits.maxPieceCells());
        if (Math.min(height, width) < 1 || Math.max(height, width) > longest) {
            throw InvalidInputException.at(
                    "/name",
                    "a side of the rectangle "
                            + Words.outOfRange(Math.min(height, width) < 1 ? 0 : Math.max(height, width), 1, longest));
        } else if ((long) height * width > largest) {
            throw InvalidInputException.at(
                    "/name",
                    "the rectangle " + Words.tooMany((long) height * width, "cell", largest)
                            + TilingsRequest.COARSER_UNIT);
        }
        return Shape.rectangle(height, width);
    }

    private String label(String label, String pointer) {
        int length = label.codePointCount(0, label.length());
        if (length < 1 || length > limits.maxLabelLength()) {
            throw InvalidInputException.at(
                    pointer, "the label's length " + Words.outOfRange(length, 1, limits.maxLabelLength()));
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
