package dev.gridsolver.web.admission;

/** The service has no room for this request now. The same request may well succeed later, or on another replica. */
public final class BusyException extends RuntimeException {

    BusyException(String cause) {
        super(cause, null, false, false);
    }

    static BusyException stopping() {
        return new BusyException("the service is stopping");
    }

    static BusyException interrupted() {
        Thread.currentThread().interrupt();
        return stopping();
    }
}
