package dev.gridsolver.input;

/**
 * One thing wrong with a request.
 *
 * @param pointer the JSON Pointer of the value at fault; empty for the request as a whole
 * @param detail the cause, in words that a person can act on
 */
public record Fault(String pointer, String detail) {

    /** The same fault, seen from the value that holds this one at {@code parent}. */
    public Fault under(String parent) {
        return new Fault(parent + pointer, detail);
    }
}
