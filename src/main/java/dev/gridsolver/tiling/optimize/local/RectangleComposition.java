package dev.gridsolver.tiling.optimize.local;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.exactcover.AlgorithmX;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Covers open areas with copies of a few small rectangles, each solved once. Pieces such as the T-tetromino tile only
 * in rigid patterns, which a search finds on 4x4 and never on 40x40. It uses the pieces that may lie anywhere, in any
 * number.
 */
public final class RectangleComposition implements Subsolver {
    public static final Kind KIND = new Kind(
            "rectangles",
            component -> Power.somethingIf(suits(component)),
            false,
            (component, random, budget) -> new RectangleComposition(component, random));
    /** The longest side that is searched, and the furthest from an edge that a rectangle is cut in two. */
    private static final int LONGEST_SIDE = 30;

    private static final int LARGEST_AREA = 480;
    private static final long FIRST_SEARCH = 8_000;
    private static final long LONGEST_SEARCH = 1L << 40;
    private static final int SEARCHES_PER_ATTEMPT = 8;
    private static final int GROWTH = 3;

    private record Size(int height, int width) {
        int area() {
            return height * width;
        }
    }

    private final Component component;
    private final Region region;
    private final List<PieceType> pieces;
    private final SplittableRandom random;
    private final Map<Size, Arrangement> solved = new HashMap<>();
    private final Set<Size> impossible = new HashSet<>();

    /** By height, the widths that are solved or can be cut into solved ones. */
    private BitSet[] tileable = {};

    /**
     * Each attempt searches the sizes that are still in doubt for longer, and then lays what is known and repairs the
     * rest.
     */
    private final Deque<Size> inDoubt = new ArrayDeque<>();

    private long workPerSearch;
    private long workLeft;
    private @Nullable LocalRepair repair;
    private @Nullable MemoryAccount repairMemory;

    private RectangleComposition(Component component, SplittableRandom random) {
        this.component = component;
        this.random = random;
        region = component.model().region();
        pieces = component.model().pieces().stream()
                .map(piece -> piece.used(0, isFree(piece) ? Piece.UNLIMITED : 0))
                .toList();
        workPerSearch = (FIRST_SEARCH + 40 * component.model().optionsPerItem() + 8L * region.size()) / GROWTH;
    }

    private static boolean isFree(PieceType piece) {
        return piece.max() == Piece.UNLIMITED && !piece.isConfined();
    }

