package dev.gridsolver.web.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** The body of every error. */
@Schema(description = "An error, in the form of RFC 9457.")
public record Problem(
        @Schema(
                description =
                        "`urn:grid-solver:` and one of `invalid-input`, `body-too-large`, `time-limit`, `memory-limit`"
                                + " and `busy`; or `about:blank` where the status says it all. More may be added.")
        String type,

        String title,
        int status,

        @Schema(description = "The cause, in words that a person can act on")
        String detail,

        @Schema(description = "The first 20 faults of invalid input, each with its JSON Pointer") @Nullable
        List<Fault> errors,

        @Schema(description = "The case of a judge text, from 1") @JsonProperty("case") @Nullable
        Integer caseNumber,

        @Schema(description = "The line of a judge text, from 1") @Nullable
        Integer line,

        @Nullable BestFound bestFound) {

    static final String TYPE_PREFIX = "urn:grid-solver:";

    public static Problem of(InvalidInputException invalid) {
        return new Problem(
                TYPE_PREFIX + "invalid-input",
                "Invalid input",
                HttpStatus.BAD_REQUEST.value(),
                String.valueOf(invalid.getMessage()),
                invalid.faults(),
                invalid.caseNumber(),
                invalid.line(),
                null);
    }

    public static Problem of(LimitReachedException limit) {
        boolean time = limit.kind() == LimitReachedException.Kind.TIME;
        String remedy = time ? "; a higher timeLimitMs may do" : "; a service with a larger heap may do";
        return new Problem(
                TYPE_PREFIX + (time ? "time-limit" : "memory-limit"),
                time ? "Time limit reached" : "Memory limit reached",
                HttpStatus.UNPROCESSABLE_CONTENT.value(),
                limit.getMessage() + remedy,
                null,
                null,
                null,
                limit instanceof UnprovenException unproven ? unproven.bestFound() : null);
    }

    public static Problem busy(String cause) {
        return plain(
                TYPE_PREFIX + "busy", "Busy", HttpStatus.SERVICE_UNAVAILABLE.value(), cause + "; try again shortly");
    }

    public static Problem bodyTooLarge(String size, long maxBytes) {
        return plain(
                TYPE_PREFIX + "body-too-large",
                "Body too large",
                HttpStatus.CONTENT_TOO_LARGE.value(),
                "the body has " + size + " bytes, but the limit is " + maxBytes);
    }

    public static Problem bodyTooSlow(long timeoutMs) {
        return ofStatus(HttpStatus.REQUEST_TIMEOUT.value(), "the body did not arrive within " + timeoutMs + " ms");
    }

    public static Problem encodedBody(String coding) {
        return ofStatus(
                HttpStatus.UNSUPPORTED_MEDIA_TYPE.value(),
                "the body has the Content-Encoding " + Words.quoted(coding)
                        + ", which the service does not decode; send it uncompressed");
    }

    /** An error that its status explains. */
    public static Problem ofStatus(int status, String detail) {
        if (status == HttpStatus.BAD_REQUEST.value()) {
            return of(InvalidInputException.at("", detail));
        }
        HttpStatus known = HttpStatus.resolve(status);
        return plain("about:blank", known == null ? "Error" : known.getReasonPhrase(), status, detail);
    }

    /** The same problem, with another way to an answer. */
    public Problem or(String alternative) {
        return new Problem(type, title, status, detail + "; or " + alternative, errors, caseNumber, line, bestFound);
    }

    /** The same problem, placed in a judge text. */
    public Problem inCase(int number, int headerLine) {
        String placed = "case " + number + ", line " + headerLine + ": " + detail;
        return new Problem(type, title, status, placed, errors, number, headerLine, bestFound);
    }

    private static Problem plain(String type, String title, int status, String detail) {
        return new Problem(type, title, status, detail, null, null, null, null);
    }
}
