package dev.gridsolver.judge;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.judge.JudgeFormat.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a judge's input: titles, a case count or none, the cases, and any answers below them. */
public final class JudgeReader<P> {

    private static final String DIGITS = "0123456789";
    private static final int MAX_INT_DIGITS = 9;
    private static final int BOARDCOVER2_NUMBERS = 4;

    private final Lines lines;
    private final JudgeFormat<P> format;
    private final List<Field> fields;
    private final int maxCases;
    private final List<JudgeCase<P>> cases = new ArrayList<>();
    private @Nullable PastedAnswers pasted;
    private @Nullable Integer currentCase;
    private String lastRow = "";

    private JudgeReader(Lines lines, JudgeFormat<P> format, int maxCases) {
        this.lines = lines;
        this.format = format;
        this.fields = format.header();
        this.maxCases = maxCases;
    }

    /**
     * Gives at least one case, each with its answer from below the cases or else from an output.
     *
     * @param afterLine is told how many characters each line held, and may stop the reading by throwing
     * @throws InvalidInputException that names the case, the line and the cause
     */
    public static <P> JudgeText<P> read(
            byte[] text, byte @Nullable [] output, JudgeFormat<P> format, int maxCases, IntConsumer afterLine) {
        JudgeReader<P> reader = new JudgeReader<>(new Lines(text, afterLine), format, maxCases);
        try {
            reader.readAll();
            return reader.withAnswers(output == null ? null : new Lines(output, afterLine));
        } catch (TextFault fault) {
            String hint = reader.lines.hintAtTheWhole();
            throw InvalidInputException.inText(reader.currentCase, fault.line(), fault.reason() + hint);
        }
    }

    private JudgeText<P> withAnswers(@Nullable Lines output) {
        if (output == null) {
            // A title or a fence round pasted answers was not printed by the program.
            return pasted == null
                    ? new JudgeText<>(cases, null, 0)
                    : pasted.attachTo(cases, format, lines, pasted.firstLine(), lines.lastNumber());
        } else if (pasted != null) {
            throw InvalidInputException.at(
                    "", "there are answers both below the cases and in the part \"output\"; give them one way only");
        }
        PastedAnswers printed = new PastedAnswers(cases.size());
        for (Line line = output.nextOfAnything(); line != null; line = output.nextOfAnything()) {
            printed.add(line, output.lastAsTyped());
        }
        return printed.attachTo(cases, format, output, 1, output.lastNumberOfAnything());
    }

    private void readAll() {
        Line first = lines.next();
        while (first != null && first.isTitle()) {
            first = lines.next();
        }
        if (first == null) {
            throw new TextFault(lines.lastNumber(), "there is no case: expected a case count, then " + headerForm());
        }
        if (first.numbers() == 1) {
            readCounted(value(first, first.text(), new Field("the case count", 1, maxCases)));
        } else {
            readUncounted(first);
        }
    }

    private void readCounted(int count) {
        while (cases.size() < count) {
            currentCase = cases.size() + 1;
            Line header = lines.next();
            if (header == null) {
                throw new TextFault(lines.lastNumber(), "the text ends here, but " + shortOf(count));
            }
            try {
                readCase(header);
            } catch (TextFault fault) {
                throw PastedAnswers.couldStartWith(header) ? fault.adding(shortOf(count)) : fault;
            }
        }
        currentCase = null;
        Line below = lines.next();
        if (below != null) {
            requireNoRow(below);
            pasted = readAnswers(below);
        }
    }

    /** Where rows are runs of digits, a bare number of the same length could be either, and nothing is guessed. */
    private void requireNoRow(Line line) {
        boolean likeTheLast =
                line.text().length() == lastRow.length() && line.numbers() == new Line(0, lastRow).numbers();
        if (cellsIn(line) > 0 && (likeTheLast || line.numbers() == 0)) {
            String count = "the count says " + Words.counted(cases.size(), "case");
            throw line.fault(
                    line.numbers() == fields.size()
                            ? count + ", but more cases follow, or case " + cases.size() + " has a row too many"
                            : "this looks like a row too many in case " + cases.size()
                                    + "; if it is an answer, put a title above it");
        }
    }

    private PastedAnswers readAnswers(Line first) {
        PastedAnswers answers = new PastedAnswers(cases.size());
        Line line = first;
        while (line != null) {
            boolean couldBeAHeader = !answers.hasAny() && line.numbers() == fields.size();
            answers.add(line, lines.lastAsTyped());
            Line next = lines.nextOfAnything();
            if (couldBeAHeader && next != null && isRowUnder(line, next)) {
                throw line.fault("the count says " + Words.counted(cases.size(), "case") + ", but more cases follow");
            }
            line = next;
        }
        return answers;
    }

