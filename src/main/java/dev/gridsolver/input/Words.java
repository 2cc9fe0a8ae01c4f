package dev.gridsolver.input;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Phrases for error messages. A caller's text enters a message only through here: short, and with nothing unseen. */
public final class Words {

    private static final int MAX_ECHO = 80;

    private Words() {}

    public static String quoted(String text) {
        return '"' + shortened(text) + '"';
    }

    public static String shortened(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().limit(MAX_ECHO).forEach(point -> {
            if (isVisible(point) || point == ' ') {
                shown.appendCodePoint(point);
            } else {
                shown.append('<').append(codeOf(point)).append('>');
            }
        });
        return text.codePointCount(0, text.length()) > MAX_ECHO ? shown + "..." : shown.toString();
    }

    public static String character(int point) {
        return isVisible(point) ? "'" + Character.toString(point) + "'" : codeOf(point);
    }

    /** "1 row", "2 rows". */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String withoutLeadingZeros(String digits) {
        int start = 0;
        while (start < digits.length() - 1 && digits.charAt(start) == '0') {
            start++;
        }
        return digits.substring(start);
    }

    public static String outOfRange(Object given, long min, long max) {
        return "is " + given + ", but must be from " + min + " to " + max;
    }

    /** Words for a number that lies outside what a judge promises, if it does. */
    public static Optional<String> outside(int given, String noun, int min, int max) {
        return given >= min && given <= max
                ? Optional.empty()
                : Optional.of("has " + counted(given, noun) + ", but the judge's have " + min + " to " + max);
    }

    public static String tooMany(long given, String noun, long max) {
        return "has " + counted(given, noun) + ", but the limit is " + max;
    }

    private static boolean isVisible(int point) {
        int type = Character.getType(point);
        return type != Character.CONTROL
                && type != Character.FORMAT
                && type != Character.SURROGATE
                && type != Character.UNASSIGNED
                && !Character.isSpaceChar(point);
    }

    private static String codeOf(int point) {
        return String.format(Locale.ROOT, "U+%04X", point);
    }

    /** "a", "a and b", "a, b and c". */
    public static String listed(List<String> words) {
        int last = words.size() - 1;
        return (last == 0 ? "" : String.join(", ", words.subList(0, last)) + " and ") + words.get(last);
    }
}
