package dev.gridsolver.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class LimitsTest {

    private final ApplicationContextRunner application =
            new ApplicationContextRunner().withUserConfiguration(OnlyLimits.class);

    @EnableConfigurationProperties(Limits.class)
    static class OnlyLimits {}

    @Test
    void environmentVariablesChangeLimits() {
        Map<String, Object> variables =
                Map.of("GRIDSOLVER_LIMITS_MAX_MARBLES", "10", "GRIDSOLVER_LIMITS_MAXWALLSIDE", "20");
        application
                .withInitializer(context -> context.getEnvironment()
                        .getPropertySources()
                        .replace(
                                "systemEnvironment",
                                new SystemEnvironmentPropertySource("systemEnvironment", variables)))
                .run(context -> assertThat(context.getBean(Limits.class))
                        .returns(10, Limits::maxMarbles)
                        .returns(20, Limits::maxWallSide));
    }

    @ParameterizedTest
    @CsvSource({
        "max-wall-side=65, maxWallSide",
        "max-marbles=many, max-marbles",
        "solver-slots=-1, solverSlots",
        "max-marbels=5, max-marbels",
        "max-time-limit-ms=5, default-time-limit-ms (10000) is more than max-time-limit-ms (5)",
        "solve-memory-bytes=8000000000, that this heap has for solves"
    })
    void aBadSettingStopsStartUpAndIsNamed(String setting, String named) {
        application
                .withPropertyValues("gridsolver.limits." + setting)
                .run(context -> assertThat(context).getFailure().hasStackTraceContaining(named));
    }

    @ParameterizedTest
    @CsvSource({"128,16,1", "256,16,2", "1024,2,2", "1024,64,11"})
    void slotsFollowTheCoresAndTheHeap(long heapMib, int cores, int slots) {
        HeapPlan heap = new HeapPlan(heapMib << 20);

        assertThat(heap.slotsFor(cores)).isEqualTo(slots);
        assertThat(heap.slotBytes() + heap.trafficBytes() + heap.starterBytes())
                .isLessThan(heap.heapBytes() * 85 / 100);
    }
}
