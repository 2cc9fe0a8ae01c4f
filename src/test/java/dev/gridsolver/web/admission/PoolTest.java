package dev.gridsolver.web.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoolTest {

    private static final long SIZE = 100 << 10;

    private final Pool pool = new Pool(SIZE, "full");

    @ParameterizedTest
    @ValueSource(longs = {SIZE * 3 / 4, SIZE, SIZE * 2})
    void aRequestNeverWaitsForItsOwnLoan(long bytes) {
        Loan body = pool.borrow(bytes, 0);
        Loan reply = pool.borrow(bytes, 0);
        assertThat(pool.borrowedBytes()).isEqualTo(SIZE);

        reply.close();
        body.close();
        assertThat(pool.borrowedBytes()).isZero();
        pool.borrow(bytes, 0);
        assertThat(pool.borrowedBytes()).isEqualTo(Math.min(bytes, SIZE));
    }

    @Test
    void anotherRequestIsRefusedWhileThereIsNoRoom() {
        pool.borrow(SIZE * 3 / 4, 0);

        assertThatThrownBy(CompletableFuture.runAsync(() -> pool.borrow(SIZE / 2, 0))::join)
                .hasCauseInstanceOf(BusyException.class);
    }
}
