package dev.gridsolver.judge;

import java.util.List;
import java.util.Map;

/**
 * How one judge writes a case: a header of numbers, then rows of cells.
 *
 * @param <P> the puzzle that a case stands for
 */
public interface CaseFormat<P> {

    String WIDTH = "width";
    String HEIGHT = "height";

    /** A number of the header, and its range. */
    record Field(String name, int min, int max) {}

    /** The header's numbers in order. One is named {@link #WIDTH} and one {@link #HEIGHT}. */
    List<Field> header();

    int maxCells();

    /** The cells of a row, a character each, however many the line holds; or throws {@link Line#fault}. */
    String cells(Line row);

    P puzzle(Map<String, Integer> header, List<String> rows);
}
