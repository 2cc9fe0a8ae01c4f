package dev.gridsolver;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.test.annotation.DirtiesContext;

@SpringBootTest(properties = "gridsolver.warm-up-ms=1500")
@DirtiesContext
class WarmUpTest {

    @Test
    void leavesNoTraceInTheMetricsAndHoldsNoSlot(@Autowired MeterRegistry meters) {
        assertThat(meters.get("gridsolver.solves").timers()).isNotEmpty().allMatch((Timer timer) -> timer.count() == 0);
        assertThat(meters.get("gridsolver.slots.used").gauge().value()).isZero();
        assertThat(meters.get("gridsolver.slots.lent").gauge().value()).isZero();
    }
}
