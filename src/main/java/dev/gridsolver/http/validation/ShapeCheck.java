package dev.gridsolver.http.validation;

import dev.gridsolver.http.validation.Expected.Kind;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/**
 * Walks a JSON body's tokens, storing none, and finds what does not fit the request: wrong types, nulls, unknown, missing
 * or repeated fields, arrays that are too long. What passes binds with nothing guessed and in bounded memory.
 */
final class ShapeCheck {

    private static final int ECHOED_BYTES = 20;

    private final JsonParser parser;
    private final List<Fault> faults = new ArrayList<>();

    private ShapeCheck(JsonParser parser) {
        this.parser = parser;
    }

    static void require(Expected request, JsonParser parser, byte[] body) {
        ShapeCheck check = new ShapeCheck(parser);
        try {
            check.document(request);
        } catch (StreamConstraintsException oversized) {
            check.fault("is a number or name too long, or nested too deeply, to be read");
        } catch (JacksonException malformed) {
            TokenStreamLocation at = Objects.requireNonNullElseGet(malformed.getLocation(), parser::currentLocation);
            String cause = malformed instanceof UnexpectedEndOfInputException
                    ? "the JSON is cut off"
                    : "the body is not valid JSON";
            check.fault(cause + " at line " + at.getLineNr() + ", column " + at.getColumnNr()
                    + textNear(at.getByteOffset(), body));
        }
        if (!check.faults.isEmpty()) {
            throw InvalidInputException.of(check.faults);
        }
    }

    /** The offset is negative if the parser does not know it. */
    private static String textNear(long offset, byte[] body) {
        if (offset < 0 || offset > body.length) {
            return "";
        }
        int from = (int) Math.max(0, offset - ECHOED_BYTES / 2);
        int length = Math.min(ECHOED_BYTES, body.length - from);
        return ", near " + Words.quoted(new String(body, from, length, StandardCharsets.UTF_8).strip());
    }

    private void document(Expected request) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            fault("the body must be a JSON object with the fields "
                    + String.join(", ", request.fields().keySet()));
            return;
        }
        object(request);
        if (parser.nextToken() != null) {
            fault("the body goes on after its JSON object");
        }
    }

    private void value(Expected expected) {
        JsonToken token = parser.currentToken();
        if (!fits(token, expected.kind())) {
            misfit(expected);
        } else if (token == JsonToken.START_ARRAY) {
            array(expected);
        } else if (token == JsonToken.START_OBJECT) {
            object(expected);
        } else if (token == JsonToken.VALUE_STRING) {
            parser.finishToken();
        } else if (token == JsonToken.VALUE_NUMBER_INT && !fitsItsBits(expected.kind())) {
            fault("is " + Words.shortened(parser.getString()) + ", which is far out of range");
        }
    }

    private static boolean fits(JsonToken token, Kind kind) {
        return switch (kind) {
            case INT, LONG -> token == JsonToken.VALUE_NUMBER_INT;
            case BOOLEAN -> token.isBoolean();
            case STRING -> token == JsonToken.VALUE_STRING;
            case ARRAY -> token == JsonToken.START_ARRAY;
            case OBJECT -> token == JsonToken.START_OBJECT;
        };
    }

    private boolean fitsItsBits(Kind kind) {
        JsonParser.NumberType type = parser.getNumberType();
        return type == JsonParser.NumberType.INT || (type == JsonParser.NumberType.LONG && kind == Kind.LONG);
    }

    private void misfit(Expected expected) {
        JsonToken token = parser.currentToken();
        String given = switch (token) {
            case START_ARRAY -> "an array";
            case START_OBJECT -> "an object";
            case VALUE_STRING -> "the string " + Words.quoted(parser.getString());
            default -> Words.shortened(parser.getString());
        };
        boolean absent = token == JsonToken.START_ARRAY ? skipItems() == 0 : token == JsonToken.VALUE_NULL;
        parser.skipChildren();
        if (!(absent && expected.optional())) {
            fault("must be " + expected.kind().words + ", but is " + given);
        }
    }

    private void array(Expected expected) {
        Expected item = Objects.requireNonNull(expected.item());
        for (int items = 0; parser.nextToken() != JsonToken.END_ARRAY; items++) {
            if (items == expected.maxItems()) {
                parser.skipChildren();
                fault(Words.tooMany(items + 1L + skipItems(), expected.noun(), expected.maxItems()));
                return;
            }
            value(item);
        }
    }

    /** Moves to the end of the array and gives the number of items passed. */
    private int skipItems() {
        int items = 0;
        for (; parser.nextToken() != JsonToken.END_ARRAY; items++) {
            parser.skipChildren();
        }
        return items;
    }

    private void object(Expected expected) {
        Set<String> seen = new HashSet<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            Expected field = expected.fields().get(name);
            parser.nextToken();
            if (field != null && seen.add(name)) {
                value(field);
            } else {
                parser.skipChildren();
                fault(
                        field != null
                                ? "is given twice"
                                : "is an unknown field; the fields are "
                                        + String.join(", ", expected.fields().keySet()));
            }
        }
        expected.fields().forEach((name, field) -> {
            if (!field.optional() && !seen.contains(name)) {
                faultAt(pointer() + "/" + name, "is required");
            }
        });
    }

    private void fault(String detail) {
        faultAt(pointer(), detail);
    }

    private void faultAt(String pointer, String detail) {
        faults.add(new Fault(pointer, detail));
        if (faults.size() > InvalidInputException.MAX_FAULTS) {
            throw InvalidInputException.of(faults);
        }
    }

    private String pointer() {
        return parser.streamReadContext().pathAsPointer().toString();
    }
}
