package dev.gridsolver.judge.cases;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.judge.JudgeFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * Chooses the cases of a test file. About half are small ones, picked from many draws by mutation testing: a case is worth the known
 * mistakes that it shows up, and a mistake is worth less each time that it has been shown. Cases that tell many known mistakes apart tend
 * to catch unknown ones too. The rest are the extremes, and a ramp of random cases up to the largest.
 */
public final class TestFile<P> {
    private static final int FEWEST_DRAWS = 300;
    private static final int MOST_DRAWS = 3000;

    /** It draws on until each mistake has so many cases to show it. */
    private static final int CASES_PER_MISTAKE = 2;

    private static final double SHARE_OF_SMALL = 0.48;
    private static final double SHARE_OF_EXTREMES = 0.46;
    private static final int MOST_SMALL = 150;

    private record Candidate<P>(P puzzle, int size, long mistakes) {}

    private final JudgeFormat<P> format;
    private final CaseGenerator<P> generator;
    private final Random random;
    private final Budget budget;
    private final Map<String, P> chosen = new LinkedHashMap<>();

    private TestFile(JudgeFormat<P> format, CaseGenerator<P> generator, long seed, Budget budget) {
        this.format = format;
        this.generator = generator;
        this.budget = budget;
        // Its own first numbers would be much alike for seeds that are.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** So many different cases, the smallest first, in the judge's format. */
    public static <P> String of(
            JudgeFormat<P> format, CaseGenerator<P> generator, long seed, int cases, Budget budget) {
        TestFile<P> file = new TestFile<>(format, generator, seed, budget);
        file.chooseSmall((int) Math.min(MOST_SMALL, Math.ceil(cases * SHARE_OF_SMALL)));
        generator.extremes(file.random).stream()
                .limit(Math.min(cases - file.chosen.size(), Math.round(cases * SHARE_OF_EXTREMES)))
                .forEach(file::choose);
        for (double rest = cases - file.chosen.size(); file.chosen.size() < cases; ) {
            file.choose(generator.draw(1 - (cases - 1 - file.chosen.size()) / rest, file.random));
        }
        return file.chosen.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> format.size(entry.getValue())))
                .map(Map.Entry::getKey)
                .collect(Collectors.joining("", cases + "\n", ""));
    }

    private void choose(P puzzle) {
        String text = format.text(puzzle);
        budget.spend(8L * text.length());
        if (chosen.putIfAbsent(text, puzzle) == null) {
            budget.reserve(4L * text.length());
        }
    }

    private void chooseSmall(int wanted) {
        List<Candidate<P>> pool = drawPool();
        int[] shown = new int[generator.mistakes()];
        while (chosen.size() < wanted && !pool.isEmpty()) {
            Candidate<P> best = Collections.max(pool, Comparator.comparingDouble(candidate -> worth(candidate, shown)));
            budget.spend(16L * pool.size());
            pool.remove(best);
            tally(best.mistakes(), shown);
            choose(best.puzzle());
        }
    }

    private List<Candidate<P>> drawPool() {
        List<Candidate<P>> pool = new ArrayList<>();
        int[] shown = new int[generator.mistakes()];
        for (int draws = 0;
                draws < MOST_DRAWS
                        && (draws < FEWEST_DRAWS || Arrays.stream(shown).anyMatch(cases -> cases < CASES_PER_MISTAKE));
                draws++) {
            P puzzle = generator.drawSmall(random);
            long mistakes = generator.shownUpBy(puzzle, budget);
            budget.reserve(256);
            pool.add(new Candidate<>(puzzle, format.size(puzzle), mistakes));
            tally(mistakes, shown);
        }
        return pool;
    }

    /** For each brick or cell, give or take a few, so that the first cases are tiny. */
    private static double worth(Candidate<?> candidate, int[] shown) {
        double worth = 0;
        for (long rest = candidate.mistakes(); rest != 0; rest &= rest - 1) {
            double times = 1 + shown[Long.numberOfTrailingZeros(rest)];
            worth += 1 / (times * times * times);
        }
        return worth / (candidate.size() + 4);
    }

    private static void tally(long mistakes, int[] shown) {
        for (long rest = mistakes; rest != 0; rest &= rest - 1) {
            shown[Long.numberOfTrailingZeros(rest)]++;
        }
    }
}
