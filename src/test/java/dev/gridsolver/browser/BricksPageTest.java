package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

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
        pickPower(1);
        new Actions(browser.driver())
                .clickAndHold(browser.find(cell(1, 0)))
                .moveToElement(browser.find(cell(2, 0)))
                .release(browser.find(cell(2, 1)))
                .perform();
        pickPower(2);
        browser.click(cell(0, 0));
        pickPower(3);
        browser.click(cell(1, 1));
        seesWall(WALL);

        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "0 of 5 bricks left", "Proven best");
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
    void theParClearsTheWallWhateverTheMarbles() {
        openPage("#bricks?marbles=1&grid=" + WALL);
        browser.click("#bricks-par");
        browser.sees("#bricks-best", "Par: 2 marbles", "Proven");

        browser.click("#bricks-watch");
        seesWall("0,0/0,0/0,0");
    }

    @Test
    void aGameByHandIsComparedWithTheBest() {
        openPage(LINK);
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 3", "1 marble to go");
        browser.click("#bricks-chutes button");
        browser.sees("#bricks-hand", "You leave 2", "Game over: 2 more than the best possible");
        browser.click(cell(0, 1));
        browser.sees("#bricks-work", "No marble is left");

        browser.click("#bricks-back");
        seesWall("0,0/0,3/1,1");
        browser.sees("#bricks-hand", "1 marble to go; the best possible leaves 0");
        assertThat(browser.find("#bricks-work").getText()).doesNotContain("No marble");
        browser.click(cell(0, 1));
        browser.sees("#bricks-hand", "You leave 1", "1 more than the best possible");
    }

    @Test
    void withTheParOnShowAGameIsPlayedForPar() {
        openPage("#bricks?marbles=1&grid=1,1,1");
        browser.click("#bricks-par");
        browser.sees("#bricks-best", "Par: 3 marbles");
        browser.click(cell(0, 0));
        browser.click(cell(0, 1));
        browser.sees("#bricks-hand", "You have used 2 marbles; par is 3");
        browser.click(cell(0, 2));

        browser.sees("#bricks-hand", "Cleared with 3 marbles; par is 3");
        browser.sees("#bricks-best", "Par: 3 marbles");
    }

    @Test
    void theScoreIsForTheWallOnShow() {
        openPage("");
        network.hold("bricks/replay");
        List.of(4, 10, 2, 9).forEach(column -> browser.click(cell(0, column)));
        network.release();
        browser.sees("#bricks-hand", "You leave 5", "Game over: you match the best possible");

        browser.click("#bricks-back");
        browser.click("#bricks-back");
        browser.sees("#bricks-hand", "You leave 29", "2 marbles to go");
        browser.click("#bricks-rewind");
        browser.sees("#bricks-hand", "Your turn");

        browser.click("#bricks-step");
        browser.click("#bricks-watch");
        browser.sees("#bricks-hand", "Your turn");
        browser.click("#bricks-undo");
        browser.sees("#bricks-hand", "You leave 49");
    }

    @Test
    void aGameEndsWithTheLastBrick() {
        openPage("#bricks?marbles=3&grid=2,1");
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 0", "Game over: you match");
        browser.click(cell(0, 1));

        browser.sees("#bricks-work", "The wall is clear");
        assertThat(browser.all("#bricks-drops button")).hasSize(1);
    }

    @Test
    void aMarbleLetsALongSolveGoOnAndAnEditSaysThatItStopped() {
        openPage(tooHardToProve());
        startLongSolve();
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "39 marbles to go");
        browser.sees("#bricks-work", "Solving", "best so far");
        seesSlotsUsed(1);

        pickPower(9);
        new Actions(browser.driver())
                .dragAndDrop(browser.find(cell(5, 5)), browser.find(cell(5, 6)))
                .perform();
        browser.sees("#bricks-work", "The search stopped, because the puzzle changed");
        seesSlotsUsed(0);
    }

    @Test
    void aLimitLeavesTheBestFoundAndEscapeCancels() {
        openPage(tooHardToProve());
        browser.fill("#bricks-time", "1");
        browser.click("#bricks-par");
        browser.sees("#bricks-best[data-tone=warning]", "Par: ", "not proven: it takes at least");

        startLongSolve();
        browser.press(Keys.ESCAPE);
        browser.sees("#bricks-work", "Cancelled");
        seesSlotsUsed(0);
    }

    @Test
    void anAnswerCutShortIsMarkedAndGivesWayOnlyToABetterOne() {
        openPage(LINK);
        solveWithALimitEndingAt(2, 0, 0);
        browser.sees("#bricks-best", "2 of 5 bricks left", "not proven");
        solveWithALimitEndingAt(1, 0, 1);
        browser.sees("#bricks-best", "1 of 5 bricks left", "not proven");

        solveWithALimitEndingAt(2, 0, 0);
        browser.sees("#bricks-work", "the earlier answer stays");
        browser.sees("#bricks-best", "1 of 5 bricks left");
        assertThat(browser.all("#bricks-drops button")).map(WebElement::getText).containsExactly("0", "1");
    }

    @Test
    void aJudgeCasesLabelHoldsForThatCaseAlone() {
        openPage("");
        paste("bricks", "2\n1 1 1\n7\n2 2 3\n2 0\n1 3\n1 1\n#1 0\n#2 27");
        seesWall("7");
        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "As the pasted text expects");

        browser.choose("#bricks-case", "Case 2 of 2, expects 27");
        seesWall(WALL);
        browser.click("#bricks-solve");
        browser.sees("#bricks-best[data-tone=warning]", "0 of 5 bricks left", "The pasted answer, 27, differs");

        browser.click("#bricks-example");
        browser.sees("#bricks-case :checked", "Pick a case");
        browser.click("#bricks-solve");
        browser.sees("#bricks-best[data-tone=exact]", "5 of 76 bricks left");
        browser.click("#bricks-undo");
        browser.sees("#bricks-case :checked", "Case 2 of 2");
    }

    private void solveWithALimitEndingAt(int left, int... drops) {
        network.answer(
                "bricks/solve",
                Map.of("remainingBricks", left, "initialBricks", 5, "drops", drops, "optimal", false, "elapsedMs", 9));
        browser.click("#bricks-solve");
    }
}
