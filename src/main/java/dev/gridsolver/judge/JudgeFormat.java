package dev.gridsolver.judge;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How one online judge writes its cases and their answers, and what it promises of them. A case is a header of numbers, then rows
 * of cells.
 *
 * @param <P> the puzzle that a case stands for
 */
public interface JudgeFormat<P> {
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

    /** A case's lines in the judge's input. */
    String text(P puzzle);

    /** What the judge's output has before the answer to this case. */
    String prefix(int caseNumber);

    /** A case's bricks or open cells. */
    int size(P puzzle);

    /** How a case lies outside what the judge promises, in words that go on from its number. */
    Optional<String> breach(P puzzle);
}
