package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

class CalendarTest extends InBrowser {

    /** For 4 July, with a piece over Jan. */
    private static final String LINK = "#tilings?board=oooooox/xooooox/oooxooo/ooooooo/ooooooo/ooooooo/oooxxxx"
            + "&pieces=L5,N5,P5,U5,V5,Y5,Z5,2x3&once=1&placed=L5:0-0/0-1/0-2/0-3/1-3";

    @Test
    void theDateIsTypedOrClickedAndGoesIntoThePicture() {
        openPage("#tilings");
        browser.click("#preset-calendar");
        browser.type("#tilings-month", "0229");
        seesUncovered("Feb", "29");

        browser.click(cell(6, 2));
        seesDate(2, 31);
        browser.sees("#tilings-work", "no such day");

        browser.click(cell(1, 0));
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "Solved");
        browser.click("#tilings-download");
        assertThat(downloaded("tiling.svg", "</svg>\n")).contains(">Jul</text>", ">31</text>");
    }

    @Test
    void aPieceOverJanOutlastsMonth12AndAClickOnlyLiftsIt() {
        openPage(LINK);
        browser.type("#tilings-month", "12");
        seesUncovered("Dec", "4");
        assertThat(browser.all("[data-placed]")).hasSize(5);

        browser.click(cell(0, 0));
        assertThat(browser.all("[data-placed]")).isEmpty();
        seesUncovered("Dec", "4");
    }

    @Test
    void anotherBoardWithTheCalendarsCornersHasNoLabels() {
        openPage("#tilings?board=oooooox/oooooox/ooooooo/ooooooo/ooooooo/ooooooo/oooxxxx");

        assertThat(browser.find("#tilings-board").getText()).isEmpty();
    }

    private static void seesUncovered(String... labels) {
        eventually(() -> assertThat(browser.all("[data-state=blocked]:not(:empty)"))
                .map(WebElement::getText)
                .containsExactly(labels));
    }
}
