package dev.gridsolver.bench;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Puzzle;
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

    private record Match(Outcome ours, Outcome theirs) {}

    private League() {}

    static void print(long seed, long memoryBytes, int threads) {
        Supplier<Budget> budget = () -> Budget.of(LIMIT_MS, memoryBytes, threads);
        Random random = new Random(seed);
        List<PuzzleFamily> families = PuzzleFamily.ALL.stream()
                .filter(family -> family.title().matches(System.getProperty("bench.families", ".*")))
                .toList();
        // A small puzzle of each family warms the JVM up.
        families.forEach(family -> family.ask(TilingSolver.USUAL, family.draw(random, 0.2), budget.get()));
        Table table = new Table("puzzles", "answered", "by CP-SAT", "by it alone", "PAR-2, ms", "CP-SAT's");
        List<Match> all = new ArrayList<>();
        for (PuzzleFamily family : families) {
            List<Match> matches = IntStream.range(0, PUZZLES_PER_FAMILY)
                    .mapToObj(index ->
                            play(family, family.draw(random, index / (PUZZLES_PER_FAMILY - 1.0)), budget.get()))
                    .toList();
            table.row(scores(family.name(), matches));
            all.addAll(matches);
        }
        table.row(scores("all " + all.size(), all));
    }

    private static Match play(PuzzleFamily family, Puzzle puzzle, Budget budget) {
        Outcome ours = family.ask(TilingSolver.USUAL, puzzle, budget);
        Outcome theirs = CpSat.solve(puzzle, family.question() == PuzzleFamily.Question.PACK, LIMIT_MS);
        if (ours.settled() && theirs.settled()) {
            Ratios.requireEqual(theirs.total(), ours.total());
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

    private static String parTwo(List<Match> matches, Function<Match, Outcome> side) {
        return Table.threeDigits(matches.stream()
                .map(side)
                .mapToDouble(outcome -> outcome.score(LIMIT_MS))
                .average()
                .orElseThrow());
    }
}
