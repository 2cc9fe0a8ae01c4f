package dev.gridsolver.web.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.web.reply.Reply;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import tools.jackson.databind.JsonNode;

class PicturesTest {

    private final RunningService service = RunningService.shared();

    @Test
    void aLabelStaysTextWhateverItHolds() throws Exception {
        String label = "</title><script>\"&'\u0001";
        Document svg = picture(
                "tilings/list",
                Map.of("board", List.of("."), "pieces", List.of(Map.of("name", label, "shape", List.of("#")))));

        assertThat(elements(svg, "script")).isEmpty();
        assertThat(elements(svg, "title"))
                .extracting(Element::getTextContent)
                .contains(label.replace('\u0001', '\uFFFD'));
    }

    @Test
    void neighboursHaveDifferentColours() throws Exception {
        Map<String, Object> request = Map.of(
                "board",
                Puzzles.open(6, 150),
                "seed",
                1,
                "pieces",
                List.of(Map.of("name", "trominoes"), Map.of("name", "monomino"), Map.of("name", "U5")));
        JsonNode placements = service.post("tilings/sample", request).json().at("/tilings/0/placements");
        List<Element> paths = elements(picture("tilings/sample", request), "path");
        assertThat(paths).hasSize(placements.size());

        int[][] pieceAt = new int[6][150];
        for (int piece = 0; piece < paths.size(); piece++) {
            for (JsonNode cell : placements.get(piece).get("cells")) {
                pieceAt[cell.get(0).asInt()][cell.get(1).asInt()] = piece;
            }
        }
        BiPredicate<Integer, Integer> clash = (one, other) -> !one.equals(other)
                && paths.get(one).getAttribute("fill").equals(paths.get(other).getAttribute("fill"));
        assertThat(IntStream.range(0, 6 * 150)).noneMatch(cell -> {
            int row = cell / 150;
            int column = cell % 150;
            return clash.test(pieceAt[row][column], pieceAt[Math.max(0, row - 1)][column])
                    || clash.test(pieceAt[row][column], pieceAt[row][Math.max(0, column - 1)]);
        });
    }

    @Test
    void anOutlineFollowsThePieceAndItsHole() {
        assertThat(outline(new int[][] {{0, 0}, {0, 1}, {1, 0}})).isEqualTo("M0 0H2V1H1V2H0Z");
        assertThat(outline(new int[][] {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}}))
                .isEqualTo("M0 0H3V3H0ZM2 1H1V2H2Z");
    }

    @Test
    void aCountIsGroupedOrElseAbridged() {
        assertThat(TilingPicture.abridged("514")).isEqualTo("514");
        assertThat(TilingPicture.abridged("458324092996867592192")).isEqualTo("458,324,092,996,867,592,192");
        assertThat(TilingPicture.abridged("1234567890".repeat(3))).isEqualTo("12345678...34567890 (30 digits)");
    }

    @Test
    void blockedCellsAddNothingToThePicturesSize() {
        List<String> board = Puzzles.drawn(500, 500, (row, column) -> row < 6 && column < 8);

        assertThat(service.post("tilings/list", Map.of("board", board, "limit", 100), "Accept", Reply.SVG)
                        .text())
                .contains("Tiling 100")
                .hasSizeLessThan(200_000);
    }

    @Test
    void aReplayShowsEachWallWithItsWaves() throws Exception {
        Document svg =
                picture("bricks/replay", Map.of("grid", new int[][] {{2, 0}, {1, 3}, {1, 1}}, "drops", List.of(1)));

        assertThat(elements(svg, "use"))
                .extracting(brick -> brick.getAttribute("href"))
                .containsExactly("#p2", "#p1w1", "#p3w0", "#p1", "#p1w1", "#p2", "#p1");
    }

    private Document picture(String route, Object body) throws Exception {
        byte[] svg = service.post(route, body, "Accept", Reply.SVG).text().getBytes(StandardCharsets.UTF_8);
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(svg));
    }

    private static List<Element> elements(Document svg, String name) {
        NodeList nodes = svg.getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> (Element) nodes.item(index))
                .toList();
    }

    private static String outline(int[][] cells) {
        return Outline.of(
                cells, (row, column) -> Arrays.stream(cells).anyMatch(cell -> cell[0] == row && cell[1] == column));
    }

    @Test
    void aPackingNamesItsPiecesAndThoseLeftOut() {
        String picture = service.post("tilings/pack", """
                {"board": ["....", "...."], "pieces": [{"name": "2x4", "label": "<a>", "max": 3}, {"name": "3x3"}]}""", "Accept", Reply.SVG).text();

        assertThat(picture).contains(">&lt;a&gt;</text>", "Left out: &lt;a&gt; (2), 3x3");
    }

    @Test
    void aHeatMapHasEachCellsChanceAndALegend() {
        String picture =
                service.post("tilings/coverage", """
                {"board": ["???"], "pieces": [{"name": "domino", "min": 1, "max": 1}]}""", "Accept", Reply.SVG).text();

        assertThat(picture).containsSubsequence("in 2 tilings", "from 0% to 100%", ">50<", ">100<", ">50<");
    }
}
