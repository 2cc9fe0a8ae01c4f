package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.Rooms;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Quick proofs that a puzzle has no tiling, and bounds on its packings, from areas, rooms and colours alone. */
final class Feasibility {
    private final Region region;
    private final List<Piece> pieces;
    private final Rooms rooms;
    private final Areas roomAreas;
    private final List<ColourShortage> shortages;
    private final Optional<Piece> requiredMisfit;
    private final Budget budget;

    /** {@code allowed} are the puzzle's pieces, in their order, with the limits that are to hold. */
    public Feasibility(Puzzle puzzle, List<Piece> allowed, Rooms rooms, Budget budget) {
        this.rooms = rooms;
        this.budget = budget;
        region = puzzle.region();
        pieces = allowed.stream().filter(piece -> piece.max() > 0).toList();
        roomAreas = new Areas(Areas.withoutMinimums(pieces), region.size(), budget);
        shortages = ColourShortage.of(pieces, region.size(), budget);
        requiredMisfit = IntStream.range(0, allowed.size())
                .filter(piece -> !rooms.piecesThatFit().get(piece))
                .mapToObj(allowed::get)
                .filter(piece -> piece.min() > 0)
                .findFirst();
    }

    /** Why no allowed numbers of pieces add up to so many cells, or null if some do. */
    public static @Nullable Reason refuteArea(List<Piece> pieces, int cells, Budget budget) {
        int nearest = new Areas(pieces, cells, budget).atMost(cells);
        if (nearest == cells) {
            return null;
        }
        if (nearest < 0) {
            return tooManyRequired(pieces, cells, "the board has " + cells + " to cover");
        }
        boolean tooFew = pieces.stream()
                        .mapToDouble(piece -> (double) piece.max() * piece.size())
                        .sum()
                < cells;
        return new Reason(
                Reason.Kind.AREA,
                tooFew
                        ? "the pieces cover at most " + cells(nearest) + ", but the board has " + cells + " to cover"
                        : "the pieces cannot add up to the " + cells(cells) + " to cover; the nearest total below is "
                                + nearest,
                List.of());
    }

    /** Why the pieces' {@code min}s ask for more than so many cells, which {@code supply} puts into words; or null. */
    public static @Nullable Reason tooManyRequired(List<Piece> pieces, int cells, String supply) {
        long required = Areas.required(pieces);
        return required <= cells
                ? null
                : new Reason(
                        Reason.Kind.AREA,
                        "the required pieces cover " + cells(required) + ", but " + supply,
                        List.of());
    }

    /** Why cells of the right area have no tiling, or null if only a search can tell. */
    public @Nullable Reason refuteTiling() {
        int[] uncoverable = rooms.uncoverable();
        if (uncoverable.length > 0) {
            String others = uncoverable.length == 1 ? "" : ", nor " + cells(uncoverable.length - 1) + " besides";
            return reason(
                    Reason.Kind.CELL, "no piece can cover the cell at " + at(uncoverable[0]) + others, uncoverable);
        }
        for (int[] room : rooms.coverable()) {
            if (!roomAreas.has(room.length)) {
                return reason(
                        Reason.Kind.ROOM,
                        "no piece joins " + name(room) + " to the rest, and no pieces add up to its "
                                + cells(room.length),
                        room);
            }
        }
        Reason reason = refuteColours(List.of(rooms.allCoverable()), pieces);
        if (reason == null && rooms.coverable().size() > 1) {
            reason = refuteColours(rooms.coverable(), Areas.withoutMinimums(pieces));
        }
        return reason == null ? refuteMisfit() : reason;
    }

    /** Why the pieces' {@code min}s cannot be met even if cells may stay empty, or null if only a search can tell. */
    public @Nullable Reason refutePacking() {
        int[] cells = rooms.allCoverable();
        Reason reason = requiredMisfit.isPresent()
                ? refuteMisfit()
                : tooManyRequired(pieces, cells.length, "pieces can reach only " + cells.length + " of the open cells");
        if (reason != null) {
            return reason;
        }
        for (ColourShortage shortage : shortages) {
            int scarcest = shortage.scarcest(region, cells);
            budget.spend(cells.length);
            if (shortage.required() > scarcest) {
                return reason(
                        Reason.Kind.COLOURING,
                        shortage.words() + ", the required pieces need " + cells(shortage.required())
                                + " of each colour, but one colour has only " + scarcest + " within reach");
            }
        }
        return null;
    }

    private @Nullable Reason refuteMisfit() {
        return requiredMisfit
                .map(piece -> reason(
                        Reason.Kind.SEARCH,
                        "every way was tried, and the required piece \"" + piece.name() + "\" fits nowhere"))
                .orElse(null);
    }

    /** No packing covers more of these cells. */
    public int mostCovered(int[] cells) {
        long most = cells.length;
        for (ColourShortage shortage : shortages) {
            most = Math.min(most, shortage.mostCovered(shortage.scarcest(region, cells)));
            budget.spend(8 + cells.length);
        }
        return roomAreas.atMost((int) most);
    }

    private @Nullable Reason refuteColours(List<int[]> parts, List<Piece> allowed) {
        List<ColourParity> parities = ColourParity.of(allowed, region.size(), budget);
        for (int[] cells : parts) {
            String place = parts.size() == 1 ? "the board" : name(cells);
            int[] marked = parts.size() == 1 ? new int[0] : cells;
            for (ColourShortage shortage : shortages) {
                int scarcest = shortage.scarcest(region, cells);
                long most = shortage.mostCovered(scarcest);
                budget.spend(8 + cells.length);
                if (most < cells.length) {
                    return reason(
                            Reason.Kind.COLOURING,
                            shortage.words() + ", " + place + " has only " + cells(scarcest)
                                    + " of one colour, which lets pieces cover at most " + most + " of its "
                                    + cells.length,
                            marked);
                }
            }
            for (ColourParity parity : parities) {
                String detail = parity.refute(region, cells, place);
                budget.spend(8 + cells.length);
                if (detail != null) {
                    return reason(Reason.Kind.COLOURING, detail, marked);
                }
            }
        }
        return null;
    }

    private Reason reason(Reason.Kind kind, String detail, int... cells) {
        return new Reason(
                kind,
                detail,
                Arrays.stream(cells)
                        .limit(Reason.MAX_CELLS)
                        .mapToObj(cell -> new int[] {region.row(cell), region.column(cell)})
                        .toList());
    }

    private String name(int[] room) {
        return "the room at " + at(room[0]);
    }

    private String at(int cell) {
        return "row " + region.row(cell) + ", column " + region.column(cell);
    }

    private static String cells(long count) {
        return count + (count == 1 ? " cell" : " cells");
    }
}
