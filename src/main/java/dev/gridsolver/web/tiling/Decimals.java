package dev.gridsolver.web.tiling;

import dev.gridsolver.budget.Budget;
import java.math.BigInteger;

/**
 * Converts counts to and from their digits under a budget. The JDK's own conversions cannot be interrupted, and a count
 * may have over 100,000 digits, so they get only short runs.
 */
final class Decimals {

    private static final int SHORT_RUN = 1000;
    private static final double DIGITS_PER_BIT = Math.log10(2);
    private static final int WORK_PER_DIGIT = 10;

    private Decimals() {}

    static String format(BigInteger number, Budget budget) {
        int digits = (int) (number.bitLength() * DIGITS_PER_BIT);
        if (digits <= SHORT_RUN) {
            return number.toString();
        }
        int lowDigits = digits / 2;
        BigInteger[] halves = number.divideAndRemainder(powerOfTen(lowDigits, budget));
        String low = format(halves[1], budget);
        return format(halves[0], budget) + "0".repeat(lowDigits - low.length()) + low;
    }

    static BigInteger parse(String digits, Budget budget) {
        if (digits.length() <= SHORT_RUN) {
            return new BigInteger(digits);
        }
        int cut = digits.length() / 2;
        return parse(digits.substring(0, cut), budget)
                .multiply(powerOfTen(digits.length() - cut, budget))
                .add(parse(digits.substring(cut), budget));
    }

    /** Also charges the one division or multiplication that the power is for. */
    private static BigInteger powerOfTen(int exponent, Budget budget) {
        budget.spend((long) exponent * WORK_PER_DIGIT);
        return BigInteger.TEN.pow(exponent);
    }
}
