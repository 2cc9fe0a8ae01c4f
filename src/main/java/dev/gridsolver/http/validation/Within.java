package dev.gridsolver.http.validation;

import dev.gridsolver.input.Fault;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limit;
import dev.gridsolver.settings.Limits;
import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.stream.Stream;

/** A number from {@code min} up to a limit that the settings give. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = Within.Check.class)
public @interface Within {

    int min();

    Limit max();

    String message() default "is out of range";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** Names the value given and the values allowed. */
    final class Check extends FaultFinder<Within, Integer> {

        private final Limits limits;
        private int min;
        private int max;

        Check(Limits limits) {
            this.limits = limits;
        }

        @Override
        public void initialize(Within range) {
            min = range.min();
            max = range.max().in(limits);
        }

        @Override
        protected Stream<Fault> faults(Integer value) {
            return value >= min && value <= max
                    ? Stream.of()
                    : Stream.of(new Fault("", Words.outOfRange(value, min, max)));
        }
    }
}
