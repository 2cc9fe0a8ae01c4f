package dev.gridsolver.tiling.count.rank;

import dev.gridsolver.budget.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers whose digits each have a base of their own: the tilings of a board, where a digit is a component's tiling.
 * Products and remainders are taken in a balanced tree, since one digit at a time would cost the square of their
 * number.
 */
public final class MixedRadix {
    private final BigInteger product;
    private final List<MixedRadix> halves;
    private final Budget budget;

    public MixedRadix(List<BigInteger> bases, Budget budget) {
        this.budget = budget;
        if (bases.size() < 2) {
            halves = List.of();
            product = bases.isEmpty() ? BigInteger.ONE : bases.get(0);
        } else {
            int half = bases.size() / 2;
            halves = List.of(
                    new MixedRadix(bases.subList(0, half), budget),
                    new MixedRadix(bases.subList(half, bases.size()), budget));
            product = halves.get(0).product.multiply(halves.get(1).product);
            budget.reserve(160L + product.bitLength() / Byte.SIZE);
            budget.spend(8L + product.bitLength() / 8);
        }
    }

    public BigInteger product() {
        return product;
    }

    /** The digits of a number below the product, the most significant first. There must be a base. */
    public List<BigInteger> digits(BigInteger number) {
        List<BigInteger> digits = new ArrayList<>();
        split(number, digits);
        return digits;
    }

    private void split(BigInteger number, List<BigInteger> digits) {
        if (halves.isEmpty()) {
            digits.add(number);
        } else {
            BigInteger[] parts = number.divideAndRemainder(halves.get(1).product);
            budget.spend(8L + product.bitLength() / 4);
            halves.get(0).split(parts[0], digits);
            halves.get(1).split(parts[1], digits);
        }
    }
}
