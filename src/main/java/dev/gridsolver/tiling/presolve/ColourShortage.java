package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The colouring argument of the mutilated chessboard: if pieces cover some cells of every colour, the scarcest colour
 * limits how many pieces fit.
 */
final class ColourShortage {
    /** Large pieces of many sizes suit hundreds of colourings, which get only so much work. */
    private static final long FURTHER_WORK = 4_000_000;

    private static final int FEWEST_TRIED = 16;

    /** A piece, and the cells of every colour that each copy takes. */
    private record Demand(PieceType piece, int cells) {}

    private final Colouring colouring;
    /** Sorted by the demand for each cell of the piece, the least first. */
    private final List<Demand> demands;

    private ColourShortage(Colouring colouring, List<PieceType> pieces) {
        this.colouring = colouring;
        demands = pieces.stream()
                .map(piece -> new Demand(piece, colouring.leastOfEach(piece)))
                .sorted(Comparator.comparingDouble(
                        demand -> (double) demand.cells() / demand.piece().size()))
                .toList();
    }

    /** The arguments that can say anything of these pieces on so many cells. */
    static List<ColourShortage> of(List<PieceType> pieces, int cells, Budget budget) {
        List<ColourShortage> arguments = new ArrayList<>();
        long workEach = cells + 8 * pieces.stream().mapToLong(PieceType::size).sum();
        for (Colouring colouring : Colouring.suiting(pieces).stream()
                .limit(FEWEST_TRIED + FURTHER_WORK / (1 + workEach))
                .toList()) {
            ColourShortage argument = new ColourShortage(colouring, pieces);
            if (argument.mostCovered(0) < cells || argument.required() > 0) {
                arguments.add(argument);
            }
            budget.spend(workEach - cells);
        }
        return arguments;
    }

    int scarcest(Region region, int[] cells) {
        return Colouring.scarcest(colouring.cellsByColour(region, cells));
    }

    /** A bound on the cells that pieces can cover if the scarcest colour has so many. The last piece may be cut. */
    long mostCovered(int scarcest) {
        long covered = 0;
        long left = scarcest;
        for (Demand demand : demands) {
            long taken = (long) demand.piece().max() * demand.cells();
            if (taken > left) {
                return covered + left * demand.piece().size() / demand.cells();
            }
            covered += (long) demand.piece().max() * demand.piece().size();
            left -= taken;
        }
        return covered;
    }

    /** The cells of every colour that the pieces' {@code min}s ask for. */
    long required() {
        return demands.stream()
                .mapToLong(demand -> (long) demand.piece().min() * demand.cells())
                .sum();
    }

    String words() {
        return colouring.words();
    }
}
