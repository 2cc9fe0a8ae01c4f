package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

class PageErrorsTest extends InBrowser {

    @Test
    void anErrorStandsUnderItsCellUntilTheCellIsMended() {
        openPage("#bricks?marbles=1&grid=1,1/1,12/1,1");
        browser.click("#bricks-solve");
        browser.sees("[role=row]:nth-child(2) + .fault", "Row 1, column 1", "12");
        assertThat(browser.all("[aria-invalid]")).containsExactly(browser.find(cell(1, 1)));

        browser.find(cell(1, 1)).sendKeys("2");
        assertThat(browser.all("[aria-invalid], .fault:not(:empty)")).isEmpty();
    }

    @Test
    void anErrorStandsBesideItsField() {
        openPage("");
        browser.fill("#bricks-marbles", "999");
        browser.click("#bricks-solve");
        seesErrorAt("#bricks-marbles", "Marbles", "999", "256");

        browser.fill("#bricks-width", "65");
        seesErrorAt("#bricks-width", "from 1 to 64");

        browser.click("#bricks-paste");
        browser.fill("#bricks-text", "1\n1 2 2\n1 1\n1 1 1");
        browser.click("#bricks-read");
        seesErrorAt("#bricks-text", "case 1, line 4");
    }

    @Test
    void anErrorStandsBesideItsPiece() {
        openPage("#tilings?board=oooo/oooo&pieces=L4,J4");
        browser.click("#tilings-count");

        browser.sees("[data-piece=J4][aria-invalid] + .fault", "J4", "L4");
    }

    @Test
    void aTimeLimitIsReportedAndGivesNoCount() {
        openPage("#tilings?board=" + ("o".repeat(30) + "/").repeat(29) + "o".repeat(30));
        browser.fill("#tilings-time", "200");
        browser.click("#tilings-count");

        browser.sees("#tilings-work .fault", "time limit");
        browser.sees("#tilings-total", "Not counted yet");
    }

    @Test
    void aBrokenLinkIsExplainedAndKept() {
        openPage("#bricks?marbles=2&grid=1,x");

        browser.sees("#notice", "cannot be read", "\"grid\" must be rows of numbers");
        assertThat(browser.driver().getCurrentUrl()).endsWith("grid=1,x");
    }

    @Test
    void aCallersMarkupStaysText() {
        String label = "<b>\"bold\"&amp;</b>";
        String link = "#tilings?board=oo&pieces=" + URLEncoder.encode(label, StandardCharsets.UTF_8);

        openPage(link + ":oo");
        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "Tiling 1 of 1");
        browser.sees("#tilings-pieces [aria-pressed=true]", label);
        assertThat(browser.find(cell(0, 0)).getDomAttribute("title")).isEqualTo(label);
        assertThat(browser.all("b")).isEmpty();

        openPage(link);
        browser.click("#tilings-count");
        browser.sees("#tilings-pieces .fault", label);
        assertThat(browser.all("b")).isEmpty();
    }

    private static void seesErrorAt(String field, String... words) {
        WebElement control = browser.find(field + "[aria-invalid=true]");
        browser.sees("label:has(" + field + ") + #" + control.getDomAttribute("aria-errormessage"), words);
    }
}
