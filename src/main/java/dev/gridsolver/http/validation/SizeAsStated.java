package dev.gridsolver.http.validation;

import dev.gridsolver.input.Fault;
import dev.gridsolver.input.Words;
import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a request states {@code width} or {@code height}, its grid has them. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = SizeAsStated.Check.class)
@interface SizeAsStated {

    String message() default "disagrees with the grid";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** Names both values. */
    final class Check extends FaultFinder<SizeAsStated, SizedGrid> {

        @Override
        protected Stream<Fault> faults(SizedGrid grid) {
            if (grid.rowCount() == 0 || (grid.width() == null && grid.height() == null)) {
                return Stream.of();
            }
            return Stream.concat(
                    mismatch("/height", grid.height(), grid.rowCount(), "row"),
                    mismatch("/width", grid.width(), grid.firstRowLength(), "column"));
        }

        private static Stream<Fault> mismatch(String pointer, @Nullable Integer stated, int actual, String noun) {
            return stated == null || stated == actual
                    ? Stream.of()
                    : Stream.of(
                            new Fault(pointer, "is " + stated + ", but the grid has " + Words.counted(actual, noun)));
        }
    }
}