    /** Most cells must be far from any edge or hole. */
    private static boolean suits(Component component) {
        Model model = component.model();
        return !model.hasSecondaryItems()
                && component.cells() >= LocalRepair.LARGE_COMPONENT
                && Areas.required(model.pieces()) == 0
                && model.pieces().stream().anyMatch(RectangleComposition::isFree)
                && IntStream.range(0, component.cells())
                                .filter(model.region()::isInland)
                                .count()
                        > component.cells() * 2L / 3;
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!component.bounds().hasArrangement() && !turn.isOver()) {
            long before = budget.work();
            if (repair != null && workLeft > 0) {
                repair.resume(turn);
            } else if (repair != null || tileable.length == 0) {
                beginAttempt(budget);
                if (solved.isEmpty() && inDoubt.isEmpty()) {
                    return false;
                }
            } else if (workLeft > 0 && !inDoubt.isEmpty() && !tileable[region.height()].get(region.width())) {
                solve(inDoubt.remove(), turn);
            } else {
                beginRepair(budget);
            }
            workLeft -= budget.work() - before;
        }
        return !component.bounds().hasArrangement();
    }

    private void beginAttempt(Budget budget) {
        repair = null;
        if (repairMemory != null) {
            repairMemory.close();
        }
        workPerSearch = Math.min(LONGEST_SEARCH, GROWTH * workPerSearch);
        workLeft = SEARCHES_PER_ATTEMPT * workPerSearch;
        Areas areas = new Areas(pieces, LARGEST_AREA, budget);
        inDoubt.clear();
        IntStream.rangeClosed(1, Math.min(LONGEST_SIDE, region.height()))
                .boxed()
                .flatMap(height -> IntStream.rangeClosed(1, Math.min(LONGEST_SIDE, region.width()))
                        .mapToObj(width -> new Size(height, width)))
                .filter(size -> size.area() <= Math.min(LARGEST_AREA, region.size() / 2) && areas.has(size.area()))
                .filter(size -> !impossible.contains(size))
                .sorted(Comparator.comparingInt(Size::area))
                .forEach(inDoubt::add);
        derive(budget);
    }

    private void solve(Size size, Turn turn) {
        if (tileable[size.height()].get(size.width())) {
            return;
        }
        Budget budget = turn.budget();
        BitSet places = new BitSet();
        places.set(0, size.area());
        MemoryAccount memory = budget.openAccount();
        Arrangement tiling = budget.charging(
                memory, () -> new Arrangement(Model.of(places, new BitSet(), size.width(), pieces, budget), budget));
        AlgorithmX.Outcome outcome = budget.scoped(() -> {
            ExactCover matrix =
                    ExactCover.of(tiling.model(), tiling.model().region().cells(), budget);
            AlgorithmX search = new AlgorithmX(matrix, AlgorithmX.Order.SNUGGEST, random, budget);
            AlgorithmX.Outcome found = search.search(turn.forStep(workPerSearch));
            if (found == AlgorithmX.Outcome.FOUND) {
                matrix.lay(search.solution(), tiling);
            }
            return found;
        });
        if (outcome == AlgorithmX.Outcome.FOUND) {
            solved.put(size, tiling);
            derive(budget);
            return;
        }
        memory.close();
        if (outcome == AlgorithmX.Outcome.EXHAUSTED) {
            impossible.add(size);
        }
    }

    private void beginRepair(Budget budget) {
        MemoryAccount memory = budget.openAccount();
        repairMemory = memory;
        Arrangement board = budget.charging(memory, () -> new Arrangement(component.model(), budget));
        layOn(board, budget);
        repair = budget.charging(memory, () -> new LocalRepair(component, board, random, budget));
        workLeft = board.coveredCells() == 0 ? 0 : SEARCHES_PER_ATTEMPT * workPerSearch;
    }

    private void derive(Budget budget) {
        tileable = new BitSet[region.height() + 1];
        Arrays.setAll(tileable, height -> new BitSet());
        for (Size size : solved.keySet()) {
            if (size.height() <= region.height()) {
                tileable[size.height()].set(size.width());
            }
        }
        for (int height = 1; height < tileable.length; height++) {
            for (int cut = 1; cut <= Math.min(LONGEST_SIDE, height / 2); cut++) {
                BitSet both = (BitSet) tileable[cut].clone();
                both.and(tileable[height - cut]);
                tileable[height].or(both);
            }
            BitSet widths = tileable[height];
            for (int width = widths.nextClearBit(1); width <= region.width(); width = widths.nextClearBit(width + 1)) {
                widths.set(width, verticalCut(height, width) > 0);
            }
            budget.spend(4L * LONGEST_SIDE + region.width());
        }
    }

    /** A column at which the rectangle parts into two tileable ones, or 0. */
    private int verticalCut(int height, int width) {
        BitSet widths = tileable[height];
        for (int cut = widths.nextSetBit(1);
                cut > 0 && cut <= Math.min(LONGEST_SIDE, width / 2);
                cut = widths.nextSetBit(cut + 1)) {
            if (widths.get(width - cut)) {
                return cut;
            }
        }
        return 0;
    }

    /** At each free cell in turn, lays the largest tileable rectangle that has its corner there. */
    private void layOn(Arrangement board, Budget budget) {
        for (int cell = 0; cell < region.size(); cell++) {
            Size largest = board.isFree(cell) ? largestAt(board, region.row(cell), region.column(cell), budget) : null;
            if (largest != null) {
                lay(board, region.row(cell), region.column(cell), largest);
                budget.spend(4 + largest.area());
            }
        }
    }

    private @Nullable Size largestAt(Arrangement board, int top, int left, Budget budget) {
        Size largest = null;
        for (int height = 1, free = Integer.MAX_VALUE; free > 0; height++) {
            int run = 0;
            while (run < free && board.isFree(region.cellAt(top + height - 1, left + run))) {
                run++;
            }
            free = run;
            int width = free == 0 ? -1 : tileable[height].previousSetBit(free);
            if (width > 0 && (largest == null || height * width > largest.area())) {
                largest = new Size(height, width);
            }
            budget.spend(1 + run / 2);
        }
        return largest;
    }

    /** It recurses only into the narrow part of each cut, so the recursion stays shallow. */
    private void lay(Arrangement board, int top, int left, Size size) {
        int height = size.height();
        int width = size.width();
        Arrangement tiling;
        while ((tiling = solved.get(new Size(height, width))) == null) {
            int cut = verticalCut(height, width);
            if (cut > 0) {
                width -= cut;
                lay(board, top, left + width, new Size(height, cut));
            } else {
                do {
                    cut++;
                } while (!tileable[cut].get(width) || !tileable[height - cut].get(width));
                height -= cut;
                lay(board, top + height, left, new Size(cut, width));
            }
        }
        board.layAll(tiling, top, left);
    }
}
