package dev.gridsolver.web.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Programs;
import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Runs the recipes in docs/api.md as they are printed there. */
class RecipeTest {
    @ParameterizedTest
    @ValueSource(strings = {"Battleship", "Shikaku", "An inventory"})
    void printsWhatItsLastLineSays(String title) throws IOException, InterruptedException {
        String recipe = firstScriptAfter("### " + title);

        assertThat("# " + run(recipe)).isEqualTo(recipe.substring(recipe.lastIndexOf("# ")));
    }

    @Test
    void makesALevelWithASingleSolutionThatNeedsEveryClue() throws IOException, InterruptedException {
        JsonNode level = JsonMapper.shared().readTree(run(firstScriptAfter("### A level with one solution")));

        assertThat(countOf(level)).isEqualTo("1");
        assertThat(level.get("placed").size()).isPositive();
        for (int clue = 0; clue < level.get("placed").size(); clue++) {
            JsonNode fewer = level.deepCopy();
            ((ArrayNode) fewer.get("placed")).remove(clue);
            assertThat(countOf(fewer)).isNotEqualTo("1");
        }
    }

    private static String countOf(JsonNode level) {
        return RunningService.shared()
                .post("tilings/count", level)
                .json()
                .get("count")
                .asString();
    }

    private static String run(String recipe) throws IOException, InterruptedException {
        Programs.require("jq");
        String script = (firstScriptAfter("The examples use") + recipe)
                .replace("localhost:8080", RunningService.shared().url(""));
        Process shell = new ProcessBuilder("bash", "-ec", script)
                .redirectErrorStream(true)
                .start();
        String printed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(shell.waitFor()).as(printed).isZero();
        return printed;
    }

    private static String firstScriptAfter(String words) throws IOException {
        String manual = Files.readString(Path.of("docs/api.md"));
        int from = manual.indexOf("```sh\n", manual.indexOf(words)) + "```sh\n".length();
        return manual.substring(from, manual.indexOf("```", from));
    }
}
