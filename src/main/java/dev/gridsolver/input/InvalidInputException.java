package dev.gridsolver.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Input that is malformed, out of range or inconsistent. It names its place: JSON Pointers, or a case and line. */
public final class InvalidInputException extends RuntimeException {

    /** How many faults one error reports. */
    public static final int MAX_FAULTS = 20;

    private final List<Fault> faults;
    private final @Nullable Integer caseNumber;
    private final @Nullable Integer line;

    private InvalidInputException(
            String message, List<Fault> faults, @Nullable Integer caseNumber, @Nullable Integer line) {
        super(message, null, false, false);
        this.faults = faults;
        this.caseNumber = caseNumber;
        this.line = line;
    }

    public static InvalidInputException at(String pointer, String detail) {
        return of(List.of(new Fault(pointer, detail)));
    }

    public static InvalidInputException of(List<Fault> faults) {
        Fault first = faults.get(0);
        String place = first.pointer().isEmpty() ? "" : Words.shortened(first.pointer()) + ": ";
        String more = faults.size() > 1 ? " (more under \"errors\")" : "";
        return new InvalidInputException(
                place + first.detail() + more, faults.stream().limit(MAX_FAULTS).toList(), null, null);
    }

    /** A fault in judge text; {@code caseNumber} is null for one outside every case. */
    public static InvalidInputException inText(@Nullable Integer caseNumber, int line, String cause) {
        String detail = (caseNumber == null ? "" : "case " + caseNumber + ", ") + "line " + line + ": " + cause;
        return new InvalidInputException(detail, List.of(new Fault("", detail)), caseNumber, line);
    }

    public List<Fault> faults() {
        return faults;
    }

    public @Nullable Integer caseNumber() {
        return caseNumber;
    }

    public @Nullable Integer line() {
        return line;
    }
}
