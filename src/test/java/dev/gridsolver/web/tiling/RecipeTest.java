package dev.gridsolver.web.tiling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Programs;
import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the recipe in docs/api.md as it is printed there. */
class RecipeTest {
    @Test
    void makesALevelWithASingleSolution() throws IOException, InterruptedException {
        Programs.require("jq");
        RunningService service = RunningService.shared();
        String manual = Files.readString(Path.of("docs/api.md"));
        String script = firstScriptAfter("The examples use", manual)
                + firstScriptAfter("### A level with one solution", manual);

        Process shell = new ProcessBuilder("bash", "-ec", script.replace("localhost:8080", service.url("")))
                .redirectErrorStream(true)
                .start();
        String printed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(shell.waitFor()).as(printed).isZero();
        JsonNode level = JsonMapper.shared().readTree(printed);
        assertThat(level.get("placed").size()).isBetween(1, 11);
        assertThat(service.post("tilings/count", level).json().get("count").asString())
                .isEqualTo("1");
    }

    private static String firstScriptAfter(String words, String manual) {
        int from = manual.indexOf("```sh\n", manual.indexOf(words)) + "```sh\n".length();
        return manual.substring(from, manual.indexOf("```", from));
    }
}
