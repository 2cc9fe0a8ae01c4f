package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** No work is lost: to an edit, a field, a reload or the browser's Back. */
class HistoryTest extends InBrowser {

    @Test
    void everyEditOfAWallIsOneStepToUndoAndRedo() {
        openPage("#bricks?marbles=2&grid=2,0,4/1,3,5/1,1,6");
        pickPower(9);

        undoesAndRedoes(
                "bricks",
                () -> new Actions(browser.driver())
                        .dragAndDrop(browser.find(cell(0, 0)), browser.find(cell(0, 1)))
                        .perform(),
                () -> browser.fill("#bricks-width", "12"),
                () -> browser.fill("#bricks-marbles", "25"),
                () -> browser.click("#bricks-random"),
                () -> browser.click("#bricks-clear"),
                () -> browser.click("#bricks-example"));
    }

    @Test
    void everyEditOfABoardIsOneStepToUndoAndRedo() {
        openPage("#tilings?board=ooo/ooo");

        undoesAndRedoes(
                "tilings",
                () -> browser.click(cell(0, 0)),
                () -> browser.fill("#tilings-height", "10"),
                () -> pickPiece("domino"),
                () -> browser.choose("#tilings-use", "at most"),
                () -> browser.click("#tilings-reflect"),
                () -> browser.click("#tilings-clear"),
                () -> browser.click("#preset-calendar"));
    }

    @Test
    void undoBringsTheAnswerBackWithItsPuzzle() {
        openPage("#tilings?board=ooo/ooo");
        counts("2 tilings");
        seesBoard("ccc/ccc");
        browser.click(cell(0, 0));
        browser.sees("#tilings-answer", "5 open cells");

        browser.focused().sendKeys(Keys.chord(Keys.CONTROL, "z"));
        browser.sees("#tilings-answer", "2 tilings");
        seesBoard("ccc/ccc");
    }

