package dev.gridsolver.http.validation;

import dev.gridsolver.settings.Limits;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;

/**
 * What a JSON value must be, derived from the Java type that it will be bound to.
 *
 * @param item of an array, what each item must be
 * @param fields of an object, its fields by name
 */
record Expected(
        Kind kind, boolean optional, @Nullable Expected item, int maxItems, String noun, Map<String, Expected> fields) {

    /** For an array that names no limit of its own. */
    private static final int DEFAULT_MAX_ITEMS = 1000;

    /** The kinds of value that requests hold. */
    enum Kind {
        INT("a whole number"),
        LONG("a whole number"),
        BOOLEAN("true or false"),
        STRING("a string"),
        ARRAY("an array"),
        OBJECT("an object");

        final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    static Expected of(Type record, Limits limits) {
        return of(ResolvableType.forType(record), false, null, 0, limits);
    }

    private static Expected of(
            ResolvableType type, boolean optional, @Nullable MaxItems bound, int depth, Limits limits) {
        Class<?> raw = ClassUtils.resolvePrimitiveIfNecessary(type.toClass());
        if (raw.isArray() || raw == List.class) {
            ResolvableType itemType = raw.isArray() ? type.getComponentType() : type.getGeneric(0);
            return new Expected(
                    Kind.ARRAY,
                    optional,
                    of(itemType, false, bound, depth + 1, limits),
                    bound == null ? DEFAULT_MAX_ITEMS : bound.value().in(limits),
                    bound == null ? "item" : bound.of()[depth],
                    Map.of());
        }
        if (raw.isRecord()) {
            Map<String, Expected> fields = new LinkedHashMap<>();
            for (RecordComponent field : raw.getRecordComponents()) {
                fields.put(
                        field.getName(),
                        of(
                                ResolvableType.forType(field.getGenericType()),
                                field.getAnnotatedType().isAnnotationPresent(Nullable.class),
                                field.getAnnotation(MaxItems.class),
                                0,
                                limits));
            }
            return new Expected(Kind.OBJECT, optional, null, 0, "", fields);
        }
        Map<Class<?>, Kind> scalars = Map.of(
                Integer.class, Kind.INT, Long.class, Kind.LONG, Boolean.class, Kind.BOOLEAN, String.class, Kind.STRING);
        return new Expected(Objects.requireNonNull(scalars.get(raw), raw.getName()), optional, null, 0, "", Map.of());
    }
}
