package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

/** What is in view, what stays still, and what the keyboard reaches. */
class LayoutTest extends InBrowser {

    @ParameterizedTest
    @ValueSource(ints = {360, 768, 1024, 1280})
    void aHeldClickAfterAnAnswerOrAnErrorChangesOneCell(int width) {
        browser.resize(width, 800);
        openPage("#bricks?marbles=1&grid=1,1,1/1,1,1/1,1,1");
        pickPower(9);
        Rectangle wall = browser.find("#bricks-wall").getRect();
        browser.click("#bricks-solve");
        browser.sees("#bricks-position", "The solver's drops");
        assertThat(browser.find("#bricks-wall").getRect()).isEqualTo(wall);
        hold(cell(1, 1));
        seesWall("1,1,1/1,9,1/1,1,1");

        openPage("#tilings?board=" + openBoard(24, 24));
        network.refuse("tilings/count", 422, "{\"type\": \"urn:grid-solver:time-limit\"}");
        Rectangle board = browser.find("#tilings-board").getRect();
        browser.click("#tilings-count");
        browser.find("#tilings-work .fault");
        assertThat(browser.find("#tilings-board").getRect()).isEqualTo(board);
        hold(cell(12, 12));
        assertThat(browser.all("[data-state=blocked]")).containsExactly(browser.find(cell(12, 12)));
    }

    @ParameterizedTest
    @CsvSource({"360, 740", "1280, 700"})
    void aCaseItsQuestionItsAnswerAndItsGridAreInViewTogether(int width, int height) {
        browser.resize(width, height);
        openPage("#tilings");
        paste("tilings", "2 3\n...\n...");
        seesBoard("ooo/ooo");

        assertThat(List.of("case", "count", "answer", "board", "next"))
                .allMatch(part -> browser.showsWhole("#tilings-" + part));
        assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 1024, 1280})
    void noWordsAreClipped(int width) {
        browser.resize(width, 800);
        openPage("");
        paste("bricks", "1\n1 4 1\n1 1 1 1\n#1 1234");
        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "differs");
        assertThat(browser.showsWhole("#bricks-watch")).isTrue();
        assertThat(clipped()).isEmpty();
        browser.click("#bricks-par");
        browser.sees("#bricks-best", "Par: 4");
        browser.click("#bricks-step");
        browser.click("#bricks-chutes :last-child");
        browser.sees("#bricks-hand", "The solver dropped");
        assertThat(clipped()).isEmpty();

        openPage("#tilings?pieces=monomino,domino&symmetry=1&board=" + openBoard(6, 6));
        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "Tiling 1 of");
        browser.fill("#tilings-number", "2989126727");
        browser.sees("#tilings-caption", "Tiling 2,989,126,727 of");
        assertThat(clipped()).isEmpty();
    }

    @Test
    void onAPhoneThePickersRefusalIsInViewAndNothingScrollsWhereTheBrowserIgnoresPreventScroll() {
        browser.resize(360, 740);
        browser.onEachPage(
                "{ const focus = HTMLElement.prototype.focus; HTMLElement.prototype.focus = function () { focus.call(this); }; }");
        openPage("#tilings?board=ooo/ooo&pieces=bar:oo");
        pickPiece("domino");
        browser.sees("#tilings-unpicked", "That is the shape of bar");
        assertThat(browser.showsWhole("#tilings-unpicked")).isTrue();

        pickPiece("L3");
        browser.script("scrollTo(0, 0)");
        new Actions(browser.driver())
                .keyDown(Keys.CONTROL)
                .sendKeys("z")
                .keyUp(Keys.CONTROL)
                .perform();
        assertThat(rulesOf("L3")).isEqualTo("L3");
        assertThat(browser.script("return scrollY")).isEqualTo(0L);
    }

    @Test
    void theLargestSquareBoardShowsWhole() {
        openPage("#tilings?board=" + openBoard(100, 100));

        browser.sees("#tilings .zoom", "Zoom in");
        assertThat(browser.showsWhole("#tilings-board")).isTrue();
    }

    @Test
    void theLargestWallShowsWholeAndAZoomedOneFollowsTheBlast() {
        browser.resize(1280, 800);
        String emptyRows = ("0,".repeat(63) + "0/").repeat(63);
        openPage("#bricks?marbles=1&grid=" + emptyRows + "0,".repeat(63) + "1");
        assertThat(browser.showsWhole("#bricks-wall")).isTrue();

        browser.click("#bricks .zoom");
        assertThat(browser.showsWhole(cell(63, 63))).isFalse();
        browser.click("#bricks-solve");
        browser.click("#bricks-watch");
        assertThat(browser.showsWhole(cell(63, 63))).isTrue();
    }

    @Test
    void aWideBoardOnAPhoneSaysWhichWayItScrolls() {
        browser.resize(360, 740);
        openPage("#tilings?pieces=domino&board=" + openBoard(2, 200));
        browser.sees("#tilings .more", "Scroll for more →");

        browser.find(cell(0, 0)).sendKeys(Keys.END);
        browser.sees("#tilings .more", "Scroll for more ←");
        assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    void theKeyboardAlonePaintsDropsAndSolves() {
        openPage("#bricks?marbles=2&grid=2,0/1,3/1,1");
        tabTo("Row 0, column 0: power 2");
        browser.press(Keys.ARROW_RIGHT, "4");
        seesWall("2,4/1,3/1,1");
        browser.press(Keys.ENTER);
        browser.sees("#bricks-hand", "You leave 1");

        browser.press(Keys.TAB);
        assertThat(browser.focused().getText()).as("the wall is one stop").isEqualTo("Rewind");
        tabTo("Solve");
        browser.press(Keys.SPACE);
        browser.sees("#bricks-best", "0 of 6 bricks left");
    }

    @Test
    void theKeyboardAlonePicksAndPlacesPieces() {
        openPage("#tilings?board=ooo/ooo");
        tabTo("monomino");
        browser.press(Keys.ARROW_RIGHT, Keys.SPACE);
        assertThat(browser.focused().getAccessibleName()).isEqualTo("domino, any number");
        browser.press(Keys.TAB);
        assertThat(browser.focused()).as("the picker is one stop").isEqualTo(browser.find("#tilings-name-0"));

        tabTo("Block");
        browser.press(Keys.END, Keys.ENTER, "t");
        tabTo("Row 0, column 0: open");
        browser.press(Keys.ARROW_RIGHT, Keys.ENTER);
        seesBoard("oco/oco");
    }

    /** The words of each element that cannot show all of them. */
    private static List<?> clipped() {
        return (List<?>) browser.script("""
                return [...document.querySelectorAll('h2, .fitted, .heading, .heading button, .pieces span, .pager input')]
                    .filter(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
                    .map(box => box.value || box.textContent);
                """);
    }

    /** As a slow finger does: long enough for the page to be laid out again, and with a tremble. */
    private static void hold(String cell) {
        new Actions(browser.driver())
                .clickAndHold(browser.find(cell))
                .pause(Duration.ofMillis(100))
                .moveByOffset(1, 0)
                .release()
                .perform();
    }

    private static void tabTo(String name) {
        eventually(() -> {
            browser.press(Keys.TAB);
            assertThat(browser.focused().getAccessibleName()).isEqualTo(name);
        });
    }
}
