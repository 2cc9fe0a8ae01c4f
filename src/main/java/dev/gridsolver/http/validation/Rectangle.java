package dev.gridsolver.http.validation;

import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The checks that walls and boards share. */
public final class Rectangle {

    private Rectangle() {}

    /** A grid must have a cell, and rows as long as its first. {@code inRow} finds the faults among a row's cells. */
    public static Stream<Fault> faults(int rows, IntUnaryOperator rowLength, IntFunction<List<Fault>> inRow) {
        if (rows == 0) {
            return Stream.of(new Fault("", "has 0 rows, but needs at least 1"));
        }
        int width = rowLength.applyAsInt(0);
        if (width == 0) {
            return Stream.of(new Fault("/0", "has 0 columns, but needs at least 1"));
        }
        List<Fault> faults = new ArrayList<>();
        for (int row = 0; row < rows && faults.size() < InvalidInputException.MAX_FAULTS; row++) {
            int length = rowLength.applyAsInt(row);
            if (length != width) {
                faults.add(new Fault("/" + row, "has " + Words.counted(length, "column") + ", but row 0 has " + width));
            }
            for (Fault fault : inRow.apply(row)) {
                faults.add(fault.under("/" + row));
            }
        }
        return faults.stream();
    }
}
