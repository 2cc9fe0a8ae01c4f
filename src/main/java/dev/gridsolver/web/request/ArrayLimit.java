package dev.gridsolver.web.request;

import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Piece;

/**
 * The most items that an array of a request may have. It is checked while the body is read, before an item too many is stored.
 *
 * @param nouns what the items are called, for each level of nesting
 */
record ArrayLimit(int maxItems, String nouns) {
    private static final int DEFAULT_MAX_ITEMS = 2000;

    /** A field's name means the same in every request. */
    static ArrayLimit of(String field, Limits limits) {
        return switch (field) {
            case "grid" -> new ArrayLimit(limits.maxWallSide(), "row column");
            case "drops" -> new ArrayLimit(limits.maxMarbles(), "drop");
            case "board" -> new ArrayLimit(limits.maxBoardSide(), "row");
            case "pieces" -> new ArrayLimit(limits.maxPieceKinds(), "piece");
            case "placed" -> new ArrayLimit(limits.maxBoardCells(), "placement");
            case "cells" -> new ArrayLimit(limits.maxBoardCells(), "cell number");
            case "zones" -> new ArrayLimit(Piece.MAX_ZONES, "zone");
            default -> new ArrayLimit(DEFAULT_MAX_ITEMS, "item");
        };
    }

    String refusal(long items, int depth) {
        return Words.tooMany(items, nouns.split(" ", -1)[depth], maxItems);
    }
}
