package dev.gridsolver.http.reply;

import java.io.IOException;
import java.util.List;

/** Lays panels of one size out in rows, under a heading, on a picture about as wide as a laptop's window. */
public final class Sheet {

    private static final int WIDTH = 960;
    private static final int MARGIN = 16;
    private static final int LINE = 20;
    private static final int PIXELS_PER_LETTER = 8;

    private final Svg svg;
    private final int stepX;
    private final int stepY;
    private final int perRow;
    private final int top;

    /** Begins the picture. Each panel has room for a caption of {@code captionLetters} above it. */
    public Sheet(Svg svg, List<String> heading, int panels, int panelWidth, int panelHeight, int captionLetters)
            throws IOException {
        this.svg = svg;
        stepX = Math.max(panelWidth, captionLetters * PIXELS_PER_LETTER) + MARGIN;
        stepY = panelHeight + LINE + MARGIN;
        perRow = Math.max(1, Math.min(panels, (WIDTH - MARGIN) / stepX));
        top = MARGIN + heading.size() * LINE + MARGIN / 2;
        int headingWidth = heading.stream().mapToInt(String::length).max().orElse(0) * PIXELS_PER_LETTER + MARGIN;
        svg.begin(
                MARGIN + Math.max(perRow * stepX, headingWidth),
                top + (panels + perRow - 1) / perRow * stepY,
                heading.get(0));
        for (int line = 0; line < heading.size(); line++) {
            svg.text(
                    "text",
                    heading.get(line),
                    "x",
                    MARGIN,
                    "y",
                    MARGIN + line * LINE + 12,
                    "font-weight",
                    line == 0 ? "bold" : "normal");
        }
    }

    /** Opens a group whose origin is the panel's corner. The caller ends it. */
    public void openPanel(int index, String caption) throws IOException {
        int x = MARGIN + index % perRow * stepX;
        int y = top + index / perRow * stepY + LINE;
        svg.open("g", "transform", "translate(" + x + " " + y + ")");
        svg.text("text", caption, "y", -6);
    }
}
