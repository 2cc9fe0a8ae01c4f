package dev.gridsolver.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each case its line of what was pasted below the cases. That is often a student's output, so no line is an error,
 * and one that is no number still takes its case's place. Lines beyond the last case belong to none.
 */
final class PastedAnswers {

    /** "#2 27", and the same after a title, as in "Case #2: 27". */
    private static final Pattern NUMBERED =
            Pattern.compile("(?:[^#]*: ?|(?i:case) ?)?# ?(\\d{1,9}+)(?::| |$) ?(.*)", Pattern.DOTALL);

    private static final Pattern TITLE_WORD =
            Pattern.compile("(?i)output|answer|expected|result|sample|example|출력|정답|결과");
    private static final Pattern ONE_VALUE = Pattern.compile("0|-?[1-9]\\d*+|\\p{Alpha}++");
    private static final Pattern PROSE = Pattern.compile("(?=.*\\p{L}).* .*", Pattern.DOTALL);
    private static final Pattern RULE = Pattern.compile("[-=_* ]{3,}");

    private final int cases;
    private final Map<Integer, String> numbered = new HashMap<>();

    /** Bare answers after a numbered one, which count on from it. */
    private final Map<Integer, String> following = new HashMap<>();

    private final List<String> bare = new ArrayList<>();

    /** Words above the first answer, such as "inf" or "Ausgabe". They are answers only where the others are too few. */
    private final Deque<String> doubtful = new ArrayDeque<>();

    private int lastNumber = -1;

    /** The line of the first answer, or 0. */
    private int firstLine;

    PastedAnswers(int cases) {
        this.cases = cases;
    }

    static boolean isAnswer(Line line) {
        return line.numbers() == 1 || NUMBERED.matcher(line.text()).matches();
    }

    static boolean couldStartWith(Line line) {
        return line.isTitle() || isAnswer(line);
    }

    boolean hasAny() {
        return lastNumber >= 0 || !bare.isEmpty();
    }

    /** {@code typed} is the line's text with its commas, character for character. */
    void add(Line line, String typed) {
        String text = line.text();
        Matcher answer = text.indexOf('#') < 0 ? null : NUMBERED.matcher(text);
        if (answer != null && answer.matches()) {
            addNumbered(Integer.parseInt(answer.group(1)), typed.substring(answer.start(2)));
        } else if (lastNumber < 0 ? bare.size() < cases : lastNumber < cases) {
            addUnnumbered(line, typed);
        }
        firstLine = firstLine == 0 && (hasAny() || !doubtful.isEmpty()) ? line.number() : firstLine;
    }

    int firstLine() {
        return firstLine;
    }

    /** Gives each case its answer. The answers were read from the lines {@code first} to {@code last}; with none, {@code first} is 0. */
    <P> JudgeText<P> attachTo(List<JudgeCase<P>> read, JudgeFormat<P> format, Lines lines, int first, int last) {
        List<String> answers = byCase();
        return new JudgeText<>(
                read.stream()
                        .map(each -> new JudgeCase<>(
                                each.number(), each.line(), each.puzzle(), answers.get(each.number() - 1)))
                        .toList(),
                first == 0 ? null : misprint(answers, format, lines.untouched(first, last), first),
                firstMissing(answers));
    }

    /** A wrong answer may be laid out well, and one that is left out is simply wrong. */
    private JudgeText.@Nullable Misprint misprint(
            List<String> answers, JudgeFormat<?> format, Iterator<String> lines, int first) {
        Iterator<Integer> answered = IntStream.rangeClosed(1, cases)
                .filter(number -> !answers.get(number - 1).isEmpty())
                .iterator();
        for (int lineNumber = first, due = 0; lines.hasNext(); lineNumber++) {
            String line = lines.next();
            due = answered.hasNext() ? answered.next() : due + 1;
            if (due > cases) {
                return new JudgeText.Misprint(lineNumber, line, 0);
            }
            String answer = answers.get(due - 1).split(" ", 2)[0];
            if (!line.equals(format.prefix(due) + answer)
                    || !ONE_VALUE.matcher(answer).matches()) {
                return new JudgeText.Misprint(lineNumber, line, due);
            }
        }
        return null;
    }

    /** After the last number there is nothing, or words such as a stack trace's. */
    private int firstMissing(List<String> answers) {
        int missing = 0;
        for (int number = cases; number > 0; number--) {
            String answer = answers.get(number - 1);
            if (answer.isEmpty()
                    || (!numbered.containsKey(number) && PROSE.matcher(answer).matches())) {
                missing = number;
            } else if (numbered.containsKey(number) || Character.isDigit(answer.charAt(answer.length() - 1))) {
                break;
            }
        }
        return missing;
    }

    private void addUnnumbered(Line line, String typed) {
        String text = line.text();
        int colon = line.isTitle() ? text.indexOf(':') : -1;
        if (colon >= 0 && text.substring(colon + 1).matches(".*[^ *_].*")) {
            addBare(typed.substring(text.startsWith(" ", colon + 1) ? colon + 2 : colon + 1));
        } else if (colon >= 0
                || TITLE_WORD.matcher(text).find()
                || RULE.matcher(text).matches()) {
            if (!hasAny()) {
                doubtful.clear();
            }
        } else if (line.isTitle() && !hasAny()) {
            doubtful.add(typed);
            if (doubtful.size() > cases) {
                doubtful.remove();
            }
        } else {
            addBare(typed);
        }
    }

    private void addNumbered(int number, String answer) {
        lastNumber = number;
        if (number <= cases) {
            // Two answers that differ are both shown, and so match nothing.
            numbered.merge(
                    number, answer, (old, next) -> old.equals(next) || old.contains(" ") ? old : old + " " + next);
        }
    }

    private void addBare(String answer) {
        if (lastNumber < 0) {
            bare.add(answer);
        } else {
            following.putIfAbsent(++lastNumber, answer);
        }
    }

    /** An answer for each case in order, empty where it is missing. */
    private List<String> byCase() {
        List<String> inOrder = new ArrayList<>();
        if (lastNumber < 0) {
            doubtful.stream()
                    .skip(Math.max(0, doubtful.size() + bare.size() - cases))
                    .forEach(inOrder::add);
        }
        inOrder.addAll(bare);
        List<String> answers = new ArrayList<>();
        for (int number = 1; number <= cases; number++) {
            String byPlace = number <= inOrder.size() ? inOrder.get(number - 1) : "";
            answers.add(numbered.getOrDefault(number, following.getOrDefault(number, byPlace)));
        }
        return answers;
    }
}
