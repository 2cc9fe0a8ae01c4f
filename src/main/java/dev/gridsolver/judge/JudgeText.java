package dev.gridsolver.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A judge text's cases, and what is amiss with the answers that came with them.
 *
 * @param misprint the first line of the answers that is not laid out as the judge prints it
 * @param firstMissing the case at which the answers end too soon, or 0
 */
public record JudgeText<P>(
        List<JudgeCase<P>> cases, @Nullable Misprint misprint, int firstMissing) {
    /**
     * A line of the answers.
     *
     * @param caseNumber the case whose answer belongs on it, or 0 if no line belongs there
     */
    record Misprint(int line, String text, int caseNumber) {}

    public boolean hasAnswers() {
        return cases.get(0).expected() != null;
    }
}
