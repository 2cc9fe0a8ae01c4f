package dev.gridsolver.http.reply;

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

/**
 * Writes an SVG picture as it is drawn. Every value and text is escaped, so a caller's words stay words. Styles are
 * attributes, which a strict content security policy allows.
 */
public final class Svg implements Closeable {

    /** Okabe and Ito's colours, which readers with any common colour blindness tell apart. */
    public static final List<String> COLOURS =
            List.of("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7");

    public static final String INK = "#1b1f24";
    public static final String PAPER = "#ffffff";

    private static final char REPLACEMENT = 0xFFFD;

    private final Writer out;
    private final Deque<String> open = new ArrayDeque<>();

    Svg(OutputStream stream) {
        out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    }

    /** Begins a picture of this many pixels, on paper. */
    public void begin(int width, int height, String title) throws IOException {
        open(
                "svg",
                "xmlns",
                "http://www.w3.org/2000/svg",
                "width",
                width,
                "height",
                height,
                "viewBox",
                "0 0 " + width + " " + height,
                "role",
                "img",
                "font-family",
                "sans-serif",
                "font-size",
                13,
                "fill",
                INK);
        text("title", title);
        shape("rect", "width", width, "height", height, "fill", PAPER);
    }

    /** Opens an element; {@code attributes} alternate names and values. */
    public void open(String name, Object... attributes) throws IOException {
        tag(name, attributes);
        out.write('>');
        open.push(name);
    }

    public void end() throws IOException {
        out.write("</" + open.pop() + ">");
    }

    public void shape(String name, Object... attributes) throws IOException {
        tag(name, attributes);
        out.write("/>");
    }

    public void text(String name, String text, Object... attributes) throws IOException {
        open(name, attributes);
        escaped(text);
        end();
    }

    @Override
    public void close() throws IOException {
        while (!open.isEmpty()) {
            end();
        }
        out.write('\n');
        out.flush();
    }

    private void tag(String name, Object... attributes) throws IOException {
        out.write("<" + name);
        for (int at = 0; at < attributes.length; at += 2) {
            out.write(" " + attributes[at] + "=\"");
            escaped(attributes[at + 1].toString());
            out.write('"');
        }
    }

    private void escaped(String text) throws IOException {
        StringBuilder safe = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            switch (point) {
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '&' -> safe.append("&amp;");
                case '"' -> safe.append("&quot;");
                default -> safe.appendCodePoint(isAllowedInXml(point) ? point : REPLACEMENT);
            }
        });
        out.append(safe);
    }

    private static boolean isAllowedInXml(int point) {
        return point >= ' '
                && (point < Character.MIN_SURROGATE || point > Character.MAX_SURROGATE)
                && point != 0xFFFE
                && point != 0xFFFF;
    }
}
