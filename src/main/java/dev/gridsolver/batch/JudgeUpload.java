package dev.gridsolver.batch;

import org.jspecify.annotations.Nullable;

/**
 * A request to a judge route.
 *
 * @param text the body, or its part {@code file}
 * @param timeLimitMs for the whole text; null for the default
 * @param solve false if a report is only to read the text
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record JudgeUpload(byte[] text, @Nullable Integer timeLimitMs, boolean solve) {}
