package dev.gridsolver.web.admission;

/** Borrowed capacity. Closing it, once, gives it back. */
public interface Loan extends AutoCloseable {

    Loan NONE = () -> {};

    @Override
    void close();
}
