package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors name their cause in the page's words. */
class PageErrorsTest extends InBrowser {

    @ParameterizedTest
    @CsvSource({
        "width, 65, 12, Columns takes a whole number from 1 to 64",
        "marbles, 2.5, 4, Marbles takes a whole number from 0 to 256",
        "marbles, 300, 4, Marbles takes a whole number from 0 to 256",
        "time, 61, 10, Time limit takes a number from 0.001 to 60"
    })
    void aRefusedNumberGivesWayToTheRealOneAndTheRefusalStays(String field, String typed, String real, String refusal) {
        openPage("");
        browser.type("#bricks-" + field, typed);
        browser.find("#bricks-" + field + "[aria-invalid=true]");
        browser.click("#bricks-solve");

        browser.sees("#bricks-best", "5 of 76 bricks left");
        assertThat(browser.valueOf("#bricks-" + field)).isEqualTo(real);
        browser.sees("#bricks aside .refusal", refusal);
        browser.find("#bricks-undo[aria-disabled=true]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.5", "300"})
    void aLinksImpossibleMarblesAreNotPlayed(String marbles) {
        openPage("#bricks?marbles=" + marbles + "&grid=1,2");
        browser.click(cell(0, 0));

        browser.sees("#bricks-work .fault", "Marbles takes a whole number from 0 to 256");
        browser.find("#bricks-marbles[aria-invalid=true]");
        seesWall("1,2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "L4,J4|With these rules L4 and J4 are the same piece",
                "''|Pick at least one piece",
                "L3,apart:oxo|Apart: "
            })
    void aFaultOfThePiecesNamesThem(String pieces, String words) {
        openPage("#tilings?board=oooo/oooo&pieces=" + pieces);
        browser.click("#tilings-count");

        seesPlainFault("#tilings-work .fault", words);
    }

    @Test
    void aFaultOfJudgeTextStandsUnderTheText() {
        openPage("");
        browser.click("#bricks-input-open");

        Map.of(
                        "1\n1 2 2\n1 1\n1 1 1", "Case 1, line 4",
                        "1 1 2 2 1 1 1 x", "no line breaks",
                        "{\"grid\": [[1]]}", "looks like JSON",
                        "walls.txt", "a file's name")
                .forEach((text, words) -> {
                    browser.fill("#bricks-input-text", text);
                    browser.click("#bricks-input-send");
                    seesPlainFault("#bricks-input-status", words);
                });
    }

    @Test
    void aTimeLimitIsReportedAndGivesNoCount() {
        openPage("#tilings?board=" + openBoard(30, 30));
        browser.fill("#tilings-time", "0.3");
        browser.click("#tilings-count");

        seesPlainFault("#tilings-work .fault", "No answer within 0.3 s. Raise the time limit");
        browser.sees("#tilings-work", "Solve may still find one");
        browser.sees("#tilings-answer[data-tone=waiting]", "900 open cells");
    }

    @Test
    void aServiceThatFailsIsReported() {
        openPage("");
        network.cut("bricks/solve");
        browser.click("#bricks-solve");
        seesPlainFault("#bricks-work .fault", "The service does not answer");

        network.refuse("bricks/solve", 502, "<html>Bad Gateway</html>");
        browser.click("#bricks-solve");
        seesPlainFault("#bricks-work .fault", "The service failed (status 502)");

        network.refuse("bricks/replay", 503, "{\"type\": \"urn:grid-solver:busy\"}");
        browser.click(cell(0, 0));
        seesPlainFault("#bricks-work .fault", "The service is busy");
    }

    @Test
    void aStartThatHangsOrFailsCanBeTriedAgain() {
        network.hold("limits");
        browser.open(service.url("/#bricks?marbles=1&grid=1,2"));
        browser.sees("#start", "Waiting for the service");

        network.refuse("limits", 502, "");
        browser.click("#start-again");
        browser.sees("#start", "The page cannot start", "502");

        network.release();
        browser.click("#start-again");
        seesWall("1,2");
    }

    @Test
    void aBrokenLinkIsExplainedAndKept() {
        Map.of(
                        "#bricks?marbles=2&grid=1,12",
                        "\"grid\" must be rows of numbers from 0 to 9",
                        "#bricks?marbles=2&grid=1,1/1",
                        "row 1 is 1 wide, but row 0 is 2",
                        "#tilings?board=oo&pieces=Q7",
                        "there is no piece called \"Q7\"",
                        "#tilings?board=oo&pieces=400x40",
                        "more cells than the 10,000",
                        "#tilings?board=oo&zones=L3:on:5-5",
                        "a zone must be",
                        "#tilings?board=oo&value=1000001",
                        "1,000,000 at most",
                        "#tilings?board=oo&copies=1,2",
                        "one for each piece",
                        "#tilings?board=oo&placed=L3:0-0/0-1",
                        "\"L3\" cannot lie where it is placed")
                .forEach((link, cause) -> {
                    browser.driver().get(service.url("/" + link));
                    browser.sees(".puzzle:not([hidden]) .fault", "This link cannot be read", cause);
                    assertThat(browser.driver().getCurrentUrl()).endsWith(link);
                });
    }

    @Test
    void aCallersMarkupStaysText() {
        String label = "<b>\"bold\"&amp;</b>";
        String link = "#tilings?board=oo&pieces=" + URLEncoder.encode(label, StandardCharsets.UTF_8);

        openPage(link + ":oo");
        browser.click("#tilings-hint");
        browser.sees("#tilings-work", label);
        assertThat(browser.find(cell(0, 0)).getDomAttribute("title")).isEqualTo(label);
        assertThat(browser.all("b")).isEmpty();

        openPage(link);
        browser.sees("#tilings-work .fault", label);
        assertThat(browser.all("b")).isEmpty();
    }

    private static void seesPlainFault(String place, String words) {
        browser.sees(place, words);
        assertThat(browser.find(place).getText())
                .doesNotContain("timeLimitMs", "/pieces", "/solve", "null", "curl", "--data", "network error");
    }
}
