package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that a person can read off a panel.
 *
 * @param grid as a link writes it
 * @param drops the columns of the line of drops, of which {@code position} are made
 * @param worth the numbers above the columns, if they are no column numbers
 * @param tiles what the picker says of each picked piece
 * @param covered each covered cell as {@code piece row-column}, and {@code placed} those that a person placed
 */
record OnShow(
        String link,
        String curl,
        String headline,
        boolean isAnswered,
        String caption,
        String grid,
        String marbles,
        List<Integer> drops,
        int position,
        List<Integer> worth,
        List<String> tiles,
        List<String> covered,
        List<String> placed) {

    private static final JsonMapper JSON = JsonMapper.shared();

    static OnShow read(Browser browser) {
        return JSON.readValue((String) browser.script("""
                const all = selector => [...document.querySelectorAll('.puzzle:not([hidden]) ' + selector)];
                const text = selector => all(selector)[0].textContent;
                const numbers = selector => all(selector).map(each => Number(each.textContent));
                const copied = button => (all(button)[0].click(), all('.share textarea')[0].value);
                const cells = selector => all(selector).map(({title, dataset}) => `${title} ${dataset.row}-${dataset.column}`);
                const mark = ({dataset}) => dataset.power ?? (dataset.state === 'blocked' ? 'x' : 'o');
                const gap = all('.wall').length ? ',' : '';
                const isAnswered = !/Not solved|open cell|to go|is full|You solved|with hints|A level|is empty/.test(text('.score strong'));
                return JSON.stringify({
                  curl: copied('.copy-curl'),
                  link: copied('.copy-link'),
                  headline: text('.score strong'),
                  isAnswered,
                  caption: text('.caption'),
                  grid: all('.stage [role=row]').map(row => [...row.children].map(mark).join(gap)).join('/'),
                  marbles: document.querySelector('#bricks-marbles').value,
                  drops: numbers('.drops button'),
                  position: all('.drops button').findIndex(chip => chip.ariaCurrent === 'true') + 1,
                  worth: numbers(':is([data-worth=best], [data-worth=less])'),
                  tiles: all('.pieces [aria-pressed=true]').map(tile => tile.title),
                  covered: cells(isAnswered ? '[data-state=covered]' : '[data-state=covered]:not([data-role=level], [data-role=open])'),
                  placed: cells('[data-placed]'),
                });
                """), OnShow.class);
    }

    String route() {
        return found("/api/v1/([^']+)'", curl);
    }

    void requireOneWall(Caller service) {
        assertThat(parameter("marbles")).isEqualTo(marbles);
        JsonNode wall = JSON.readTree("[[" + parameter("grid").replace("/", "],[") + "]]");
        JsonNode replay = service.post("bricks/replay", Map.of("grid", wall, "drops", drops))
                .json();
        JsonNode reached = position == 0 ? wall : replay.at("/steps/" + (position - 1) + "/grid");
        assertThat(reached.toString()).isEqualTo("[[" + grid.replace("/", "],[") + "]]");

        JsonNode answer = service.post(route(), body()).json();
        assertThat(body().get("grid")).isEqualTo(worth.isEmpty() ? wall : reached);
        assertThat(answer.findValues("moves").stream().flatMap(JsonNode::valueStream))
                .map(move -> move.get("remainingBricks").asInt())
                .isEqualTo(worth);
        if (isAnswered) {
            boolean isPar = headline.startsWith("Par");
            if (worth.isEmpty()) {
                assertThat(route()).isEqualTo(isPar ? "bricks/clear" : "bricks/solve");
                assertThat(body().path("marbles").asString(marbles)).isEqualTo(marbles);
                assertThat(figure())
                        .isEqualTo(answer.get(isPar ? "marbles" : "remainingBricks")
                                .asString());
            }
            if (caption.matches("The solver's (drops|drop \\d+ of).*")) {
                assertThat(figure()).isEqualTo("" + (isPar ? drops.size() : replay.get("remainingBricks")));
            }
        }
    }

    void requireOneBoard(Caller service) {
        assertThat(parameter("board")).isEqualTo(grid);
        assertThat(parameter("pieces").replaceAll(":[ox/]+", "").split(","))
                .containsExactlyInAnyOrderElementsOf(
                        tiles.stream().map(tile -> tile.split(",", 2)[0]).toList());
        assertThat(placedInLink()).containsExactlyInAnyOrderElementsOf(placed);
        if (curl.isEmpty()) {
            // Mirror images that may flip cannot be asked about.
            assertThat(isAnswered).isFalse();
            return;
        }
        String board = body().get("board").valueStream().map(JsonNode::asString).collect(Collectors.joining("/"));
        assertThat(board.replace('.', 'o').replace('#', 'x')).isEqualTo(grid);
        assertThat(cellsOf(body().path("placed"))).containsExactlyInAnyOrderElementsOf(placed);
        String unasked = route().endsWith("pack") ? "cost" : route().endsWith("cheapest") ? "value" : "value|cost";
        assertThat(body().get("pieces").valueStream().map(OnShow::inWords))
                .containsExactlyInAnyOrderElementsOf(tiles.stream()
                        .map(tile -> tile.replaceAll(", (" + unasked + ") \\d+", ""))
                        .toList());
        if (isAnswered) {
            requireAnswer(service.post(route(), body()).json());
        } else {
            assertThat(covered).isEqualTo(placed);
        }
    }

    private void requireAnswer(JsonNode answer) {
        if (!answer.path("found").asBoolean(true)
                || answer.path("count").asString("").equals("0")) {
            assertThat(headline).containsAnyOf("No tiling", "do not all fit");
            assertThat(covered).isEqualTo(placed);
            return;
        }
        switch (route()) {
            case "tilings/find" -> assertThat(headline).isEqualTo("Solved");
            case "tilings/count" ->
                assertThat(figure()).isEqualTo(answer.get("count").asString());
            case "tilings/cheapest" ->
                assertThat(figure()).isEqualTo(answer.get("cost").asString());
            case "tilings/pack" ->
                assertThat(figure()).isEqualTo(answer.get("upperBound").asString());
            default -> {
                assertThat(caption)
                        .contains(String.format(
                                Locale.US,
                                "of %,d",
                                Long.valueOf(answer.get("count").asString())));
                assertThat(covered).containsExactlyInAnyOrderElementsOf(cellsOf(answer.at("/tilings/0/placements")));
            }
        }
        String cells = route().endsWith("pack")
                ? found("(\\d+) of", headline)
                : "" + grid.replaceAll("[^o]", "").length();
        assertThat(covered).hasSize(Integer.parseInt(cells)).containsAll(placed);
    }

    private JsonNode body() {
        return JSON.readTree(found("--data-raw '(.*)'", curl));
    }

    private String figure() {
        return found("(\\d[\\d,]*)", headline).replace(",", "");
    }

    private String parameter(String name) {
        return found("[?&]" + name + "=([^&]*)", link);
    }

    private List<String> placedInLink() {
        return Pattern.compile("([^,:]+):([^,]+)")
                .matcher(parameter("placed"))
                .results()
                .flatMap(piece ->
                        Pattern.compile("/").splitAsStream(piece.group(2)).map(cell -> piece.group(1) + " " + cell))
                .toList();
    }

    private static List<String> cellsOf(JsonNode placements) {
        return placements
                .valueStream()
                .flatMap(placement -> placement
                        .get("cells")
                        .valueStream()
                        .map(cell -> placement.get("piece").asString() + " " + cell.get(0) + "-" + cell.get(1)))
                .toList();
    }

    /** A request's piece as the picker tells of it. */
    private static String inWords(JsonNode piece) {
        String number =
                piece.has("max") ? (piece.has("min") ? "exactly " : "at most ") + piece.get("max") : "any number";
        List<String> words = new ArrayList<>(
                List.of(piece.get(piece.has("label") ? "label" : "name").asString(), number));
        if (piece.has("reflect")) {
            words.add("no flipping");
        }
        Stream.of("value", "cost").filter(piece::has).forEach(price -> words.add(price + " " + piece.get(price)));
        return String.join(", ", words);
    }

    private static String found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .map(match -> match.group(1))
                .orElse("");
    }
}
