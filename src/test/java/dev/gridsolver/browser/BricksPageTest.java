package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

class BricksPageTest extends InBrowser {

    private static final String WALL = "2,0/1,3/1,1";
    private static final String LINK = "#bricks?marbles=2&grid=" + WALL;

    @Test
    void aPaintedWallIsSolvedAndPlayedThrough() {
        openPage("");
        browser.fill("#bricks-width", "2");
        browser.fill("#bricks-height", "3");
        browser.fill("#bricks-marbles", "2");
        browser.click("#bricks-clear");
        browser.click("#bricks-tools label:has([value='1'])");
        new Actions(browser.driver())
                .clickAndHold(browser.find(cell(1, 0)))
                .moveToElement(browser.find(cell(2, 0)))
                .release(browser.find(cell(2, 1)))
                .perform();
        browser.click("#bricks-tools label:has([value='2'])");
        browser.click(cell(0, 0));
        browser.click("#bricks-tools label:has([value='3'])");
        browser.click(cell(1, 1));
        seesWall(WALL);

        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "0 of 5 bricks left", "Proven optimal");
        browser.sees("#bricks-position", "The solver's drops");
        browser.click("#bricks-play");
        seesWall("0,0/0,0/0,0");
        browser.click("#bricks-rewind");
        seesWall(WALL);
    }

    @Test
    void aBlastSpreadsWaveByWave() {
        openPage("#bricks?marbles=1&grid=2,2,1,1");
        browser.script("""
                window.fronts = [];
                new MutationObserver(() => fronts.push(
                    [...document.querySelectorAll('[data-blast=front]')].map(cell => cell.dataset.column).join()
                )).observe(document.body, {subtree: true, attributeFilter: ['data-blast']});
                """);
        browser.click(cell(0, 0));

        seesWall("0,0,0,1");
        assertThat(browser.script("return fronts.filter(Boolean)")).isEqualTo(List.of("0", "1", "2"));
    }

    @Test
    void aGameByHandIsComparedWithTheOptimum() {
        openPage(LINK);
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 3", "1 marble to go");
        browser.click("#bricks-chutes button");
        browser.sees("#bricks-hand", "You leave 2", "2 more than the optimum");
        browser.click(cell(0, 1));
        browser.sees("#bricks-work", "No marble is left");

        browser.click("#bricks-back");
        seesWall("0,0/0,3/1,1");
        browser.click(cell(0, 1));
        browser.sees("#bricks-hand", "You leave 1", "1 more than the optimum");
    }

    @Test
    void aCaseIsPickedFromJudgeText() {
        openPage("");
        browser.click("#bricks-paste");
        browser.fill("#bricks-text", "2\n1 1 1\n7\n2 2 3\n2 0\n1 3\n1 1\n#1 0\n#2 0");
        browser.click("#bricks-read");
        seesWall("7");

        new Select(browser.find("#bricks-case")).selectByVisibleText("Case 2 of 2, expects 0");
        seesWall(WALL);
        eventually(() -> assertThat(browser.driver().getCurrentUrl()).endsWith(LINK));
    }

    @Test
    void theKeyboardAlonePaintsDropsAndSolves() {
        openPage(LINK);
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
    void cancelFreesTheSolver() {
        openPage(tooHardToProve());
        // Longer than the wait below, so that only the cancel can free the slot.
        browser.fill(
                "#bricks-time", String.valueOf(Browser.PATIENCE.multipliedBy(2).toMillis()));
        browser.click("#bricks-solve");
        browser.sees("#bricks-work", "best so far");
        eventually(() -> assertThat(service.metric("gridsolver_slots_used")).isOne());

        browser.click("#bricks-work .cancel");
        browser.sees("#bricks-work", "Cancelled");
        eventually(() -> assertThat(service.metric("gridsolver_slots_used")).isZero());
        assertThat(browser.focused().getText()).isEqualTo("Solve");
    }

    @Test
    void anAnswerCutShortIsNotCalledOptimal() {
        openPage(tooHardToProve());
        browser.fill("#bricks-time", "300");
        browser.click("#bricks-solve");

        browser.sees("#bricks-best", "of 900 bricks left", "not proven optimal");
    }

    private static void tabTo(String name) {
        eventually(() -> {
            browser.press(Keys.TAB);
            assertThat(browser.focused().getAccessibleName()).isEqualTo(name);
        });
    }

    private static String tooHardToProve() {
        Random random = new Random(1);
        Stream<String> rows = Stream.generate(() ->
                random.ints(30, 0, 8).mapToObj(roll -> roll == 0 ? "2" : "1").collect(Collectors.joining(",")));
        return "#bricks?marbles=40&grid=" + rows.limit(30).collect(Collectors.joining("/"));
    }
}
