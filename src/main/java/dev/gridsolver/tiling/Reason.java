package dev.gridsolver.tiling;

import java.util.List;

/**
 * The proof that a puzzle has no answer.
 *
 * @param detail a sentence for a person, with the numbers in it
 * @param cells up to {@link #MAX_CELLS} cells that it is about, each as {row, column}
 */
public record Reason(Kind kind, String detail, List<int[]> cells) {
    public static final int MAX_CELLS = 100;
    /** What a search says when it has found nothing. The translation back to the puzzle completes the sentence. */
    public static final Reason SEARCHED_OUT = new Reason(Kind.SEARCH, "every way was tried, and ", List.of());

    /** What was shown. More may be added. */
    public enum Kind {
        /** No allowed numbers of pieces add up to the open cells. */
        AREA,
        /** No placement covers some cell. */
        CELL,
        /** A part of the board that no placement joins to the rest has an area that the pieces cannot make. */
        ROOM,
        /** Under some colouring, the pieces cannot cover as many cells of each colour as there are. */
        COLOURING,
        /** Every way was tried. */
        SEARCH,
        /** The cells can be given weights under which the pieces cannot add up to the board. */
        WEIGHTS
    }
}
