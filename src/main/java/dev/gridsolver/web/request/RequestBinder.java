package dev.gridsolver.web.request;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads a JSON body into a request record, in one pass. Jackson reads each plain value, strictly. This class walks the
 * records and arrays around them, for the two things that Jackson's strict features cannot do: to go on after a fault,
 * so that one error names several, and to refuse an array that is too long before it is stored.
 */
final class RequestBinder {

    private static final int ECHOED_BYTES = 20;

    private static final Map<Class<?>, Fields> FIELDS_BY_RECORD = new ConcurrentHashMap<>();

    private final JsonParser parser;
    private final DeserializationContext jackson;
    private final Limits limits;
    private final Faults faults = new Faults();

    private record Field(String name, JavaType type, boolean optional) {}

    private record Fields(List<String> names, List<Field> each, Constructor<?> constructor) {}

    private RequestBinder(JsonParser parser, Limits limits) {
        this.parser = parser;
        this.jackson = (DeserializationContext) parser.objectReadContext();
        this.limits = limits;
    }

    static <R extends Record> R bind(Class<R> request, byte[] body, JsonMapper json, Limits limits) {
        try (JsonParser parser = json.createParser(body)) {
            return request.cast(new RequestBinder(parser, limits).document(request, body));
        } catch (JacksonException undecodable) {
            throw InvalidInputException.at("", "the body is not UTF-8");
        }
    }

    private Object document(Class<?> request, byte[] body) {
        Object bound = null;
        try {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                bound = object(fieldsOf(request));
                if (parser.nextToken() != null) {
                    fault("the body goes on after its JSON object");
                }
            } else {
                fault("the body must be a JSON object with the fields "
                        + String.join(", ", fieldsOf(request).names()));
            }
        } catch (StreamConstraintsException oversized) {
            fault("is a number or name too long, or nested too deeply, to be read");
        } catch (JacksonException malformed) {
            TokenStreamLocation at = Objects.requireNonNullElseGet(malformed.getLocation(), parser::currentLocation);
            String cause = malformed instanceof UnexpectedEndOfInputException
                    ? "the JSON is cut off"
                    : "the body is not valid JSON";
            fault(cause + " at line " + at.getLineNr() + ", column " + at.getColumnNr()
                    + textNear(at.getByteOffset(), body));
        }
        faults.throwIfAny();
        return Objects.requireNonNull(bound);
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

    /** Null if the value is absent, or once there is a fault. {@code depth} counts the field's arrays around it. */
    private @Nullable Object value(JavaType type, Field field, int depth) {
        JsonToken token = parser.currentToken();
        if (type.isRecordType() && token == JsonToken.START_OBJECT) {
            return object(fieldsOf(type.getRawClass()));
        } else if (type.isContainerType() && token == JsonToken.START_ARRAY) {
            return type.hasRawClass(int[].class) ? ints(type, field, depth) : array(type, field, depth);
        }
        boolean plain = !type.isRecordType() && !type.isContainerType() && token.isScalarValue();
        try {
            Object value = plain && token != JsonToken.VALUE_NULL ? jackson.readValue(parser, type) : null;
            if (value != null) {
                return value;
            }
        } catch (InputCoercionException overflow) {
            fault("is " + Words.shortened(parser.getString()) + ", which is far out of range");
            return null;
        } catch (MismatchedInputException otherType) {
            // Jackson's words name Java's classes, so the misfit is described below.
        }
        misfit(type, depth == 0 && field.optional());
        return null;
    }

    private void misfit(JavaType type, boolean optional) {
        JsonToken token = parser.currentToken();
        String given = switch (token) {
            case START_ARRAY -> "an array";
            case START_OBJECT -> "an object";
            case VALUE_STRING -> "the string " + Words.quoted(parser.getString());
            default -> Words.shortened(parser.getString());
        };
        boolean absent = token == JsonToken.START_ARRAY ? skipItems() == 0 : token == JsonToken.VALUE_NULL;
        parser.skipChildren();
        if (!(absent && optional)) {
            fault("must be " + inWords(type) + ", but is " + given);
        }
    }

