package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.ConnectedComponents;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Translation;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * What every question does before it searches: quick proofs that there is no solution, simpler multiplicities,
 * {@link Probing}, and components.
 */
public final class Presolve {
    private Presolve() {}

    /** What it makes of a model. */
    public sealed interface Outcome permits Refuted, Reduced {}

    /** There is no solution. */
    public record Refuted(Reason reason) implements Outcome {}

    /**
     * An easier model with the same solutions.
     *
     * @param forced the options that every solution has, on the whole model
     * @param rest the items and the pieces that those leave
     * @param components the items of {@code rest} that an option can cover, in sets that no option joins
     * @param mostCovered for any of those items, a bound on how many the pieces can cover
     */
    public record Reduced(Arrangement forced, Model rest, List<int[]> components, ToIntFunction<int[]> mostCovered)
            implements Outcome {}

    /**
     * Builds a puzzle's model and reduces it. A reason speaks of the puzzle's cells, whatever the items of that model
     * are.
     */
    public static Outcome of(Translation translation, Budget budget) {
        Reason reason = Feasibility.refuteArea(
                translation.pieces(), translation.requiredCells(), translation.freeCells(), budget);
        if (reason != null) {
            return new Refuted(reason);
        }
        Model cells = translation.ofCells(budget);
        Model model = translation.reformulate(cells, false, budget);
        if (model.equals(cells)) {
            return reduce(model, budget);
        }
        return budget.scoped(() -> Optional.ofNullable(
                        new Feasibility(cells, ConnectedComponents.of(cells, budget), budget).refute()))
                .<Outcome>map(Refuted::new)
                .orElseGet(() ->
                        of(model, budget) instanceof Reduced reduced ? reduced : new Refuted(Reason.SEARCHED_OUT));
    }

    public static Outcome of(Model model, Budget budget) {
        Reason reason = Feasibility.refuteArea(
                model.pieces(), model.primaryItems(), model.region().size(), budget);
        return reason == null ? reduce(model, budget) : new Refuted(reason);
    }

    /** The areas are known to add up. */
    private static Outcome reduce(Model given, Budget budget) {
        ConnectedComponents components = ConnectedComponents.of(given, budget);
        Feasibility feasibility = new Feasibility(given, components, budget);
        Reason reason = feasibility.refute();
        if (reason != null) {
            return new Refuted(reason);
        }
        List<PieceType> usable = Multiplicities.withoutUnusable(given, components.piecesThatFit());
        if (!usable.equals(given.pieces())) {
            Outcome outcome = of(given.with(usable, budget), budget);
            // The reason is not true of all the puzzle's pieces, so it must say which it speaks of.
            return outcome instanceof Refuted refuted && !refuted.reason().equals(Reason.SEARCHED_OUT)
                    ? new Refuted(new Reason(
                            Reason.Kind.SEARCH,
                            "without a piece that cannot be used, "
                                    + refuted.reason().detail(),
                            List.of()))
                    : outcome;
        }
        Model model = given.with(
                Multiplicities.binding(
                        usable, given.primaryItems(), given.region().size()),
                budget);
        Arrangement forced = new Arrangement(model, budget);
        if (!model.hasSecondaryItems()) {
            Probing probing = new Probing(forced, budget);
            if (!probing.run()) {
                return new Refuted(Reason.SEARCHED_OUT);
            } else if (probing.hasChangedAnything()) {
                return leftBy(forced, budget);
            }
        }
        return new Reduced(
                forced,
                model,
                components.coverable(),
                model.hasSecondaryItems() ? feasibility::mostCovered : items -> items.length);
    }

    /**
     * Reduces what the forced options leave. A reason that depends on them would puzzle a reader, so any refutation
     * here is reported as a search.
     */
    private static Outcome leftBy(Arrangement forced, Budget budget) {
        Model whole = forced.model();
        int[] free =
                IntStream.range(0, whole.region().size()).filter(forced::isFree).toArray();
        List<PieceType> left = forced.piecesLeftWithout();
        if (Feasibility.refuteArea(left, free.length, free.length, budget) == null) {
            Model rest = whole.part(free, left, budget);
            ConnectedComponents components = ConnectedComponents.of(rest, budget);
            if (new Feasibility(rest, components, budget).refute() == null) {
                rest = rest.with(Multiplicities.binding(left, free.length, free.length), budget);
                return new Reduced(forced, rest, components.coverable(), items -> items.length);
            }
        }
        return new Refuted(Reason.SEARCHED_OUT);
    }
}
