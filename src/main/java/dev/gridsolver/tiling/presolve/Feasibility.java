package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.ConnectedComponents;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Quick proofs that a model has no solution, and bounds on what it can cover, from areas, components and colours alone.
 */
final class Feasibility {
    private final Model model;
    private final Region region;
    private final List<PieceType> pieces;
    private final ConnectedComponents components;
    private final Areas componentAreas;
    private final List<ColourShortage> shortages;
    private final Optional<PieceType> requiredMisfit;
    private final Budget budget;

    Feasibility(Model model, ConnectedComponents components, Budget budget) {
        this.model = model;
        this.components = components;
        this.budget = budget;
        region = model.region();
        pieces = model.usablePieces().toList();
        componentAreas = new Areas(Areas.withoutMinimums(pieces), region.size(), budget);
        shortages = ColourShortage.of(pieces, region.size(), budget);
        requiredMisfit = IntStream.range(0, model.pieces().size())
                .filter(piece -> !components.piecesThatFit().get(piece))
                .mapToObj(model.pieces()::get)
                .filter(piece -> piece.min() > 0)
                .findFirst();
    }

    /**
     * Why no allowed numbers of pieces cover from {@code required} to {@code cells} cells, or null if some do. It needs
     * no model.
     */
    static @Nullable Reason refuteArea(List<PieceType> pieces, int required, int cells, Budget budget) {
        if (Areas.required(pieces) > cells) {
            return tooManyRequired(pieces, "the board has " + cells + " to cover");
        }
        int nearest = required == 0 ? 0 : new Areas(pieces, cells, budget).atMost(cells);
        if (nearest >= required) {
            return null;
        }
        String wanted =
                "the " + cells(required) + " to cover" + (required < cells ? ", nor to any more up to " + cells : "");
        return new Reason(
                Reason.Kind.AREA,
                Areas.allowed(pieces) < required
                        ? "the pieces cover at most " + cells(nearest) + ", but the board has " + required + " to cover"
                        : "the pieces cannot add up to " + wanted + "; the nearest total below is " + nearest,
                List.of());
    }

    private static Reason tooManyRequired(List<PieceType> pieces, String supply) {
        return new Reason(
                Reason.Kind.AREA,
                "the required pieces cover " + cells(Areas.required(pieces)) + ", but " + supply,
                List.of());
    }

    /** Why a model whose areas add up has no solution, or null if only a search can tell. */
    @Nullable
    Reason refute() {
        return Stream.<Supplier<@Nullable Reason>>of(
                        this::refuteCells,
                        this::refuteComponents,
                        this::refuteRequiredPieces,
                        this::refuteColours,
                        this::refuteMisfit)
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Reason refuteCells() {
        int[] uncoverable = Arrays.stream(components.uncoverable())
                .filter(cell -> !model.isSecondary(cell))
                .toArray();
        if (uncoverable.length == 0) {
            return null;
        }
        String others = uncoverable.length == 1 ? "" : ", nor " + cells(uncoverable.length - 1) + " besides";
        return reason(Reason.Kind.CELL, "no piece can cover the cell at " + at(uncoverable[0]) + others, uncoverable);
    }

    private @Nullable Reason refuteComponents() {
        for (int[] component : components.coverable()) {
            int primary = model.primaryAmong(component);
            if (componentAreas.atMost(component.length) < primary) {
                String area = primary < component.length
                        ? "from " + primary + " to " + cells(component.length)
                        : "its " + cells(primary);
                return reason(
                        Reason.Kind.ROOM,
                        "no piece joins " + name(component) + " to the rest, and no pieces add up to " + area,
                        component);
            }
        }
        return null;
    }

    private @Nullable Reason refuteColours() {
        if (model.primaryItems() == 0) {
            return null;
        }
        Reason reason = refuteColours(List.of(components.allCoverable()), pieces);
        return reason == null && components.coverable().size() > 1
                ? refuteColours(components.coverable(), Areas.withoutMinimums(pieces))
                : reason;
    }

    /** Where items may stay empty, the pieces' {@code min}s may still ask for more than there is. */
    private @Nullable Reason refuteRequiredPieces() {
        if (!model.hasSecondaryItems() || requiredMisfit.isPresent() || Areas.required(pieces) == 0) {
            return null;
        }
        int[] cells = components.allCoverable();
        if (Areas.required(pieces) > cells.length) {
            return tooManyRequired(pieces, "pieces can reach only " + cells.length + " of the open cells");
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
    int mostCovered(int[] cells) {
        long most = cells.length;
        for (ColourShortage shortage : shortages) {
            most = Math.min(most, shortage.mostCovered(shortage.scarcest(region, cells)));
            budget.spend(8 + cells.length);
        }
        return componentAreas.atMost((int) most);
    }

    private @Nullable Reason refuteColours(List<int[]> parts, List<PieceType> allowed) {
        List<ColourParity> parities =
                model.hasSecondaryItems() ? List.of() : ColourParity.of(allowed, region.size(), budget);
        for (int[] cells : parts) {
            String place = parts.size() == 1 ? "the board" : name(cells);
            int primary = model.primaryAmong(cells);
            int[] marked = parts.size() == 1 ? new int[0] : cells;
            for (ColourShortage shortage : shortages) {
                int scarcest = shortage.scarcest(region, cells);
                long most = shortage.mostCovered(scarcest);
                budget.spend(8 + cells.length);
                if (most < primary) {
                    return reason(
                            Reason.Kind.COLOURING,
                            shortage.words() + ", " + place + " has only " + cells(scarcest)
                                    + " of one colour, which lets pieces cover at most " + most + " of its " + primary
                                    + (primary < cells.length ? " that must be covered" : ""),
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

    private String name(int[] component) {
        return "the room at " + at(component[0]);
    }

    private String at(int cell) {
        return "row " + region.row(cell) + ", column " + region.column(cell);
    }

    private static String cells(long count) {
        return count + (count == 1 ? " cell" : " cells");
    }
}
