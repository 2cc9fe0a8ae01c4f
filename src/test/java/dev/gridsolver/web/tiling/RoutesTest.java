package dev.gridsolver.web.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.support.RunningService;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.web.reply.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What the routes add to the cores' answers. */
class RoutesTest {

    private static final String DOMINOES_ON_2X3 = """
            {"board": ["...", "..."], "pieces": [{"name": "domino", "min": 3, "max": 3}],
             "placed": [{"piece": "Domino", "cells": [[1, 0], [0, 0]]}]}""";

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @CsvSource({"list,/tilings/0", "sample,/tilings/0", "find,/tiling", "pack,/tiling", "cheapest,/tiling"})
    void everyTilingHoldsThePlacedPieces(String route, String tiling) {
        JsonNode placements =
                service.post("tilings/" + route, DOMINOES_ON_2X3).json().at(tiling + "/placements");

        assertThat(placements).hasSize(3);
        assertThat(placements.get(0)).hasToString("{\"piece\":\"domino\",\"cells\":[[0,0],[1,0]]}");
    }

    @Test
    void placedCellsCountAsOpenAndCovered() {
        assertThat(service.post("tilings/count", DOMINOES_ON_2X3).text()).contains("\"count\":\"2\",\"openCells\":6");
        assertThat(service.post("tilings/pack", DOMINOES_ON_2X3, "Accept", Reply.EVENTS)
                        .text())
                .containsPattern("event: progress\ndata: .*\"coveredCells\":6")
                .contains("\"coveredCells\":6,\"openCells\":6,\"upperBound\":6,\"optimal\":true");
    }

    @Test
    void aFoundTilingPlacedWholeIsCountedOnce() {
        List<String> board = Puzzles.open(60, 60);
        JsonNode placements =
                service.post("tilings/find", Map.of("board", board)).json().at("/tiling/placements");

        assertThat(service.post("tilings/count", Map.of("board", board, "placed", placements))
                        .json()
                        .get("count")
                        .asString())
                .isEqualTo("1");
    }

    @Test
    void aReasonMarksItsCellsInTheAnswerAndInThePicture() {
        String stranded = """
                {"board": ["...", "..."], "placed": [{"piece": "L3", "cells": [[0, 1], [0, 2], [1, 1]]}]}""";

        assertThat(service.post("tilings/find", stranded).json().get("reason"))
                .hasToString("{\"kind\":\"cell\",\"detail\":\"apart from what is placed, no piece can cover the cell at"
                        + " row 0, column 0, nor 2 cells besides\",\"cells\":[[0,0],[1,0],[1,2]]}");
        assertThat(service.post("tilings/find", stranded, "Accept", Reply.SVG).text())
                .contains("No tiling", "<circle cx=\"2.5\" cy=\"1.5\"");
    }

    @Test
    void aPackingsPictureShowsItsEmptyCells() {
        assertThat(service.post(
                                "tilings/pack",
                                "{\"board\": [\"...\", \"..#\"], \"pieces\": [{\"name\": \"O4\"}]}",
                                "Accept",
                                Reply.SVG)
                        .text())
                .contains("4 of 5 cells covered, the most possible", "d=\"M2 0h1v1h-1Z\" fill=\"#ffffff\"");
    }

    @Test
    void piecesThatCrossAtTheirCornersAreDrawn() {
        Map<String, Object> request = Map.of(
                "board",
                Puzzles.open(20, 20),
                "pieces",
                List.of(Map.of("shape", List.of("#.#.#", ".#.#.")), Map.of("name", "monomino")));
        int pieces = service.post("tilings/find", request)
                .json()
                .at("/tiling/placements")
                .size();

        assertThat(service.post("tilings/find", request, "Accept", Reply.SVG)
                        .text()
                        .split("<path"))
                .hasSize(1 + pieces);
    }

