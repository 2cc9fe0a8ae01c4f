package dev.gridsolver.http.validation;

import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.ConstraintViolation;
import java.lang.annotation.Annotation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hibernate.validator.constraintvalidation.HibernateConstraintValidatorContext;
import org.hibernate.validator.engine.HibernateConstraintViolation;
import org.jspecify.annotations.Nullable;
import org.springframework.validation.ObjectError;

/**
 * A constraint that can point inside its value. Its faults travel as the violation's payload, never in a message
 * template, where a caller's text would be read as an expression.
 */
public abstract class FaultFinder<A extends Annotation, T> implements ConstraintValidator<A, T> {

    private record Found(List<Fault> faults) {}

    /** What is wrong, with pointers from the value itself. */
    protected abstract Stream<Fault> faults(T value);

    @Override
    public final boolean isValid(@Nullable T value, ConstraintValidatorContext context) {
        List<Fault> faults = value == null
                ? List.of()
                : faults(value).limit(InvalidInputException.MAX_FAULTS).toList();
        if (!faults.isEmpty()) {
            context.unwrap(HibernateConstraintValidatorContext.class).withDynamicPayload(new Found(faults));
        }
        return faults.isEmpty();
    }

    /** The faults behind a failed validation, with pointers from the request, field by field. */
    public static List<Fault> faultsOf(List<ObjectError> errors) {
        return errors.stream()
                .map(error -> faultsOf(error.unwrap(ConstraintViolation.class)))
                .sorted(Comparator.comparing(faults -> faults.get(0).pointer()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Fault> faultsOf(ConstraintViolation<?> violation) {
        String field = violation.getPropertyPath().toString();
        String pointer = field.isEmpty() ? "" : "/" + field;
        Found found = ((HibernateConstraintViolation<?>) violation).getDynamicPayload(Found.class);
        return found == null
                ? List.of(new Fault(pointer, violation.getMessage()))
                : found.faults().stream().map(fault -> fault.under(pointer)).toList();
    }
}
