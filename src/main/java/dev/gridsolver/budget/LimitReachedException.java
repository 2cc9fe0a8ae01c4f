package dev.gridsolver.budget;

/** A valid puzzle proved too hard for the time or the memory that its solve was given. */
public class LimitReachedException extends RuntimeException {

    /** The resource that ran out. */
    public enum Kind {
        TIME,
        MEMORY
    }

    private final Kind kind;

    public LimitReachedException(Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
