package dev.gridsolver.tiling.count.backtrack;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts and unranks the tilings of models whose pieces are used at most once each. There few frontiers are equal, so a
 * sweep would cost memory and gain little. The top of the search tree is unfolded until it has branches enough for many
 * threads, and a {@link SubtreeCounter} takes each. No tiling is stored: a rank is found by descending into the branch
 * whose share it is in.
 */
public final class OnceEachBacktracker {
    private static final int BRANCHES = 512;
    private static final int MOST_TWINS = 2;
    private static final int SAMPLE = 256;
    /** The nodes of about a second's search. Fewer pieces than the next constant seldom make so many. */
    private static final double HUGE_TREE = 1e8;

    private static final int FEWEST_PIECES_OF_HUGE_TREE = 11;
    /** With fewer pieces left to lay, a position is quicker to search again than to look up. */
    private static final int PIECES_WORTH_REMEMBERING = 9;

    /** A position in the search from one end. The window's lowest bit, the item itself, is uncovered. */
    private record Node(int end, int item, long window, long used) {}

    private final SweepOrder order;
    private final Budget budget;
    private final SymmetryBreaker breaker;
    private final List<FitTables> tablesByEnd;
    private final long requiredPieces;
    private final Map<Node, Long> ways = new ConcurrentHashMap<>();

    private OnceEachBacktracker(List<SweepOrder> ends, Budget budget) {
        this.budget = budget;
        order = ends.get(0);
        breaker = new SymmetryBreaker(ends, budget);
        FitTables[] tables = new FitTables[ends.size() > 1 && breaker.searchesFrom(1) ? 2 : 1];
        budget.inParallel(
                tables.length,
                worker -> end -> tables[end] =
                        new FitTables(ends.get(end), option -> breaker.weight(option, end), breaker.pivot, worker));
        tablesByEnd = List.of(tables);
        requiredPieces = IntStream.range(0, order.pieces().size())
                .mapToLong(piece -> (long) order.pieces().get(piece).min() << piece)
                .sum();
    }

    /** Pieces of one shape can change places in every tiling. Where there are many, merging pays after all. */
    public static boolean suits(SweepOrder order) {
        List<PieceType> pieces = order.pieces();
        return order.items() > 0
                && pieces.size() <= Long.SIZE
                && pieces.stream().allMatch(piece -> piece.max() <= 1)
                && pieces.size()
                                - pieces.stream()
                                        .map(piece -> Set.copyOf(piece.orientations()))
                                        .distinct()
                                        .count()
                        <= MOST_TWINS;
    }

    /** Nothing, if an option reaches further than a bitboard. */
    public static Optional<OnceEachBacktracker> of(SweepOrder given, Budget budget) {
        return ordersOf(given, budget)
                .map(order -> Map.entry(order, FitTables.spans(order, budget).summaryStatistics()))
                .filter(spans -> spans.getValue().getMax() < Long.SIZE - 1)
                .min(Comparator.comparingLong(spans -> spans.getValue().getSum()))
                .map(Map.Entry::getKey)
                .map(order -> new OnceEachBacktracker(
                        order.isPlain() ? List.of(order, order.reversed(budget)) : List.of(order), budget));
    }

    /** A sweep's best order has the fewest frontiers. Here it is the one whose options are the most compact. */
    private static Stream<SweepOrder> ordersOf(SweepOrder order, Budget budget) {
        if (!order.isPlain()) {
            return Stream.of(order);
        }
        Region region = order.model().region();
        int[] byRows = region.cells();
        int[] byColumns = Arrays.stream(byRows)
                .boxed()
                .sorted(Comparator.comparingInt(region::column))
                .mapToInt(Integer::intValue)
                .toArray();
        return Stream.of(order.inOrder(byRows, budget), order.inOrder(byColumns, budget), order);
    }

    /**
     * Estimates the nodes by stochastic enumeration: each level is taken to grow by the same factor as an even sample
     * of it.
     */
    public boolean isHuge() {
        double nodes = 0;
        double share = 1;
        List<Node> sample = order.pieces().size() < FEWEST_PIECES_OF_HUGE_TREE ? List.of() : roots();
        while (!sample.isEmpty()) {
            List<Node> level = childrenOf(sample).toList();
            nodes += level.size() / share;
            int kept = Math.min(SAMPLE, level.size());
            share *= (double) kept / level.size();
            sample = IntStream.range(0, kept)
                    .mapToObj(index -> level.get(index * level.size() / kept))
                    .toList();
        }

        return nodes > HUGE_TREE;
    }

    private Stream<Node> childrenOf(List<Node> level) {
        return level.stream().flatMap(from -> moves(from).mapToObj(move -> after(from, move)));
    }

