package dev.gridsolver.collections;

import dev.gridsolver.budget.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Holds large numbers as their remainders by some primes, and puts them together again by Garner's method. */
public final class ChineseRemainder {
    private final List<BigInteger> primes = new ArrayList<>();

    /** For each prime, the product of those before it, and the inverse of that product modulo this prime. */
    private final List<BigInteger> products = new ArrayList<>(List.of(BigInteger.ONE));

    private final List<BigInteger> inverses = new ArrayList<>();

    /** Takes the largest primes below an even limit, until their product has more than so many bits. */
    public ChineseRemainder(double bits, int limit, Budget budget) {
        for (int odd = limit - 1; product().bitLength() <= bits + 1; odd -= 2) {
            int divisor = 3;
            while (odd % divisor != 0 && divisor * divisor < odd) {
                divisor += 2;
            }
            budget.spend(divisor / 4);
            if (odd % divisor != 0) {
                BigInteger prime = BigInteger.valueOf(odd);
                budget.reserve(200L + product().bitLength() / Byte.SIZE);
                primes.add(prime);
                inverses.add(product().mod(prime).modInverse(prime));
                products.add(product().multiply(prime));
            }
        }
    }

    public int primes() {
        return primes.size();
    }

    public int prime(int index) {
        return primes.get(index).intValueExact();
    }

    /** The product of all the primes. */
    public BigInteger product() {
        return products.get(products.size() - 1);
    }

    /** The number below the {@link #product} that has these remainders, given by the prime's index. */
    public BigInteger combine(IntUnaryOperator remainders, Budget budget) {
        BigInteger value = BigInteger.ZERO;
        for (int index = 0; index < primes.size(); index++) {
            BigInteger lacking =
                    BigInteger.valueOf(remainders.applyAsInt(index)).subtract(value.mod(primes.get(index)));
            value = value.add(products.get(index)
                    .multiply(lacking.multiply(inverses.get(index)).mod(primes.get(index))));
            budget.spend(16 + index);
        }
        return value;
    }
}
