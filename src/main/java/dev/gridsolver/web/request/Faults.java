package dev.gridsolver.web.request;

import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Collects what is wrong with a request, so that one error can name several faults. */
public final class Faults {
    /** The largest integer that JavaScript holds exactly. */
    public static final long MAX_SEED = (1L << 53) - 1;

    private final List<Fault> faults = new ArrayList<>();

    /** Throws at once if this is more than one error can list. */
    public void add(String pointer, String detail) {
        faults.add(new Fault(pointer, detail));
        if (faults.size() > InvalidInputException.MAX_FAULTS) {
            throwIfAny();
        }
    }

    /** A value that is absent is no fault. */
    public void checkRange(String pointer, @Nullable Number value, long min, long max) {
        if (value != null && (value.longValue() < min || value.longValue() > max)) {
            add(pointer, Words.outOfRange(value, min, max));
        }
    }

    public void checkNotNegative(String pointer, @Nullable Integer value) {
        if (value != null && value < 0) {
            add(pointer, "is " + value + ", but must be 0 or more");
        }
    }

    /** The fields {@code min} and {@code max} of the object at a pointer. */
    public void checkLimits(String pointer, @Nullable Integer min, @Nullable Integer max) {
        checkNotNegative(pointer + "/min", min);
        checkNotNegative(pointer + "/max", max);
        if (min != null && max != null && max >= 0 && min > max) {
            add(pointer + "/min", "is " + min + ", which is above max, " + max);
        }
    }

    /** A grid must have a cell, and rows as long as its first. {@code checkRow} looks at the cells of each row. */
    public void checkRectangle(String pointer, int rows, IntUnaryOperator rowLength, IntConsumer checkRow) {
        if (rows == 0) {
            add(pointer, "has 0 rows, but needs at least 1");
        } else if (rowLength.applyAsInt(0) == 0) {
            add(pointer + "/0", "has 0 columns, but needs at least 1");
        } else {
            int width = rowLength.applyAsInt(0);
            for (int row = 0; row < rows; row++) {
                if (rowLength.applyAsInt(row) != width) {
                    add(
                            pointer + "/" + row,
                            "has " + Words.counted(rowLength.applyAsInt(row), "column") + ", but row 0 has " + width);
                }
                checkRow.accept(row);
            }
        }
    }

    /** A rectangle of characters, each of them one of the {@code marks}. */
    public void checkDrawing(String pointer, List<String> rows, String marks) {
        checkRectangle(pointer, rows.size(), row -> rows.get(row).length(), row -> {
            String line = rows.get(row);
            int column = 0;
            while (column < line.length() && marks.indexOf(line.charAt(column)) >= 0) {
                column++;
            }
            if (column < line.length()) {
                add(
                        pointer + "/" + row,
                        "has the unknown character " + Words.character(line.codePointAt(column)) + " in column "
                                + column + "; only "
                                + Words.listed(
                                        marks.chars().mapToObj(Words::character).toList()) + " are allowed");
            }
        });
    }

    /** Where a request states its {@code width} or {@code height}, its grid must have them. */
    public void checkStatedSize(GridRequest request, int rows, int columns) {
        checkStated("/height", request.height(), rows, "row");
        checkStated("/width", request.width(), columns, "column");
    }

    private void checkStated(String pointer, @Nullable Integer stated, int actual, String noun) {
        if (stated != null && stated != actual) {
            add(pointer, "is " + stated + ", but the grid has " + Words.counted(actual, noun));
        }
    }

    public int count() {
        return faults.size();
    }

    public void throwIfAny() {
        if (!faults.isEmpty()) {
            throw InvalidInputException.of(faults);
        }
    }
}
