package dev.gridsolver.web.reply;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.catalina.Pipeline;
import org.apache.catalina.Valve;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;

class ReplyWriterTest {

    private final RunningService service = RunningService.shared();

    /** A shutdown may close the connection as soon as the servlet has returned. */
    @ParameterizedTest
    @CsvSource({
        "tilings/count, application/json",
        "tilings/count, text/event-stream",
        "tilings/list, image/svg+xml",
        "tilings/judge, text/plain"
    })
    void aReplyIsWholeBeforeItsServletReturns(String route, String form) {
        CompletableFuture<Void> released = new CompletableFuture<>();
        Valve pause = new ValveBase(true) {
            @Override
            public void invoke(Request request, Response response) throws IOException, ServletException {
                getNext().invoke(request, response);
                if (!request.isAsync()) {
                    released.join();
                }
            }
        };
        TomcatWebServer server = (TomcatWebServer) ((WebServerApplicationContext) service.context()).getWebServer();
        Pipeline pipeline = server.getTomcat().getEngine().getPipeline();
        boolean isText = form.equals(Reply.TEXT);
        Object body = isText ? "1\n2 3\n...\n...\n" : Map.of("board", List.of("...", "..."));

        pipeline.addValve(pause);
        try {
            assertThat(service.sendAsync(
                            service.posting(route, body, "Accept", form, "Content-Type", isText ? form : Reply.JSON)))
                    .succeedsWithin(Duration.ofSeconds(20))
                    .extracting(Answer::status)
                    .isEqualTo(200);
        } finally {
            released.complete(null);
            pipeline.removeValve(pause);
        }
    }
}
