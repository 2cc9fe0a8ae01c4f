package dev.gridsolver.judge;

import dev.gridsolver.input.Words;

/**
 * A line that holds something, without its comments.
 *
 * @param number its place in the text, from 1
 * @param text its values, parted by single spaces
 */
public record Line(int number, String text) {

    /** Bytes that are no UTF-8 decode to this. In a title they are letters of some other encoding. */
    private static final int UNDECODABLE = 0xFFFD;

    /** The values run together. */
    public String joined() {
        return text.replace(" ", "");
    }

    boolean isTitle() {
        return text.codePoints().anyMatch(point -> Character.isLetter(point) || point == UNDECODABLE);
    }

    /** How many numbers the line holds; 0 if it holds anything else. */
    int numbers() {
        int numbers = 1;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next == ' ') {
                numbers++;
            } else if (next < '0' || next > '9') {
                return 0;
            }
        }
        return numbers;
    }

    /** Refuses the first character that is neither a space nor in {@code allowed}. */
    public void requireOnly(String allowed, String rule) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) != ' ' && allowed.indexOf(text.charAt(at)) < 0) {
                throw fault("unknown character " + describe(text.codePointAt(at)) + ": " + rule);
            }
        }
    }

    /** An error on this line. The reader adds the case. */
    public RuntimeException fault(String cause) {
        return new TextFault(number, cause);
    }

    private static String describe(int point) {
        return switch (point) {
            case 0 -> "U+0000 (UTF-16 needs its byte order mark)";
            case UNDECODABLE -> "(bytes that are not UTF-8)";
            default -> Words.character(point);
        };
    }
}
