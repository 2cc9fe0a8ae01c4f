package dev.gridsolver.web.reply;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.springframework.web.util.HtmlUtils;

/**
 * Writes an SVG picture as it is drawn. Every value and text is escaped, so a caller's words stay words. Styles are
 * attributes, which a strict content security policy allows.
 */
public final class Svg implements Closeable {

    /** Okabe and Ito's colours, which readers with any common colour blindness tell apart. */
    public static final List<String> COLOURS =
            List.of("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7");

    public static final String INK = "#1b1f24";
    public static final String FAINT_INK = "#566170";
    public static final String PAPER = "#ffffff";

    private static final char REPLACEMENT = 0xFFFD;

    private final Writer out;
    private final Deque<String> open = new ArrayDeque<>();

    Svg(OutputStream stream) {
        out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    }

    /** Begins a picture of this many pixels, on paper. */
    void begin(int width, int height, String title) throws IOException {
        tag("svg")
                .with("xmlns", "http://www.w3.org/2000/svg")
                .size(width, height)
                .with("viewBox", "0 0 " + width + " " + height)
                .with("role", "img")
                .with("font-family", "system-ui, sans-serif")
                .with("font-size", 13)
                .fill(INK)
                .open();
        tag("title").text(title);
        tag("rect").size(width, height).fill(PAPER).draw();
    }

    public Tag tag(String name) {
        return new Tag(name);
    }

    /** Ends the element that was opened last. */
    public void end() throws IOException {
        out.write("</" + open.pop() + ">");
    }

    @Override
    public void close() throws IOException {
        while (!open.isEmpty()) {
            end();
        }
        out.write('\n');
        out.flush();
    }

    /** Escaping alone would pass on the characters that XML forbids even as references. */
    private static String escaped(String text) {
        StringBuilder legal = new StringBuilder(text.length());
        text.codePoints().forEach(point -> legal.appendCodePoint(isAllowedInXml(point) ? point : REPLACEMENT));
        return HtmlUtils.htmlEscape(legal.toString(), StandardCharsets.UTF_8.name());
    }

    private static boolean isAllowedInXml(int point) {
        return point >= ' '
                && (point < Character.MIN_SURROGATE || point > Character.MAX_SURROGATE)
                && point != 0xFFFE
                && point != 0xFFFF;
    }

    /** An element in the making. Nothing is written before {@link #draw}, {@link #text} or {@link #open}. */
    public final class Tag {

        private final String name;
        private final StringBuilder attributes = new StringBuilder();

        private Tag(String name) {
            this.name = name;
        }

        public Tag with(String attribute, Object value) {
            attributes
                    .append(' ')
                    .append(attribute)
                    .append("=\"")
                    .append(escaped(value.toString()))
                    .append('"');
            return this;
        }

        public Tag at(Number x, Number y) {
            return with("x", x).with("y", y);
        }

        public Tag size(Number width, Number height) {
            return with("width", width).with("height", height);
        }

        public Tag fill(String paint) {
            return with("fill", paint);
        }

        public Tag stroke(String paint, Number width) {
            return with("stroke", paint).with("stroke-width", width);
        }

        /** Writes the element with nothing in it. */
        public void draw() throws IOException {
            out.write("<" + name + attributes + "/>");
        }

        public void text(String text) throws IOException {
            open();
            out.write(escaped(text));
            end();
        }

        /** What is written next goes inside, until {@link Svg#end}. */
        public void open() throws IOException {
            out.write("<" + name + attributes + ">");
            open.push(name);
        }
    }
}
