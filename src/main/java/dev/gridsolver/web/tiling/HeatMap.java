package dev.gridsolver.web.tiling;

import dev.gridsolver.tiling.Board;
import dev.gridsolver.web.reply.Sheet;
import dev.gridsolver.web.reply.Svg;
import dev.gridsolver.web.tiling.TilingsResponse.CoverageResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the chance that each cell is covered. The darker a cell, the likelier. */
final class HeatMap {
    /** From never to the likeliest cell, each darker than the last, so that they can be told apart without colour. */
    private static final List<String> SHADES =
            List.of(Svg.PAPER, "#fdf0d0", "#fbd98e", "#f6b352", "#e8833a", "#c2491f", "#93291c", "#5c1415");

    private static final int FIRST_DARK_SHADE = 5;

    /** Smaller cells have no room for a number. */
    private static final int PIXELS_FOR_A_NUMBER = 24;

    /** Further digits do not show in a picture. */
    private static final int DIGITS = 15;

    private HeatMap() {}

    static void draw(Board board, @Nullable String piece, CoverageResponse answer, Svg svg) throws IOException {
        String count = answer.count();
        double most = answer.covered().stream()
                .flatMap(List::stream)
                .mapToDouble(covered -> share(covered, count))
                .max()
                .orElse(0);
        String title = "Covered by " + (piece == null ? "any piece" : piece) + ", in " + TilingPicture.tilings(count);
        TilingPicture picture = new TilingPicture(board, svg);
        picture.openSingle(new Sheet.Heading(title, SHADES, "from 0% to " + percent(most) + "% of the tilings"));
        svg.tag("g")
                .with("font-size", 0.36)
                .with("text-anchor", "middle")
                .with("stroke", "none")
                .open();
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++) {
                if (board.cellAt(row, column) >= 0) {
                    double share = share(answer.covered().get(row).get(column), count);
                    int shade = share == 0 ? 0 : (int) Math.ceil(share / most * (SHADES.size() - 1));
                    svg.tag("rect")
                            .at(column, row)
                            .size(1, 1)
                            .fill(SHADES.get(shade))
                            .stroke("#8a94a0", 0.02)
                            .draw();
                    if (picture.cellPixels() >= PIXELS_FOR_A_NUMBER) {
                        svg.tag("text")
                                .at(column + 0.5, row + 0.625)
                                .fill(shade < FIRST_DARK_SHADE ? Svg.INK : Svg.PAPER)
                                .text(percent(share));
                    }
                }
            }
        }
    }

    /** It is 0 or 1 only if it is exactly that. */
    private static double share(String part, String whole) {
        if (part.equals("0") || part.equals(whole)) {
            return part.equals("0") ? 0 : 1;
        }
        int dropped = Math.max(0, whole.length() - DIGITS);
        double share = Double.parseDouble("0" + part.substring(0, Math.max(0, part.length() - dropped)))
                / Double.parseDouble(whole.substring(0, whole.length() - dropped));
        return Math.max(1e-9, Math.min(share, 1 - 1e-9));
    }

    private static String percent(double share) {
        long rounded = Math.round(100 * share);
        return share > 0 && rounded == 0 ? "<1" : share < 1 && rounded == 100 ? ">99" : String.valueOf(rounded);
    }
}