    private static String inWords(JavaType type) {
        if (type.isRecordType() || type.isContainerType()) {
            return type.isRecordType() ? "an object" : "an array";
        }
        return switch (ClassUtils.resolvePrimitiveIfNecessary(type.getRawClass())
                .getSimpleName()) {
            case "Integer", "Long" -> "a whole number";

            case "Boolean" -> "true or false";
            default -> "a string";
        };
    }

    private @Nullable Object array(JavaType type, Field field, int depth) {
        List<@Nullable Object> items = new ArrayList<>();
        ArrayLimit limit = ArrayLimit.of(field.name(), limits);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (refusesItem(items.size(), limit, depth)) {
                return null;
            }
            items.add(value(type.getContentType(), field, depth + 1));
        }
        if (!type.isArrayType() || faults.count() > 0) {
            return items;
        }
        return items.toArray((Object[]) Array.newInstance(type.getContentType().getRawClass(), 0));
    }

    /** A wall's cells are most of what is ever read. In a loop of their own they need no reader or box, and the JIT has little to compile. */
    private int @Nullable [] ints(JavaType type, Field field, int depth) {
        IntStream.Builder items = IntStream.builder();
        ArrayLimit limit = ArrayLimit.of(field.name(), limits);
        for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
            if (refusesItem(index, limit, depth)) {
                return null;
            }
            if (parser.isExpectedNumberIntToken() && parser.getNumberType() == JsonParser.NumberType.INT) {
                items.add(parser.getIntValue());
            } else if (value(type.getContentType(), field, depth + 1) instanceof Integer item) {
                items.add(item);
            }
        }
        return items.build().toArray();
    }

    /** If the item in hand is one too many, names the fault and moves to the end of its array. */
    private boolean refusesItem(int index, ArrayLimit limit, int depth) {
        if (index < limit.maxItems()) {
            return false;
        }
        parser.skipChildren();
        fault(limit.refusal(index + 1L + skipItems(), depth));
        return true;
    }

    /** Moves to the end of the array and gives the number of items passed. */
    private int skipItems() {
        int items = 0;
        for (; parser.nextToken() != JsonToken.END_ARRAY; items++) {
            parser.skipChildren();
        }
        return items;
    }

    private @Nullable Object object(Fields fields) {
        @Nullable Object[] values = new Object[fields.names().size()];
        boolean[] seen = new boolean[values.length];
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            int index = fields.names().indexOf(name);
            parser.nextToken();
            if (index >= 0 && !seen[index]) {
                Field field = fields.each().get(index);
                seen[index] = true;
                values[index] = value(field.type(), field, 0);
            } else {
                parser.skipChildren();
                fault(
                        index >= 0
                                ? "is given twice"
                                : "is an unknown field; the fields are " + String.join(", ", fields.names()));
            }
        }
        for (int index = 0; index < values.length; index++) {
            if (!seen[index] && !fields.each().get(index).optional()) {
                fault("/" + fields.names().get(index), "is required");
            }
        }
        return faults.count() == 0 ? BeanUtils.instantiateClass(fields.constructor(), values) : null;
    }

    private Fields fieldsOf(Class<?> record) {
        return FIELDS_BY_RECORD.computeIfAbsent(record, same -> {
            List<RecordComponent> components = List.of(record.getRecordComponents());
            return new Fields(
                    components.stream().map(RecordComponent::getName).toList(),
                    components.stream()
                            .map(field -> new Field(
                                    field.getName(),
                                    jackson.getTypeFactory().constructType(field.getGenericType()),
                                    field.getAnnotatedType().isAnnotationPresent(Nullable.class)))
                            .toList(),
                    BeanUtils.getResolvableConstructor(record));
        });
    }

    private void fault(String detail) {
        fault("", detail);
    }

    private void fault(String below, String detail) {
        faults.add(parser.streamReadContext().pathAsPointer() + below, detail);
    }
}