    private boolean isRowUnder(Line header, Line row) {
        int cells = cellsIn(row);
        int widthAt = fields.stream().map(Field::name).toList().indexOf(JudgeFormat.WIDTH);
        return cells > 0
                && (row.numbers() == 0 || header.text().split(" ", -1)[widthAt].equals(Integer.toString(cells)));
    }

    /** 0 if the line is no row. */
    private int cellsIn(Line line) {
        try {
            return format.cells(line).length();
        } catch (TextFault noRow) {
            return 0;
        }
    }

    private String shortOf(int count) {
        return "the count says " + Words.counted(count, "case") + " and only " + cases.size() + " came before";
    }

    private void readUncounted(Line first) {
        for (Line header = first; header != null; header = lines.next()) {
            currentCase = cases.size() + 1;
            if (cases.size() == maxCases) {
                throw header.fault("the limit is " + Words.counted(maxCases, "case"));
            }
            try {
                readCase(header);
            } catch (TextFault fault) {
                boolean answers = !cases.isEmpty() && PastedAnswers.couldStartWith(header);
                throw answers ? fault.adding("answers can follow the cases only if a case count comes first") : fault;
            }
        }
    }

    private void readCase(Line line) {
        Map<String, Integer> header = readHeader(line);
        int width = Objects.requireNonNull(header.get(JudgeFormat.WIDTH));
        int height = Objects.requireNonNull(header.get(JudgeFormat.HEIGHT));
        if ((long) width * height > format.maxCells()) {
            throw line.fault("the case " + Words.tooMany((long) width * height, "cell", format.maxCells()));
        }
        List<String> rows = new ArrayList<>();
        while (rows.size() < height) {
            rows.add(readRow(rows.size(), width, height));
        }
        cases.add(new JudgeCase<>(cases.size() + 1, line.number(), format.puzzle(header, rows), null));
    }

    private Map<String, Integer> readHeader(Line line) {
        if (line.numbers() != fields.size()) {
            String expected = "expected " + headerForm();
            try {
                line.requireOnly(DIGITS, expected);
                throw line.fault(expected + ", but found " + Words.counted(line.numbers(), "number"));
            } catch (TextFault fault) {
                if (cases.isEmpty()) {
                    throw line.numbers() > 1 ? fault.adding(lookalike(line)) : fault;
                }
                boolean rowTooMany = line.text().length() == lastRow.length();
                throw rowTooMany ? fault.adding("case " + cases.size() + " may have a row too many") : fault;
            }
        }
        Map<String, Integer> header = new HashMap<>();
        String[] numbers = line.text().split(" ", -1);
        for (int index = 0; index < numbers.length; index++) {
            header.put(fields.get(index).name(), value(line, numbers[index], fields.get(index)));
        }
        return header;
    }

    private String readRow(int index, int width, int height) {
        Line line = lines.next();
        if (line == null) {
            throw new TextFault(lines.lastNumber(), "the text ends here, so " + missingRow(index, height));
        }
        try {
            String cells = format.cells(line);
            if (cells.length() != width) {
                String cause = "the row has " + Words.counted(cells.length(), "cell") + ", but the width is " + width;
                boolean swapped = index == 0 && cells.length() == height && rowsFollow(width - 1, height);
                throw line.fault(swapped ? cause + "; width and height look swapped in " + headerForm() : cause);
            }
            lastRow = line.text();
            return cells;
        } catch (TextFault fault) {
            boolean looksLikeNoRow = line.numbers() == fields.size() || PastedAnswers.isAnswer(line);
            throw looksLikeNoRow ? fault.adding("if this line is no row, " + missingRow(index, height)) : fault;
        }
    }

    private static String missingRow(int index, int height) {
        return "row " + (index + 1) + " of " + height + " is missing";
    }

    private boolean rowsFollow(int rows, int width) {
        for (int row = 0; row < rows; row++) {
            Line line = lines.nextOfAnything();
            if (line == null || cellsIn(line) != width) {
                return false;
            }
        }
        return true;
    }

    private String lookalike(Line header) {
        Line row = lines.nextOfAnything();
        return header.numbers() == BOARDCOVER2_NUMBERS
                        && row != null
                        && row.joined().matches("[.#]+")
                ? "this looks like BOARDCOVER2 (\"H W R C\"), which asks how many blocks fit: send each case to tilings/pack"
                : "the text may be for the other puzzle";
    }

    private String headerForm() {
        return fields.stream().map(Field::name).collect(Collectors.joining(" ", "a header \"", "\""));
    }

    private static int value(Line line, String digits, Field field) {
        String significant = Words.withoutLeadingZeros(digits);
        long value = significant.length() > MAX_INT_DIGITS ? Long.MAX_VALUE : Long.parseLong(significant);
        if (value < field.min() || value > field.max()) {
            throw line.fault(
                    field.name() + " " + Words.outOfRange(Words.shortened(significant), field.min(), field.max()));
        }
        return (int) value;
    }
}
