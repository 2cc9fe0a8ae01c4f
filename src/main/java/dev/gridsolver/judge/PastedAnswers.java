package dev.gridsolver.judge;

import dev.gridsolver.input.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what follows the last counted case: perhaps a title, then an answer a line, as "#2 27" or as "27". */
final class PastedAnswers {

    private static final Pattern ANSWER = Pattern.compile("(?:# ?(\\d{1,9}):? )?(\\d++)");

    private final int cases;
    private final int headerNumbers;
    private final String lastRow;

    PastedAnswers(int cases, int headerNumbers, String lastRow) {
        this.cases = cases;
        this.headerNumbers = headerNumbers;
        this.lastRow = lastRow;
    }

    static boolean isAnswer(Line line) {
        return ANSWER.matcher(line.text()).matches();
    }

    static boolean couldStartWith(Line line) {
        return line.isTitle() || isAnswer(line);
    }

    /** The answers by case number. */
    Map<Integer, String> read(Lines lines) {
        Line line = lines.next();
        if (line != null && couldBeARow(line)) {
            throw line.fault(
                    "this looks like a row too many in case " + cases + "; if it is an answer, put a title above it");
        }
        while (line != null && line.isTitle()) {
            line = lines.next();
        }
        Map<Integer, String> answers = new HashMap<>();
        for (int number = 0; line != null; line = lines.next()) {
            Matcher answer = ANSWER.matcher(line.text());
            if (!answer.matches()) {
                throw line.fault(whatIsWrongWith(line));
            }
            number = answer.group(1) == null ? number + 1 : Integer.parseInt(answer.group(1));
            if (number < 1 || number > cases) {
                throw line.fault(
                        "an answer for case " + number + ", but the count says " + Words.counted(cases, "case"));
            }
            if (answers.put(number, Words.withoutLeadingZeros(answer.group(2))) != null) {
                throw line.fault("a second answer for case " + number);
            }
        }
        return answers;
    }

    /** Where rows are runs of digits, a bare number of the same length could be either, and nothing is guessed. */
    private boolean couldBeARow(Line line) {
        return line.numbers() == 1
                && line.text().length() == lastRow.length()
                && new Line(line.number(), lastRow).numbers() == 1;
    }

    private String whatIsWrongWith(Line line) {
        String count = "the count says " + Words.counted(cases, "case");
        return line.numbers() == headerNumbers
                ? count + ", but more cases follow, or case " + cases + " has a row too many"
                : count + ", and only answers may follow them, but found " + Words.quoted(line.text()) + "; case "
                        + cases + " may have a row too many";
    }
}
