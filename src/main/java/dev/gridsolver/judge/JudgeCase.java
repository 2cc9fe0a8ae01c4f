package dev.gridsolver.judge;

import dev.gridsolver.input.Words;
import org.jspecify.annotations.Nullable;

/**
 * One case of a judge text.
 *
 * @param number its place among the cases, from 1
 * @param line the line of its header, from 1
 * @param expected what was pasted below the cases for this one: null if nothing was for any, and empty if only its own is missing
 */
public record JudgeCase<P>(
        int number, int line, P puzzle, @Nullable String expected) {
    /** Whether what was pasted is this answer. Null if either is not known. */
    public @Nullable Boolean matches(@Nullable String answer) {
        return (answer == null || expected == null) ? null : answer.equals(Words.withoutLeadingZeros(expected));
    }
}
