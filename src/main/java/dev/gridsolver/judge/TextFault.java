package dev.gridsolver.judge;

/** Something wrong on a line, before the case that it belongs to is known. */
final class TextFault extends RuntimeException {

    private final int line;
    private final String reason;

    TextFault(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
        this.reason = reason;
    }

    int line() {
        return line;
    }

    String reason() {
        return reason;
    }

    TextFault adding(String hint) {
        return new TextFault(line, reason + "; " + hint);
    }
}
