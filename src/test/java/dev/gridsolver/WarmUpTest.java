package dev.gridsolver;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.test.annotation.DirtiesContext;

@SpringBootTest(
        useMainMethod = SpringBootTest.UseMainMethod.ALWAYS,
        properties = {"gridsolver.warm-up-ms=1500", "logging.level.dev.gridsolver.WarmUp=info"})
@ExtendWith(OutputCaptureExtension.class)
@DirtiesContext
class WarmUpTest {
    private static final String REPORT = "Warmed up on [1-9]\\d* puzzles";

    @Test
    void runsFromMainAndLeavesNoTraceInTheMetrics(
            @Autowired GenericApplicationContext context, @Autowired MeterRegistry meters) {
        assertThat(context.containsBean("endOfWarmUp")).isTrue();
        assertThat(meters.get("gridsolver.solves").timers()).isNotEmpty().allMatch((Timer timer) -> timer.count() == 0);
    }

    @Test
    void solvesPuzzlesBeforeTheStartUpEnds(CapturedOutput log) {
        int before = log.length();
        try (GenericApplicationContext context = new GenericApplicationContext()) {
            context.setEnvironment(new MockEnvironment().withProperty("gridsolver.warm-up-ms", "1500"));
            new WarmUp().initialize(context);
            context.refresh();

            assertThat(log.subSequence(before, log.length())).containsPattern(REPORT);
        }
    }

    @Test
    void isOffUnlessItIsGivenTime() {
        try (GenericApplicationContext context = new GenericApplicationContext()) {
            new WarmUp().initialize(context);

            assertThat(context.containsBeanDefinition("endOfWarmUp")).isFalse();
        }
    }
}
