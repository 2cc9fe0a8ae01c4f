package dev.gridsolver.web.tiling;

import dev.gridsolver.tiling.Piece;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A piece of a request, with what a copy is worth to {@code pack} and what it costs in {@code cheapest}. */
public record PricedPiece(Piece piece, int value, int cost) {
    public static PricedPiece of(Piece piece, @Nullable Integer value, @Nullable Integer cost) {
        return new PricedPiece(
                piece, Objects.requireNonNullElse(value, piece.size()), Objects.requireNonNullElse(cost, 1));
    }

    public PricedPiece afterOneCopy() {
        return new PricedPiece(piece.after(1), value, cost);
    }
}
