package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class TilingsPageTest extends InBrowser {

    @Test
    void tilingsAreCountedPagedDrawnAndDownloaded() {
        openPage("");
        browser.click("#tilings-tab");
        browser.click("#tilings-count");
        browser.sees("#tilings-total", "1,514 tilings");
        browser.sees("#tilings-caption", "Tiling 1 of 1,514");
        assertThat(browser.all("[data-state=covered]")).hasSize(48);
        String first = cells("joins");

        browser.click("#tilings-next");
        browser.sees("#tilings-caption", "Tiling 2 of");
        assertThat(cells("joins")).isNotEqualTo(first);
        browser.click("#tilings-previous");
        eventually(() -> assertThat(cells("joins")).isEqualTo(first));

        browser.fill("#tilings-number", "1,514");
        browser.sees("#tilings-caption", "Tiling 1,514 of");
        assertThat(browser.find("#tilings-next").getDomAttribute("aria-disabled"))
                .isEqualTo("true");
        browser.click("#tilings-download");
        eventually(() -> assertThat(downloads.resolve("tiling-1514.svg"))
                .content()
                .startsWith("<svg")
                .contains("Tiling 1,514"));

        browser.click("#tilings-random");
        browser.sees("#tilings-caption", "A random tiling of 1,514, seed");
    }

    @Test
    void aChangeOfBoardOrPiecesDropsTheOldAnswer() {
        openPage("#tilings?board=ooo/ooo");
        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "Tiling 1 of 2");

        browser.click(cell(0, 2));
        browser.sees("#tilings-total", "Not counted yet", "5 open cells");
        assertThat(cells("state")).isEqualTo("open,open,blocked/open,open,open");
        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "no tiling");

        browser.click(cell(0, 2));
        browser.press(Keys.ARROW_DOWN, Keys.ENTER, Keys.ARROW_UP, Keys.SPACE);
        browser.click("[data-piece=L3]");
        browser.click("[data-piece=O4]");
        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "Tiling 1 of 1");
        assertThat(cells("joins")).isEqualTo("right down corner,down left,/up right,up left,");
    }

    @Test
    void aCountPastWhatJavaScriptsNumbersHoldKeepsEveryDigit() {
        openPage("#tilings?pieces=domino&board=" + "o".repeat(100) + "/" + "o".repeat(100));
        browser.click("#tilings-count");

        // The 101st Fibonacci number.
        browser.sees("#tilings-total", "573,147,844,013,817,084,101 tilings");
    }

    @Test
    void thePentominoPresetHasItsKnownCount() {
        openPage("#tilings");
        browser.click("#preset-pentominoes");
        browser.click("#tilings-symmetry");
        browser.fill("#tilings-time", "60000");
        browser.click("#tilings-count");

        browser.sees("#tilings-total", "2,339 tilings", "up to symmetry");
        browser.sees("#tilings-caption", "Tiling 1 of 9,356");
    }

    @Test
    void theCalendarLeavesOneMonthAndOneDayUncovered() {
        openPage("#tilings");
        browser.click("#preset-calendar");
        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "Tiling 1 of");

        assertThat(browser.all("[data-state=blocked]:not(:empty)"))
                .extracting(WebElement::getText)
                .satisfiesExactly(
                        month -> assertThat(month).matches("[A-Z][a-z]{2}"),
                        day -> assertThat(day).containsOnlyDigits());
    }

    @Test
    void aWideBoardScrollsWithinAPhonesScreen() {
        browser.emulate(
                "setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
        try {
            openPage("#tilings?pieces=domino&board=" + "o".repeat(100) + "/" + "o".repeat(100));
            browser.click("#tilings-count");
            browser.sees("#tilings-caption", "Tiling 1 of");

            assertThat(browser.script("return document.documentElement.scrollWidth"))
                    .isEqualTo(360L);
        } finally {
            browser.emulate("clearDeviceMetricsOverride", Map.of());
        }
    }
}
