package dev.gridsolver.web.reply;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Lays panels of one size out in rows, under a heading, on a picture about as wide as a laptop's window. */
public final class Sheet {

    /** A title, and below it a note, which may be empty. The note explains the colours that stand before it. */
    public record Heading(String title, List<String> swatches, String note) {

        private int width() {
            return Math.max(
                    title.length() * PIXELS_PER_TITLE_LETTER,
                    swatches.size() * SWATCH
                            + lines().stream().mapToInt(String::length).max().orElse(0) * PIXELS_PER_LETTER);
        }

        /** The note, broken at spaces so that it fits a laptop's window. */
        private List<String> lines() {
            return NOTE_LINE
                    .matcher(note)
                    .results()
                    .map(line -> line.group().strip())
                    .toList();
        }
    }

    private static final Pattern NOTE_LINE = Pattern.compile(".{1,115}(?: |$)|.{115}", Pattern.DOTALL);
    private static final int WIDTH = 960;
    private static final int MARGIN = 16;
    private static final int LINE = 22;
    private static final int SWATCH = 16;
    private static final int PIXELS_PER_LETTER = 8;
    private static final int PIXELS_PER_TITLE_LETTER = 11;

    private final Svg svg;
    private final int stepX;
    private final int stepY;
    private final int perRow;
    private final int top;

    /** Begins the picture. Each panel has room for a caption of {@code captionLetters} above it. */
    public Sheet(Svg svg, Heading heading, int panels, int panelWidth, int panelHeight, int captionLetters)
            throws IOException {
        this.svg = svg;
        stepX = Math.max(panelWidth, captionLetters * PIXELS_PER_LETTER) + MARGIN;
        stepY = panelHeight + LINE + MARGIN;
        perRow = Math.max(1, Math.min(panels, (WIDTH - MARGIN) / stepX));
        top = MARGIN + (1 + heading.lines().size()) * LINE + MARGIN / 2;
        int rows = (panels + perRow - 1) / perRow;
        svg.begin(MARGIN + Math.max(perRow * stepX, heading.width() + MARGIN), top + rows * stepY, heading.title());
        draw(heading);
    }

    /** Opens a group whose origin is the panel's corner. The caller ends it. */
    public void openPanel(int index, String caption) throws IOException {
        int x = MARGIN + index % perRow * stepX;
        int y = top + index / perRow * stepY + LINE;
        svg.tag("g").with("transform", "translate(" + x + " " + y + ")").open();
        svg.tag("text").at(0, -8).fill(Svg.FAINT_INK).text(caption);
    }

    private void draw(Heading heading) throws IOException {
        int baseline = MARGIN + 14;
        svg.tag("text")
                .at(MARGIN, baseline)
                .with("font-size", 16)
                .with("font-weight", "bold")
                .text(heading.title());
        int x = MARGIN;
        for (String colour : heading.swatches()) {
            svg.tag("rect")
                    .at(x, baseline + LINE - 11)
                    .size(SWATCH - 3, SWATCH - 3)
                    .with("rx", 2)
                    .fill(colour)
                    .draw();
            x += SWATCH;
        }
        for (String line : heading.lines()) {
            baseline += LINE;
            svg.tag("text")
                    .at(x == MARGIN ? x : x + 4, baseline)
                    .fill(Svg.FAINT_INK)
                    .text(line);
        }
    }
}
