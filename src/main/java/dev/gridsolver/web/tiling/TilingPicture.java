package dev.gridsolver.web.tiling;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Placement;
import dev.gridsolver.web.reply.Sheet;
import dev.gridsolver.web.reply.Svg;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Draws tilings. Blocked cells are a hatched ground that shows between the pieces, so they add nothing to the size. */
final class TilingPicture {

    private static final int MAX_DIGITS = 24;
    private static final int LARGEST_CELL = 36;
    private static final int SMALLEST_CELL = 6;
    private static final int PANEL_PIXELS = 920;
    private static final double NAME_PIXELS = 14;
    private static final double SMALLEST_NAME_PIXELS = 6;

    /** In multiples of the font's size. */
    private static final double LETTER_WIDTH = 0.6;

    private static final String MARK = "#d55e00";

    private final Svg svg;
    private final Board board;
    private final int cell;
    private boolean hasNames;

    TilingPicture(Board board, Svg svg) {
        this.svg = svg;
        this.board = board;
        cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, PANEL_PIXELS / Math.max(board.width(), board.height())));
    }

    /** Some of {@code count} tilings, a panel each. */
    void drawSelection(String count, @Nullable Long seed, List<List<Placement>> tilings, IntFunction<String> caption)
            throws IOException {
        Sheet.Heading heading = new Sheet.Heading(tilings(count), List.of(), seed == null ? "" : "Seed " + seed);
        if (tilings.isEmpty()) {
            draw(
                    heading,
                    List.of(List.of()),
                    index -> count.equals("0") ? "No tiling" : "Past the last tiling",
                    List.of());
        } else {
            draw(heading, tilings, caption, List.of());
        }
    }

    void drawSeveral(String title, List<List<Placement>> tilings) throws IOException {
        draw(new Sheet.Heading(title, List.of(), ""), tilings, index -> "Tiling " + (index + 1), List.of());
    }

    /** One tiling or packing; or no pieces, with the cells that a note is about marked. */
    void drawOne(String title, String note, List<Placement> pieces, List<int[]> marked) throws IOException {
        draw(new Sheet.Heading(title, List.of(), note), List.of(pieces), index -> "", marked);
    }

    /** A packing, with the name of each piece on it, and a note of what is left out. */
    void drawPacking(String title, String note, List<Placement> pieces) throws IOException {
        hasNames = true;
        drawOne(title, note, pieces, List.of());
    }

    private void draw(
            Sheet.Heading heading, List<List<Placement>> panels, IntFunction<String> caption, List<int[]> marked)
            throws IOException {
        Sheet sheet = new Sheet(
                svg,
                heading,
                panels.size(),
                board.width() * cell,
                board.height() * cell,
                caption.apply(panels.size() - 1).length());
        defineHatching();
        for (int index = 0; index < panels.size(); index++) {
            sheet.openPanel(index, caption.apply(index));
            openBoard();
            emptyCells(panels.get(index));
            pieces(panels.get(index));
            for (int[] at : marked) {
                svg.tag("circle")
                        .with("cx", at[1] + 0.5)
                        .with("cy", at[0] + 0.5)
                        .with("r", 0.3)
                        .fill(MARK)
                        .draw();
            }
            svg.end();
            svg.end();
        }
    }

    /** Opens a picture of the board alone, whose unit is the cell, for another class to fill. */
    void openSingle(Sheet.Heading heading) throws IOException {
        Sheet sheet = new Sheet(svg, heading, 1, board.width() * cell, board.height() * cell, 0);
        defineHatching();
        sheet.openPanel(0, "");
        openBoard();
    }

    int cellPixels() {
        return cell;
    }

    static String tilings(String count) {
        return abridged(count) + (count.equals("1") ? " tiling" : " tilings");
    }

    /** The caption of a page's tiling, which counts from 1. */
    static String numbered(String offset, int index) {
        return "Tiling "
                + abridged(new BigInteger(offset)
                        .add(BigInteger.valueOf(index + 1L))
                        .toString());
    }

    /** Digits in groups of three. A number too long for a caption keeps its two ends. */
    static String abridged(String digits) {
        int end = MAX_DIGITS / 3;
        return digits.length() <= MAX_DIGITS
                ? digits.replaceAll("\\B(?=(\\d{3})+$)", ",")
                : digits.substring(0, end) + "..." + digits.substring(digits.length() - end) + " (" + digits.length()
                        + " digits)";
    }

    private void defineHatching() throws IOException {
        svg.tag("defs").open();
        svg.tag("pattern")
                .with("id", "blocked")
                .size(0.25, 0.25)
                .with("patternUnits", "userSpaceOnUse")
                .with("patternTransform", "rotate(45)")
                .open();
        svg.tag("rect").size(0.25, 0.25).fill("#33383f").draw();
        svg.tag("rect").size(0.07, 0.25).fill("#7a838e").draw();
        svg.end();
        svg.end();
    }

    /** Opens a group whose unit is the cell. */
    private void openBoard() throws IOException {
        svg.tag("g")
                .with("transform", "scale(" + cell + ")")
                .stroke(Svg.INK, 0.06)
                .with("stroke-linejoin", "round")
                .open();
        svg.tag("rect")
                .size(board.width(), board.height())
                .fill("url(#blocked)")
                .draw();
    }

    private void pieces(List<Placement> pieces) throws IOException {
        MapColouring map = new MapColouring(board, pieces);
        byte[] colours = map.colour(Svg.COLOURS.size());
        for (int index = 0; index < colours.length; index++) {
            Placement piece = pieces.get(index);
            int own = index;
            svg.tag("path")
                    .with("d", Outline.of(piece.cells(), (row, column) -> map.pieceAt(row, column) == own))
                    .fill(Svg.COLOURS.get(colours[index]))
                    .open();
            svg.tag("title").text(piece.piece());
            svg.end();
        }
        for (Placement piece : hasNames ? pieces : List.<Placement>of()) {
            name(piece);
        }
    }

    /** Writes a piece's name along the longest row or column of its cells, if that can be read. */
    private void name(Placement piece) throws IOException {
        Outline.Run run = Outline.longestRun(piece.cells());
        double size = Math.min(
                Math.min(NAME_PIXELS / cell, 0.7 * run.thickness()),
                run.length() / (LETTER_WIDTH * (piece.piece().length() + 1)));
        if (size * cell >= SMALLEST_NAME_PIXELS) {
            svg.tag("text")
                    .with(
                            "transform",
                            "translate(" + run.column() + " " + run.row() + ")"
                                    + (run.isUpright() ? " rotate(-90)" : ""))
                    .with("font-size", (float) size)
                    .with("text-anchor", "middle")
                    .with("dominant-baseline", "central")
                    .stroke(Svg.PAPER, (float) (size / 5))
                    .with("paint-order", "stroke")
                    .text(piece.piece());
        }
    }

    private void emptyCells(List<Placement> pieces) throws IOException {
        BitSet covered = new BitSet();
        pieces.forEach(piece -> Arrays.stream(piece.cells()).forEach(at -> covered.set(board.cellAt(at[0], at[1]))));
        boolean hasEmpty = covered.cardinality() < board.openCells();
        for (int row = 0; hasEmpty && row < board.height(); row++) {
            StringBuilder squares = new StringBuilder();
            for (int column = 0; column < board.width(); column++) {
                int open = board.cellAt(row, column);
                if (open >= 0 && !covered.get(open)) {
                    squares.append('M').append(column).append(' ').append(row).append("h1v1h-1Z");
                }
            }
            if (!squares.isEmpty()) {
                svg.tag("path")
                        .with("d", squares)
                        .fill(Svg.PAPER)
                        .stroke("#8a94a0", 0.04)
                        .draw();
            }
        }
    }
}
