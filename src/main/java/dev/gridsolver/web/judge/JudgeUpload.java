package dev.gridsolver.web.judge;

import org.jspecify.annotations.Nullable;

/**
 * The body of a request to a judge route.
 *
 * @param text the whole body, or its part {@code file}
 * @param output the part {@code output}, if there is one
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record JudgeUpload(byte[] text, byte @Nullable [] output) {
    long length() {
        return (long) text.length + (output == null ? 0 : output.length);
    }
}
