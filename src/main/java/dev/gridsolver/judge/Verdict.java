package dev.gridsolver.judge;

import dev.gridsolver.input.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a student should know of a program's answers: which are wrong, and why the judge's own verdict may differ. */
public final class Verdict<P> {
    /** Several answers on a line: numbered ones, or bare numbers. */
    private static final Pattern SEVERAL_ANSWERS =
            Pattern.compile("\\s*+(#\\d[^#]*+#\\d.*+|\\d++([ ,\\t]++\\d++)++,?)");

    private final JudgeFormat<P> format;
    private final JudgeText<P> text;
    private final IntFunction<@Nullable String> rightAnswer;

    /** {@code rightAnswer} takes a case's number, and gives null if that case was not solved. */
    public Verdict(JudgeFormat<P> format, JudgeText<P> text, IntFunction<@Nullable String> rightAnswer) {
        this.format = format;
        this.text = text;
        this.rightAnswer = rightAnswer;
    }

    public int wrong() {
        return (int) wrongCases().count();
    }

    /** The first of the wrong cases with the fewest bricks or open cells. */
    public Optional<JudgeCase<P>> smallestWrong() {
        return wrongCases().min(Comparator.comparingInt(read -> format.size(read.puzzle())));
    }

    /** The detail of each warning, by its kind. */
    public Map<String, String> warnings() {
        Map<String, String> warnings = new LinkedHashMap<>();
        misprint().ifPresent(detail -> warnings.put("format", detail));
        breach().ifPresent(detail -> warnings.put("constraints", detail));
        if (text.firstMissing() > 0) {
            warnings.put(
                    "missing",
                    "there is no answer from case " + text.firstMissing() + " of "
                            + text.cases().size() + " on; the program may have crashed or stopped there");
        }
        unchecked().ifPresent(detail -> warnings.put("unchecked", detail));
        return warnings;
    }

    private Stream<JudgeCase<P>> wrongCases() {
        return text.cases().stream()
                .filter(read -> Boolean.FALSE.equals(read.matches(rightAnswer.apply(read.number()))));
    }

    private Optional<String> misprint() {
        JudgeText.Misprint misprint = text.misprint();
        if (misprint == null) {
            return answersRunTogether()
                    ? Optional.of("the answers run together as " + Words.quoted(firstAnswer())
                            + ", but the judge expects one answer a line")
                    : Optional.empty();
        }
        boolean hasSeveral = text.firstMissing() > 0
                && SEVERAL_ANSWERS.matcher(misprint.text()).matches();
        return Optional.of("line " + misprint.line() + " is "
                + (misprint.text().isEmpty() ? "empty" : Words.quoted(misprint.text())) + ", but the judge expects "
                + (hasSeveral ? "one answer a line" : rightLine(misprint.caseNumber())));
    }

    /** With nothing between them, bare answers look like one long number. */
    private boolean answersRunTogether() {
        if (text.firstMissing() != 2) {
            return false;
        }
        String first = rightAnswer.apply(1);
        String second = rightAnswer.apply(2);
        return first != null && second != null && firstAnswer().startsWith(first + second);
    }

    private String firstAnswer() {
        return Objects.requireNonNull(text.cases().get(0).expected());
    }

    private String rightLine(int caseNumber) {
        if (caseNumber == 0) {
            return "no more lines";
        }
        String answer = rightAnswer.apply(caseNumber);
        return Words.quoted(format.prefix(caseNumber) + Objects.requireNonNullElse(answer, "<answer>"));
    }

    private Optional<String> breach() {
        return text.cases().stream()
                .flatMap(read ->
                        format.breach(read.puzzle()).map(words -> "case " + read.number() + " " + words).stream())
                .findFirst();
    }

    private Optional<String> unchecked() {
        List<JudgeCase<P>> unchecked = text.cases().stream()
                .filter(read -> read.expected() != null
                        && !read.expected().isEmpty()
                        && rightAnswer.apply(read.number()) == null)
                .toList();
        return unchecked.stream()
                .findFirst()
                .map(first -> "the service did not solve " + Words.counted(unchecked.size(), "answered case")
                        + ", so more may be wrong; the first is case " + first.number());
    }
}