    @Test
    void shrinkingAndGrowingAgainGivesTheSamePuzzle() {
        openPage("#bricks?marbles=1&grid=1,2,3/4,5,6");
        browser.find("#bricks-width").sendKeys(Keys.ARROW_DOWN);
        browser.find("#bricks-height").sendKeys(Keys.ARROW_DOWN);
        seesWall("4,5");
        browser.find("#bricks-width").sendKeys(Keys.ARROW_UP);
        browser.find("#bricks-height").sendKeys(Keys.ARROW_UP);
        seesWall("1,2,3/4,5,6");

        openPage("#tilings?board=oox/ooo&placed=L3:0-1/1-1/1-2");
        browser.find("#tilings-width").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_UP);
        seesBoard("ocx/occ");
    }

    @Test
    void aTypedNumberCountsWhateverIsPressedNext() {
        openPage("#bricks?marbles=1&grid=1,1,1,1,1,1");
        pickPower(0);
        browser.type("#bricks-marbles", "3");
        browser.click(cell(0, 0));
        browser.type("#bricks-width", "5");
        browser.click(cell(0, 1));
        browser.type("#bricks-marbles", "2");
        browser.click("#tilings-tab");
        browser.driver().navigate().back();

        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "1 of 3 bricks left");
    }

    @Test
    void bothPuzzlesAndTheirHistoryOutlastAReload() {
        openPage("#bricks?marbles=1&grid=1,2");
        browser.find(cell(0, 0)).sendKeys("7");
        browser.click("#tilings-tab");
        browser.click("#preset-toy");
        browser.driver().navigate().refresh();

        browser.sees("#tilings-answer", "55 open cells");
        browser.click("#bricks-tab");
        seesWall("7,2");
        browser.click("#bricks-undo");
        seesWall("1,2");
    }

    @Test
    void aReloadThatOvertakesTheAddressKeepsTheEdit() {
        String link = "#bricks?marbles=1&grid=1,2";
        openPage(link);
        browser.find(cell(0, 0)).sendKeys("7");
        eventually(() -> assertThat(browser.driver().getCurrentUrl()).endsWith("grid=7,2"));

        // What such a reload starts from: the address before the edit, without its state.
        browser.script("history.replaceState(null, '', arguments[0])", link);
        browser.driver().navigate().refresh();
        seesWall("7,2");
    }

    @Test
    void backChangesThePanelAndKeepsTheNewerPuzzle() {
        openPage("#bricks?marbles=1&grid=1,2");
        browser.click("#tilings-tab");
        browser.click("#bricks-tab");
        browser.find(cell(0, 0)).sendKeys("7");
        browser.driver().navigate().back();
        browser.find("#tilings");
        browser.driver().navigate().back();

        seesWall("7,2");
        eventually(() -> assertThat(browser.driver().getCurrentUrl()).endsWith("grid=7,2"));
    }

    @Test
    void backReturnsFromALinkToThePuzzleBeforeIt() {
        openPage("#bricks?marbles=1&grid=1,2");
        browser.driver().get(service.url("/#bricks?marbles=1&grid=3,4"));
        seesWall("3,4");
        browser.find(cell(0, 0)).sendKeys("7");

        browser.driver().navigate().back();
        seesWall("1,2");
        browser.click("#bricks-undo");
        seesWall("7,4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"draw", "input-open", "output-open"})
    void backClosesADialogAndDoesNoMore(String opener) {
        openPage("#bricks?marbles=1&grid=1,2");
        browser.click("#tilings-tab");
        browser.click("#tilings-" + opener);

        browser.driver().navigate().back();

        eventually(() -> assertThat(browser.driver().getCurrentUrl()).contains("#tilings"));
        counts("1,514 tilings");
    }

    @Test
    void backOverALinkFindsTheWorkAsItWasLeft() {
        openPage("#bricks?marbles=2&grid=1,2");
        browser.click("#tilings-tab");
        browser.click("#bricks-tab");
        browser.fill("#bricks-marbles", "7");
        browser.driver().navigate().back();
        browser.driver().get(service.url("/#bricks?marbles=1&grid=3,4"));
        seesWall("3,4");

        browser.driver().navigate().back();
        browser.driver().navigate().back();

        seesWall("1,2");
        assertThat(browser.valueOf("#bricks-marbles")).isEqualTo("7");
    }

    @Test
    void aReloadKeepsTheGameTheAnswerRedoTheSketchAndPastedText() {
        openPage("#bricks?marbles=3&grid=1,1,1");
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 2");
        browser.click(cell(0, 1));
        browser.sees("#bricks-hand", "You leave 1");
        browser.click("#bricks-undo");
        browser.click("#bricks-output-open");
        browser.type("#bricks-output-text", "#1 5");
        browser.driver().navigate().refresh();
        assertThat(browser.valueOf("#bricks-output-text")).isEqualTo("#1 5");
        browser.click("#bricks-output-close");
        browser.sees("#bricks-hand", "You leave 2");
        browser.click("#bricks-redo");
        browser.sees("#bricks-hand", "You leave 1");

        browser.click("#tilings-tab");
        counts("1,514 tilings");
        browser.sees("#tilings-caption", "Tiling 1 of");
        browser.click("#tilings-draw");
        sketch(0, 0, 1, 1, 2, 2);
        browser.click("#tilings-sketch-undo");
        browser.type("#tilings-label", "slant");
        browser.driver().navigate().refresh();

        assertThat(browser.valueOf("#tilings-label")).isEqualTo("slant");
        browser.sees("#tilings-caption", "Tiling 1 of 1,514");
        browser.click("#tilings-keep");
        assertThat(copied(".copy-link")).contains("slant:ox/xo");
    }

    @Test
    void aPictureThatAQuestionReplacesIsOneUndoAway() {
        openPage("#tilings?board=ooooo&pieces=monomino,domino&value=1,10");
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "Value 21");
        browser.fill("#tilings-time", "3");
        assertThat(copied(".copy-curl")).contains("\"timeLimitMs\":10000");
        counts("8 tilings");
        network.settle();

        browser.click("#tilings-undo");

        browser.sees("#tilings-answer", "Value 21");
    }

    @Test
    void backLeavesABrokenLinksWarningBehindAndTheTabOnShowAddsNoEntry() {
        openPage("#bricks?marbles=1&grid=1,2");
        Object entries = browser.script("return history.length");
        browser.click("#bricks-tab");
        assertThat(browser.script("return history.length")).isEqualTo(entries);

        browser.driver().get(service.url("/#bricks?marbles=1&grid=12"));
        browser.sees("#bricks-work", "This link cannot be read");
        browser.driver().navigate().back();
        browser.sees("#bricks-work", "A marble hits");
    }

    private static void undoesAndRedoes(String puzzle, Runnable... edits) {
        String link = "#" + puzzle + "-share textarea";
        List<String> links = new ArrayList<>(List.of(browser.valueOf(link)));
        for (Runnable edit : edits) {
            edit.run();
            links.add(browser.valueOf(link));
        }
        assertThat(links).doesNotHaveDuplicates();

        for (int step = edits.length - 1; step >= 0; step--) {
            browser.click("#" + puzzle + "-undo");
            assertThat(browser.valueOf(link)).isEqualTo(links.get(step));
        }
        for (int step = 1; step <= edits.length; step++) {
            browser.click("#" + puzzle + "-redo");
            assertThat(browser.valueOf(link)).isEqualTo(links.get(step));
        }
    }
}
