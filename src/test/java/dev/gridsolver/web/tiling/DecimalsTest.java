package dev.gridsolver.web.tiling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 999, 1000, 1001, 1002, 2003, 12_345})
    void agreesWithTheJdk(int digits) {
        Budget budget = Budget.of(60_000, 0);
        BigInteger power = BigInteger.TEN.pow(digits);
        BigInteger random = new BigInteger(power.bitLength(), new Random(digits));
        for (BigInteger number : List.of(power, power.subtract(BigInteger.ONE), power.add(BigInteger.TWO), random)) {
            assertThat(Decimals.format(number, budget)).isEqualTo(number.toString());
            assertThat(Decimals.parse("00" + number, budget)).isEqualTo(number);
        }
    }

    @Test
    void aLongConversionEndsWithTheTime() {
        assertThatThrownBy(() -> Decimals.format(BigInteger.ONE.shiftLeft(400_000), Budget.of(0, 0)))
                .isInstanceOf(LimitReachedException.class);
        assertThatThrownBy(() -> Decimals.parse("7".repeat(20_000), Budget.of(0, 0)))
                .isInstanceOf(LimitReachedException.class);
    }
}
