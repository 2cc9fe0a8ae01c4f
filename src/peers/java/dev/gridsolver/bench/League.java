package dev.gridsolver.bench;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.Packing;
import dev.gridsolver.tiling.TilingSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Asks the core and {@link CpSat} the same random puzzles, and checks that they agree wherever both finish. As in solver competitions, the
 * scores are the puzzles answered and PAR-2: the mean time, with a miss counted as twice the limit.
 */
final class League {
    private static final int PUZZLES_PER_FAMILY = 10;
    private static final int LIMIT_MS = 2000;

    private record Match(CpSat.Outcome ours, CpSat.Outcome theirs) {}

    private League() {}

    static void print(long seed, long memoryBytes, int threads) {
        Supplier<Budget> budget = () -> Budget.of(LIMIT_MS, memoryBytes, threads);
        Random random = new Random(seed);
        // A small puzzle of each family warms the JVM up.
        PuzzleFamily.ALL.forEach(family -> core(family.draw(random, 0.2), family.packs(), budget.get()));
        Table table = new Table("puzzles", "answered", "by CP-SAT", "by it alone", "PAR-2, ms", "CP-SAT's");
        List<Match> all = new ArrayList<>();
        for (PuzzleFamily family : PuzzleFamily.ALL) {
            List<Match> matches = IntStream.range(0, PUZZLES_PER_FAMILY)
                    .mapToObj(index ->
                            play(family.draw(random, index / (PUZZLES_PER_FAMILY - 1.0)), family.packs(), budget.get()))
                    .toList();
            table.row(scores((family.packs() ? "`pack`: " : "`find`: ") + family.title(), matches));
            all.addAll(matches);
        }
        table.row(scores("all " + all.size(), all));
    }

    private static Match play(PuzzleFamily.Drawn puzzle, boolean packs, Budget budget) {
        CpSat.Outcome ours = core(puzzle, packs, budget);
        CpSat.Outcome theirs = CpSat.solve(puzzle.board(), puzzle.pieces(), packs, LIMIT_MS);
        if (ours.settled() && theirs.settled()) {
            Ratios.requireEqual(theirs.covered(), ours.covered());
        }
        return new Match(ours, theirs);
    }

    private static Object[] scores(String title, List<Match> matches) {
        return new Object[] {
            title,
            matches.stream().filter(match -> match.ours().settled()).count(),
            matches.stream().filter(match -> match.theirs().settled()).count(),
            matches.stream()
                    .filter(match -> match.theirs().settled() && !match.ours().settled())
                    .count(),
            parTwo(matches, Match::ours),
            parTwo(matches, Match::theirs)
        };
    }

    private static String parTwo(List<Match> matches, Function<Match, CpSat.Outcome> side) {
        return Table.threeDigits(matches.stream()
                .map(side)
                .mapToDouble(outcome -> outcome.settled() ? outcome.milliseconds() : 2 * LIMIT_MS)
                .average()
                .orElseThrow());
    }

    private static CpSat.Outcome core(PuzzleFamily.Drawn puzzle, boolean packs, Budget budget) {
        long start = System.nanoTime();
        try {
            if (packs) {
                Packing packing = TilingSolver.pack(puzzle.board(), puzzle.pieces(), budget);
                int covered = packing.finding().tiling() == null ? -1 : packing.coveredCells();
                return new CpSat.Outcome(packing.optimal(), covered, (System.nanoTime() - start) / 1e6);
            }
            boolean isTiled =
                    TilingSolver.find(puzzle.board(), puzzle.pieces(), budget).tiling() != null;
            return new CpSat.Outcome(
                    true, isTiled ? puzzle.board().openCells() : -1, (System.nanoTime() - start) / 1e6);
        } catch (LimitReachedException limit) {
            return new CpSat.Outcome(false, -1, LIMIT_MS);
        }
    }
}
