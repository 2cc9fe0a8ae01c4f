package dev.gridsolver.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a clock of its own, which only the cases move. */
class TimeSharingTest {

    private static final long LIMIT = 1_000_000_000;
    private static final long NEVER = Long.MAX_VALUE;

    private final List<Timed> cases = new ArrayList<>();
    private long remaining = LIMIT;
    private long shortestTry;

    private final class Timed implements TimeSharing.Contender {
        private final long needed;
        private long tried;

        Timed(long needed) {
            this.needed = needed;
        }

        @Override
        public boolean isOpen() {
            return tried < needed;
        }

        @Override
        public long nanosTried() {
            return tried;
        }

        @Override
        public void tryFor(long nanos) {
            tried = nanos;
            remaining -= Math.min(Math.max(nanos, Math.min(remaining, shortestTry)), needed);
        }
    }

    @ParameterizedTest
    @CsvSource({"300,360", "300,250", "2500,1880", "2000,400", "10000,50", "10,15"})
    void answersAboutAsManyAsGoingInOrderWould(int count, int fitting) {
        Random random = new Random(count);
        for (int added = 0; added < count; added++) {
            add(1, (long) (LIMIT / fitting * random.nextDouble(0.5, 1.5)));
        }

        assertThat(answered()).isGreaterThanOrEqualTo(Math.min(count, fitting * 3 / 4));
    }

    @ParameterizedTest
    @CsvSource({"1,1000,300", "20,3000,100", "5000,100000,1", "4,20,1", "20,50,1"})
    void hardCasesStarveNoEasierOnes(int hard, int easyThatWouldFit, int easy) {
        add(hard, NEVER);
        add(easy, LIMIT / easyThatWouldFit);

        assertThat(answered()).isEqualTo(easy);
    }

    @Test
    void triesThatAreSlowToStopDoNotUseUpTheTime() {
        shortestTry = LIMIT / 3000;
        add(2000, LIMIT / 400);

        assertThat(answered()).isGreaterThanOrEqualTo(300);
    }

    @Test
    void aFewHardCasesAmongManyCostOnlyPartOfTheTime() {
        add(100, LIMIT / 500);
        add(20, NEVER);
        add(100, LIMIT / 500);

        assertThat(answered()).isEqualTo(200);
    }

    @Test
    void theLastOpenCaseGetsAllThatIsLeft() {
        add(1, LIMIT * 8 / 10);
        add(100, LIMIT / 10_000);

        assertThat(answered()).isEqualTo(101);
    }

    private void add(int count, long needed) {
        for (int added = 0; added < count; added++) {
            cases.add(new Timed(needed));
        }
    }

    private long answered() {
        TimeSharing.share(cases, () -> remaining);
        assertThat(remaining).isNotNegative();
        return cases.stream().filter(timed -> !timed.isOpen()).count();
    }
}
