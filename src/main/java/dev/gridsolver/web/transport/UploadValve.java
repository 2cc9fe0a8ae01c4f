package dev.gridsolver.web.transport;

import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.jspecify.annotations.Nullable;

/** What reading bodies without a thread needs from Tomcat, and the servlet API cannot ask for. */
final class UploadValve extends ValveBase {

    private static final String RESPONSE = UploadValve.class.getName();

    UploadValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        request.setAttribute(RESPONSE, response);
        getNext().invoke(request, response);
        if (!request.isAsync() && hasUnreadBody(request)) {
            // It was answered with its body unread, for which Tomcat would now wait with this thread.
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    static @Nullable Response tomcatResponse(ServletRequest request) {
        return (Response) request.getAttribute(RESPONSE);
    }

    /** The headers cannot tell: a body over HTTP/2 needs neither a length nor chunks. */
    static boolean hasUnreadBody(ServletRequest request) {
        return request.getContentLengthLong() != 0
                && request.getAttribute(RESPONSE) instanceof Response response
                && !response.getRequest().isFinished();
    }

    /** Sends 100 Continue, if the caller waits for it. */
    static void invite(ServletRequest request) throws IOException {
        if (request.getAttribute(RESPONSE) instanceof Response response) {
            response.sendAcknowledgement(ContinueResponseTiming.ALWAYS);
        }
    }

    /** A failed read suspends the response, and the connection would close without one. */
    static void resumeResponse(ServletRequest request) {
        if (request.getAttribute(RESPONSE) instanceof Response response) {
            response.setSuspended(false);
        }
    }
}
