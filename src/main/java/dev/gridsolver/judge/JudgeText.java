package dev.gridsolver.judge;

import dev.gridsolver.input.InvalidInputException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A judge text's cases.
 *
 * @param misprint the first place where their answers are not laid out as the judge prints them, in words; or null
 */
public record JudgeText<P>(
        List<JudgeCase<P>> cases, @Nullable String misprint) {

    /** Gives the cases their answers: those pasted below them in the input, or those of an output. */
    static <P> JudgeText<P> of(
            List<JudgeCase<P>> cases,
            @Nullable PastedAnswers pasted,
            Lines input,
            @Nullable Lines output,
            IntFunction<String> prefix) {
        if (output == null) {
            // A title or a fence round pasted answers was not printed by the program.
            return pasted == null
                    ? new JudgeText<>(cases, null)
                    : answered(cases, pasted, input, pasted.firstLine(), input.lastNumber(), prefix);
        } else if (pasted != null) {
            throw InvalidInputException.at(
                    "", "there are answers both below the cases and in the part \"output\"; give them one way only");
        }
        PastedAnswers printed = new PastedAnswers(cases.size());
        for (Line line = output.nextOfAnything(); line != null; line = output.nextOfAnything()) {
            printed.add(line, output.lastAsTyped());
        }
        return answered(cases, printed, output, 1, output.lastNumberOfAnything(), prefix);
    }

    private static <P> JudgeText<P> answered(
            List<JudgeCase<P>> cases,
            PastedAnswers answers,
            Lines lines,
            int first,
            int last,
            IntFunction<String> prefix) {
        List<String> byCase = answers.byCase();
        return new JudgeText<>(
                cases.stream()
                        .map(read -> new JudgeCase<>(
                                read.number(), read.line(), read.puzzle(), byCase.get(read.number() - 1)))
                        .toList(),
                first == 0 ? null : answers.misprint(lines.untouched(first, last), first, prefix));
    }
}
