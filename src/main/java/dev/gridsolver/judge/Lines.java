package dev.gridsolver.judge;

import dev.gridsolver.input.InvalidInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.Iterator;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** Walks the lines of a text one at a time, passing over comments, fences and blank lines, so that those cost no memory. */
final class Lines {

    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char ZERO_WIDTH_SPACE = 0x200B;

    private static final Pattern FILE_NAME = Pattern.compile(".{1,255}\\.\\p{Alpha}{1,4}");

    /** Markdown's code fence, with the language that it may name. */
    private static final Pattern FENCE = Pattern.compile("(?:`{3,}+|~{3,}+)(?:\\p{Alpha}[\\w+#-]*+)?");

    private final String text;
    private final IntConsumer afterLine;
    private final StringBuilder values = new StringBuilder();
    private final StringBuilder typed = new StringBuilder();
    private int position;
    private int number;
    private int openCommentLine;
    private int lastNumber = 1;

    Lines(byte[] bytes, IntConsumer afterLine) {
        this.afterLine = afterLine;
        // Despite its name it reads any text: as its byte order mark says, or else as UTF-8.
        try (Reader reader = XmlStreamReader.builder().setByteArray(bytes).get()) {
            text = IOUtils.toString(reader);
        } catch (IOException xml) {
            throw InvalidInputException.inText(null, 1, "this looks like XML, and not like a judge's input");
        }
    }

    /** The next line that holds something, or null at the end. */
    @Nullable
    Line next() {
        Line line = nextOfAnything();
        if (line == null && openCommentLine > 0) {
            throw new TextFault(openCommentLine, "a comment opens here and is never closed");
        }
        return line;
    }

    /** The same, where the text need not be well-formed. */
    @Nullable
    Line nextOfAnything() {
        while (position < text.length()) {
            number++;
            readValues();
            afterLine.accept(values.length());
            if (!values.isEmpty()) {
                lastNumber = number;
                return new Line(number, values.toString());
            }
        }
        return null;
    }

    /** The last line's text, but with the commas and semicolons that stood directly before its values. */
    String lastAsTyped() {
        return typed.toString();
    }

    /** Some of the lines as they stand in the text, less what trails them. */
    Iterator<String> untouched(int first, int last) {
        return text.lines()
                .limit(last)
                .skip(first - 1L)
                .map(line -> line.replace(String.valueOf(BYTE_ORDER_MARK), "").stripTrailing())
                .iterator();
    }

    /** The number of the last line that is not blank, or 0. */
    int lastNumberOfAnything() {
        return (int) text.stripTrailing().lines().count();
    }

    /** The number of the last line that {@link #next} gave. */
    int lastNumber() {
        return lastNumber;
    }

    /** What to add to a fault if the whole text looks like the wrong thing, or sent the wrong way. */
    String hintAtTheWhole() {
        String content = text.strip();
        if (content.startsWith("{") && content.endsWith("}")) {
            return "; this looks like JSON, which goes to bricks/solve or tilings/count";
        }
        if (content.isEmpty() || content.indexOf('\n') >= 0 || content.indexOf('\r') >= 0) {
            return "";
        }
        return FILE_NAME.matcher(content).matches()
                ? "; this looks like a file's name: to send the file, use --data-binary @file"
                : "; the text has no line breaks: curl -d strips them, so use --data-binary @file";
    }

    private void readValues() {
        values.setLength(0);
        typed.setLength(0);
        char parting = 0;
        while (position < text.length() && !isBreak(text.charAt(position))) {
            char next = text.charAt(position);
            if (skipComment(next) || skipFence(next)) {
                parting = ' ';
            } else if (isSeparator(next)) {
                parting = next == ',' || next == ';' ? next : ' ';
                position++;
            } else {
                if (parting != 0 && !values.isEmpty()) {
                    values.append(' ');
                    typed.append(parting);
                }
                values.append(next);
                typed.append(next);
                parting = 0;
                position++;
            }
        }
        position += text.startsWith("\r\n", position) ? 2 : 1;
    }

    /** Moves on if a comment starts or goes on here. */
    private boolean skipComment(char next) {
        if (openCommentLine > 0) {
            boolean closes = text.startsWith("*/", position);
            position += closes ? 2 : 1;
            openCommentLine = closes ? 0 : openCommentLine;
            return true;
        }
        if (next != '/') {
            return false;
        }
        if (text.startsWith("/*", position)) {
            openCommentLine = number;
            position += 2;
            return true;
        }
        boolean toEndOfLine = text.startsWith("//", position);
        while (toEndOfLine && position < text.length() && !isBreak(text.charAt(position))) {
            position++;
        }
        return toEndOfLine;
    }

    private boolean skipFence(char next) {
        if (next != '`' && next != '~') {
            return false;
        }
        Matcher fence = FENCE.matcher(text).region(position, text.length());
        boolean found = fence.lookingAt();
        position = found ? fence.end() : position;
        return found;
    }

    private static boolean isBreak(char next) {
        return next == '\n' || next == '\r';
    }

    private static boolean isSeparator(char next) {
        return switch (next) {
            case ' ', '\t', '\f', ',', ';', BYTE_ORDER_MARK, ZERO_WIDTH_SPACE -> true;
            default -> Character.isSpaceChar(next);
        };
    }
}
