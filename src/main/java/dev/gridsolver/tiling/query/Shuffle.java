package dev.gridsolver.tiling.query;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.optimize.local.Window;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes a tiling look random, by refilling one {@link Window} after another with pieces drawn at random. Not every
 * tiling is as likely as every other.
 */
public final class Shuffle {
    private static final int FEWEST_PIECES = 4;
    private static final int MOST_PIECES = 20;

    /** How often a cell is laid anew, on average. */
    private static final int PASSES = 12;

    /** A large board gets fewer passes, down to two, so as to stay near this much work. */
    private static final long AMPLE_WORK = 50_000_000;

    private static final int FEWEST_PASSES = 2;

    /** How often each piece tries to jump. With more pieces than this, each gets fewer tries, but at least one. */
    private static final int JUMPS = 100;

    private Shuffle() {}

    /** Changes the tiling, and returns it. */
    public static Arrangement mix(Arrangement tiling, SplittableRandom random, Budget budget) {
        int cells = tiling.model().region().size();
        Window window = new Window(tiling, budget);
        Model model = tiling.model();
        Orientation gap = model.orientations().stream()
                .filter(orientation -> isGap(model, orientation))
                .findFirst()
                .orElse(null);
        double cellsPerPiece = gap == null
                ? cells / Math.max(1.0, tiling.pieceCount())
                : model.orientations().stream()
                        .filter(orientation -> !isGap(model, orientation))
                        .mapToInt(Orientation::size)
                        .average()
                        .orElse(1);
        long start = budget.work();
        for (long laid = 0; laid < (long) cells * (budget.work() - start < AMPLE_WORK ? PASSES : FEWEST_PASSES); ) {
            window.openAt(random.nextInt(cells));
            window.growTo((int) (cellsPerPiece * random.nextInt(FEWEST_PIECES, MOST_PIECES)), budget);
            window.lift(cell -> true, budget);
            int[] freed = window.freedCells();
            window.tryRefill(freed, random, budget);
            laid += freed.length;
            budget.progress()
                    .noteFraction(Math.max(
                            (double) laid / PASSES / cells,
                            Math.min(
                                    (double) laid / FEWEST_PASSES / cells,
                                    (double) (budget.work() - start) / AMPLE_WORK)));
        }
        if (gap != null) {
            scatter(tiling, gap, random, budget);
        }
        return tiling;
    }

    /**
     * A window moves a piece only a little way. Where there are gaps, each piece also gets some tries to jump to any
     * free spot.
     */
    private static void scatter(Arrangement tiling, Orientation gap, SplittableRandom random, Budget budget) {
        Model model = tiling.model();
        int[] anchors = tiling.anchors()
                .filter(anchor -> !isGap(model, tiling.lyingAt(anchor)))
                .toArray();
        tiling.anchors().filter(anchor -> isGap(model, tiling.lyingAt(anchor))).forEach(tiling::lift);
        Map<Integer, List<Orientation>> waysToLie =
                model.orientations().stream().collect(Collectors.groupingBy(Orientation::piece));
        for (int jump = 0; jump < Math.min(JUMPS * anchors.length, JUMPS * JUMPS + anchors.length); jump++) {
            int index = jump % anchors.length;
            Orientation before = tiling.lyingAt(anchors[index]);
            if (tiling.cellsOf(anchors[index]).noneMatch(cell -> model.isStruck(gap, cell))) {
                List<Orientation> ways = Objects.requireNonNull(waysToLie.get(before.piece()));
                Orientation after = ways.get(random.nextInt(ways.size()));
                int target = random.nextInt(model.region().size());
                tiling.lift(anchors[index]);
                boolean lands = tiling.fits(after, target);
                anchors[index] = lands ? target : anchors[index];
                tiling.lay(lands ? after : before, anchors[index]);
            }
            budget.spend(8L + before.size());
        }
        IntStream.range(0, model.region().size()).filter(tiling::isFree).forEach(cell -> tiling.lay(gap, cell));
    }

    private static boolean isGap(Model model, Orientation orientation) {
        return model.pieces().get(orientation.piece()).isGap();
    }
}
