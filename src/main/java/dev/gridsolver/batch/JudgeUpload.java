package dev.gridsolver.batch;

import org.jspecify.annotations.Nullable;

/**
 * A request to a judge route.
 *
 * @param text the body, or its part {@code file}
 * @param timeLimitMs for the whole text; null for the default
 * @param solve false if a report is only to read the text
 * @param output the part {@code output}, if there is one
 * @param summary whether a report is to have one
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record JudgeUpload(
        byte[] text, @Nullable Integer timeLimitMs, boolean solve, byte @Nullable [] output, boolean summary) {

    public JudgeUpload(byte[] text, @Nullable Integer timeLimitMs, boolean solve) {
        this(text, timeLimitMs, solve, null, false);
    }

    long length() {
        return (long) text.length + (output == null ? 0 : output.length);
    }
}
