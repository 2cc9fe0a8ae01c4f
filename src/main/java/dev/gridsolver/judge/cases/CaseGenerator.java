package dev.gridsolver.judge.cases;

import dev.gridsolver.budget.Budget;
import java.util.List;
import java.util.Random;

/**
 * What one judge's test files are made from.
 *
 * @param <P> a case, always within the judge's constraints
 */
public interface CaseGenerator<P> {
    /** How many cases the judge's own file has. */
    int usualCases();

    /** A random case that is small enough to follow by hand. */
    P drawSmall(Random random);

    /** A random case, from just past the small ones at 0 to the largest allowed at 1. */
    P draw(double scale, Random random);

    /** Cases at the ends of the rules and the constraints, which random draws would miss. The most telling come first. */
    List<P> extremes(Random random);

    /** How many mistakes it knows, up to 64. */
    int mistakes();

    /** A bit for each mistake that changes the answer to a small case. */
    long shownUpBy(P small, Budget budget);
}