    /** The count, or nothing if it overflows a long. */
    public Optional<BigInteger> count() {
        try {
            return Optional.of(BigInteger.valueOf(search()));
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private long search() {
        Deque<List<Node>> levels = new ArrayDeque<>(List.of(roots()));
        while (!levels.element().isEmpty() && levels.element().size() < BRANCHES) {
            levels.push(childrenOf(levels.element()).distinct().toList());
        }
        List<Node> branches = levels.pop();
        budget.reserve(128L * branches.size());
        AtomicInteger done = new AtomicInteger();
        budget.scoped(() -> {
            budget.inParallel(branches.size(), worker -> {
                List<SubtreeCounter> counters = counters(worker);
                return index -> {
                    ways.put(branches.get(index), waysFrom(branches.get(index), counters));
                    worker.progress().noteFraction((double) done.incrementAndGet() / branches.size());
                };
            });
            return this;
        });
        List<SubtreeCounter> counters = counters(budget);
        for (List<Node> level : levels) {
            for (Node from : level) {
                ways.put(
                        from,
                        isFull(from)
                                ? waysFrom(from, counters)
                                : moves(from)
                                        .mapToLong(move -> waysThrough(from, move, counters))
                                        .reduce(0, Math::addExact));
            }
        }
        return roots().stream().mapToLong(root -> waysFrom(root, counters)).reduce(0, Math::addExact);
    }

    /** Lays the tilings that are picked, and gives the count; or nothing, as {@link #of} and {@link #count} do. */
    public static Optional<BigInteger> unrank(SweepOrder order, Function<BigInteger, Picks> pick, Budget budget) {
        return of(order, budget)
                .flatMap(tree -> tree.count().map(count -> {
                    Picks picks = pick.apply(count);
                    tree.unrank(picks.ranks(), picks.tilings());
                    return count;
                }));
    }

    private void unrank(List<BigInteger> ranks, List<Arrangement> tilings) {
        List<SubtreeCounter> counters = counters(budget);
        for (int index = 0; index < ranks.size(); index++) {
            long rank = ranks.get(index).longValueExact();
            Node at = roots().get(0);
            if (rank >= waysFrom(at, counters)) {
                rank -= waysFrom(at, counters);
                at = roots().get(1);
            }
            descend(at, rank, counters, tilings.get(index));
        }
    }

    private void descend(Node root, long rankAtRoot, List<SubtreeCounter> counters, Arrangement into) {
        FitTables tables = tablesByEnd.get(root.end());
        List<Option> found = new ArrayList<>();
        long rank = rankAtRoot;
        long image = 0;
        for (Node at = root; !isFull(at); ) {
            for (int move : moves(at).toArray()) {
                long share = waysThrough(at, move, counters);
                if (rank < share) {
                    image += rank % tables.weights[move];
                    rank /= tables.weights[move];
                    found.add(tables.option(move));
                    at = after(at, move);
                    break;
                }
                rank -= share;
            }
        }
        breaker.lay(found, (int) image, into);
    }

    private List<Node> roots() {
        return IntStream.range(0, tablesByEnd.size())
                .mapToObj(end -> new Node(end, 0, 0, 0))
                .toList();
    }

    private List<SubtreeCounter> counters(Budget spender) {
        double meanSize =
                order.pieces().stream().mapToInt(PieceType::size).average().orElseThrow();
        int lastItemToRemember = (int) (order.items() - PIECES_WORTH_REMEMBERING * meanSize);
        return tablesByEnd.stream()
                .map(tables -> new SubtreeCounter(tables, requiredPieces, lastItemToRemember, spender))
                .toList();
    }

    private boolean isFull(Node at) {
        return at.item() == order.items();
    }

    private IntStream moves(Node from) {
        FitTables tables = tablesByEnd.get(from.end());
        IntStream.Builder moves = IntStream.builder();
        for (int page = tables.firstPage[from.item()];
                !isFull(from) && page < tables.firstPage[from.item() + 1];
                page++) {
            long fitting = tables.fitting(page, from.window(), from.used());
            budget.spend(16 + 16L * Long.bitCount(fitting));
            for (; fitting != 0; fitting &= fitting - 1) {
                moves.add(page * Long.SIZE + Long.numberOfTrailingZeros(fitting));
            }
        }
        return moves.build();
    }

    private Node after(Node from, int move) {
        FitTables tables = tablesByEnd.get(from.end());
        long covered = from.window() | tables.windows[move];
        int skipped = Long.numberOfTrailingZeros(~covered);
        return new Node(from.end(), from.item() + skipped, covered >>> skipped, from.used() | tables.pieceBits[move]);
    }

    private long waysThrough(Node from, int move, List<SubtreeCounter> counters) {
        return Math.multiplyExact(waysFrom(after(from, move), counters), tablesByEnd.get(from.end()).weights[move]);
    }

    private long waysFrom(Node at, List<SubtreeCounter> counters) {
        Long known = ways.get(at);
        return known != null ? known : counters.get(at.end()).count(at.item(), at.window(), at.used());
    }
}
