package dev.gridsolver.web.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gridsolver.input.Fault;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.support.RunningService;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RequestBinderTest {

    private static final String LAID = "{\"piece\": \"a\", \"cells\": [[0, 1]]}";

    private final RequestConverter converter = RunningService.shared().context().getBean(RequestConverter.class);

    record Laid(String piece, int[][] cells) {}

    record Request(
            @Nullable List<Laid> placed,

            @Nullable Boolean rotate,
            @Nullable Integer turns) {}

    @Test
    void readsNestedRecords() {
        Request request = read("{\"rotate\": true, \"placed\": [" + repeated(LAID, 250_000) + "]}");

        assertThat(request.rotate()).isTrue();
        assertThat(request.placed()).hasSize(250_000);
        assertThat(request.placed().get(249_999).cells()).isDeepEqualTo(new int[][] {{0, 1}});
    }

    @Test
    void pointsAtEachFaultHoweverDeep() {
        assertThat(faults("""
                {"rotate": 1, "turns": " ", "placed": [%s, null, {"piece": true, "cells": [[0, 1.0], 2]},
                 {"cells": [%s], "turn": 1}]}""".formatted(LAID, repeated("[0, 0]", 250_001))))
                .containsExactly(
                        new Fault("/rotate", "must be true or false, but is 1"),
                        new Fault("/turns", "must be a whole number, but is the string \" \""),
                        new Fault("/placed/1", "must be an object, but is null"),
                        new Fault("/placed/2/piece", "must be a string, but is true"),
                        new Fault("/placed/2/cells/0/1", "must be a whole number, but is 1.0"),
                        new Fault("/placed/2/cells/1", "must be an array, but is 2"),
                        new Fault("/placed/3/cells", "has 250001 cells, but the limit is 250000"),
                        new Fault("/placed/3/turn", "is an unknown field; the fields are piece, cells"),
                        new Fault("/placed/3/piece", "is required"));
    }

    @Test
    void boundsAListOfRecords() {
        assertThat(faults("{\"placed\": [" + repeated(LAID, 250_002) + "]}"))
                .containsExactly(new Fault("/placed", "has 250002 placements, but the limit is 250000"));
    }

    private static String repeated(String item, int times) {
        return String.join(",", Collections.nCopies(times, item));
    }

    private List<Fault> faults(String body) {
        return catchThrowableOfType(InvalidInputException.class, () -> read(body))
                .faults();
    }

    private Request read(String body) {
        return converter.read(Request.class, body.getBytes(StandardCharsets.UTF_8));
    }
}
