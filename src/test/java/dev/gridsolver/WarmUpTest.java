package dev.gridsolver;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.ApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.test.annotation.DirtiesContext;

@SpringBootTest(useMainMethod = SpringBootTest.UseMainMethod.ALWAYS, properties = "gridsolver.warm-up-ms=1500")
@DirtiesContext
class WarmUpTest {

    @Test
    void runsFromMainAndLeavesNoTraceInTheMetrics(
            @Autowired ApplicationContext context, @Autowired MeterRegistry meters) {
        assertThat(context.containsBean("endOfWarmUp")).isTrue();
        assertThat(meters.get("gridsolver.solves").timers()).isNotEmpty().allMatch((Timer timer) -> timer.count() == 0);
    }

    @Test
    void theStartUpWaitsForIt() {
        try (GenericApplicationContext context = new GenericApplicationContext()) {
            context.setEnvironment(new MockEnvironment().withProperty("gridsolver.warm-up-ms", "1500"));
            new WarmUp().initialize(context);
            context.refresh();

            assertThat(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream))
                    .noneMatch(frame -> frame.getMethodName().equals("rehearse"));
        }
    }
}
