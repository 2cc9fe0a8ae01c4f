package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judge text, and Check my program. */
class JudgePageTest extends InBrowser {

    @ParameterizedTest
    @CsvSource({"bricks, best, 50, '#'", "tilings, answer, 30, ''"})
    void aProgramsSmallestWrongCaseGoesOnTheBoard(
            String puzzle, String score, int cases, String mark, @TempDir Path folder) throws IOException {
        String part = "#" + puzzle + "-";
        openPage("#" + puzzle);
        browser.click(part + "output-open");
        browser.click(part + "tests");
        String tests = downloaded(puzzle + "-tests.txt", "\n");
        List<String> right =
                service.post(puzzle + "/judge", tests).text().lines().toList();

        browser.fill(part + "output-text", String.join("\n", right));
        browser.click(part + "output-send");
        browser.sees(part + "output-status", "Right in %d of %d cases".formatted(cases, cases));

        List<String> wrong = new ArrayList<>(right);
        wrong.set(2, right.get(2).replaceAll("\\d+$", "777"));
        wrong.set(cases - 1, right.get(cases - 1).replaceAll("\\d+$", "777"));
        wrong.add(0, "Answers:");
        // As PowerShell's > writes it.
        Path output = Files.writeString(
                folder.resolve("output.txt"), "\uFEFF" + String.join("\r\n", wrong), StandardCharsets.UTF_16LE);
        browser.drop(output, part + "output-text");

        String answer = right.get(2).replace(mark + "3 ", "");
        browser.sees(part + "summary", "Wrong in 2 of " + cases, "The smallest is case 3", "Answers:");
        browser.sees(part + "case :checked", "Case 3, wrong");
        browser.sees(part + "comparison", "Your program: 777. Right answer: " + answer + ".");
        browser.sees(part + score + " strong", answer.equals("0") && mark.isEmpty() ? "No tiling" : answer + " ");

        browser.click(part + "alone summary");
        browser.sees(part + "alone", "keeps something from an earlier case");
        String alone = browser.valueOf(part + "alone-text");
        assertThat(tests).contains(alone.substring("1".length()));
        assertThat(service.post(puzzle + "/judge", alone).text())
                .isEqualTo((mark.isEmpty() ? "" : "#1 ") + answer + "\n");
    }

    @Test
    void anEmptyOutputIsRefusedAndAFileMayBeChosen(@TempDir Path folder) throws IOException {
        openPage("#tilings");
        browser.click("#tilings-output-open");
        browser.click("#tilings-output-send");
        browser.sees("#tilings-output-status", "That is empty");
        browser.click("#tilings-output-close");

        browser.click("#tilings-input-open");
        Path input = Files.writeString(folder.resolve("input.txt"), "1\n1 2\n#.\n", StandardCharsets.UTF_16);
        browser.all("#tilings-input-file").get(0).sendKeys(input.toString());
        seesBoard("xo");
    }

    @Test
    void theTextItsCaseAndTheTimeLimitOutlastAReload() {
        String text = "3\n1 1 1\n1\n1 1 1\n2\n1 1 1\n3\n#1 0\n#2 0\n#3 5";
        openPage("");
        paste("bricks", text);
        browser.choose("#bricks-case", "Case 3 of 3, expects 5");
        browser.fill("#bricks-time", "7");
        browser.driver().navigate().refresh();

        seesWall("3");
        browser.sees("#bricks-case :checked", "Case 3 of 3");
        assertThat(browser.valueOf("#bricks-time")).isEqualTo("7");
        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "The pasted answer, 5, differs");
        browser.click("#bricks-dismiss");
        browser.sees("#bricks-best[data-tone=exact]", "0 of 1");
        browser.click("#bricks-input-open");
        assertThat(browser.valueOf("#bricks-input-text")).isEqualTo(text);
    }

    @Test
    void closeWinsOverASlowRead() {
        openPage("#bricks?marbles=1&grid=1,2");
        network.hold("bricks/judge/report");
        paste("bricks", "1 1 1\n7");
        browser.click("#bricks-input-close");
        network.release();

        assertThat(cells("power")).isEqualTo("1,2");
    }

    @Test
    void aCheckThatCouldCheckNothingIsNoPass() {
        openPage("#tilings");
        network.refuse("tilings/judge/report", 200, """
                {"cases": [{"case": 1}], "summary": {"wrong": 0, "warnings": [{"kind": "unchecked", "detail": "case 1 met the time limit"}]}}""");
        browser.click("#tilings-output-open");
        browser.fill("#tilings-output-text", "1");

        browser.click("#tilings-output-send");

        browser.sees("#tilings-output-status:not(.calm)", "No case could be checked. Case 1 met the time limit.");
    }
}