    @Test
    void labelledShapesAreToldApart() {
        assertThat(service.post("tilings/count", """
                {"board": ["..", ".."], "pieces": [{"name": "red", "shape": ["##"]}, {"name": "blue", "shape": ["##"]}]}""").text()).contains("\"count\":\"8\"");
    }

    @ParameterizedTest
    @CsvSource({"tilings/pack,coveredCells,upperBound", "bricks/clear,lowerBound,marbles"})
    void anUnprovenAnswerIsRefusedOrMarked(String route, String lower, String higher) {
        Map<String, Object> request = new HashMap<>(
                route.startsWith("bricks")
                        ? Map.of("grid", WallFamily.CALM.wall(new Random(1), 64, 64))
                        : Map.of("board", Puzzles.open(40, 40), "pieces", List.of(Map.of("name", "V5"))));
        request.put("timeLimitMs", 600);
        JsonNode refused = service.post(route, request).json();
        request.put("acceptBestFound", true);
        JsonNode marked = service.post(route, request).json();

        assertThat(refused.get("type").asString()).isEqualTo("urn:grid-solver:time-limit");
        assertThat(refused.get("detail").asString()).contains("acceptBestFound");
        assertThat(refused.has("bestFound")).isFalse();
        assertThat(marked.get("optimal").asBoolean()).isFalse();
        assertThat(marked.get(lower).asInt()).isLessThan(marked.get(higher).asInt());
    }

    @ParameterizedTest
    @CsvSource({"count,find whether", "list,find with a limit", "sample,find with a seed"})
    void aRefusalNamesWhatCanAnswerInstead(String route, String alternative) {
        JsonNode refused = service.post("tilings/" + route, Map.of("board", Puzzles.open(60, 60), "timeLimitMs", 100))
                .json();

        assertThat(refused.get("detail").asString()).contains(alternative);
    }

    @ParameterizedTest
    @CsvSource({"pack,value,upperBound", "cheapest,cost,lowerBound"})
    void totalsHoldThePlacedPiecesAndMayPassAnIntInProgressToo(String route, String total, String bound) {
        Map<String, Object> request = Map.of(
                "board", Puzzles.open(100, 100),
                "pieces", List.of(Map.of("name", "1X2", total, 1_000_000)),
                "placed", List.of(Map.of("piece", "1x2", "cells", List.of(List.of(0, 0), List.of(0, 1)))));

        assertThat(service.post("tilings/" + route, request, "Accept", Reply.EVENTS)
                        .text())
                .containsPattern("event: progress\ndata: .*\"" + total + "\":5000000000")
                .contains("\"" + total + "\":5000000000,\"" + bound + "\":5000000000,\"optimal\":true");
    }

    @Test
    void answersGainFieldsOnlyWhenAsked() {
        assertThat(service.post("tilings/find", DOMINOES_ON_2X3).json().propertyNames())
                .containsExactly("found", "tiling", "elapsedMs");
        assertThat(service.post("tilings/pack", DOMINOES_ON_2X3).json().propertyNames())
                .doesNotContain("value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            forced   | {"board": ["...", "..."]}              | 0 forced pieces
            forced   | {"board": ["..", ".#"]}                | The only tiling
            cheapest | {"board": ["...", "..."]}              | A cost of 2, the least possible
            find     | {"board": ["...", "..."], "limit": 5}  | All 2 different tilings
            find     | {"board": ["..", ".#"], "limit": 2}    | The only tiling
            """)
    void aPictureSaysWhatItShows(String route, String request, String title) {
        assertThat(service.post("tilings/" + route, request, "Accept", Reply.SVG)
                        .text())
                .contains(title);
    }

    @Test
    void parHonoursLeaveAndStreamsItsMarbles() {
        assertThat(service.post("bricks/clear", "{\"grid\": [[1, 1, 1]], \"leave\": 1}", "Accept", Reply.EVENTS)
                        .text())
                .containsPattern("event: progress\ndata: .*\"marbles\":2")
                .contains("\"remainingBricks\":1,\"initialBricks\":3,\"lowerBound\":2");
    }
}
