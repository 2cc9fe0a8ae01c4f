package dev.gridsolver.batch;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import jakarta.servlet.http.HttpServletRequest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads query parameters strictly. {@code @RequestParam} would read 0x10 as 16, and take the first of two values. */
final class Query {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,18}");

    private Query() {}

    static @Nullable Long number(HttpServletRequest request, String name, long min, long max) {
        String given = text(request, name);
        if (given == null) {
            return null;
        }
        long value = WHOLE_NUMBER.matcher(given).matches() ? Long.parseLong(given) : -1;
        if (value < min || value > max) {
            throw InvalidInputException.at("/" + name, Words.outOfRange(Words.shortened(given), min, max));
        }
        return value;
    }

    static boolean flag(HttpServletRequest request, String name, boolean byDefault) {
        String given = text(request, name);
        if (given != null && !given.equalsIgnoreCase("true") && !given.equalsIgnoreCase("false")) {
            throw InvalidInputException.at("/" + name, "must be true or false, but is " + Words.quoted(given));
        }
        return given == null ? byDefault : Boolean.parseBoolean(given);
    }

    private static @Nullable String text(HttpServletRequest request, String name) {
        String[] values = request.getParameterValues(name);
        if (values != null && values.length > 1) {
            throw InvalidInputException.at("/" + name, "is given twice");
        }
        return values == null || values[0].isEmpty() ? null : values[0];
    }
}
