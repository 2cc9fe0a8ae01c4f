package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What Solve, Hint, Random, Pack and Fewest pieces say of their answers. */
class TilingsQuestionsTest extends InBrowser {

    @Test
    void solveSaysWhetherItsTilingIsTheOnlyOne() {
        openPage("#tilings?board=ooo/ooo");
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "Solved", "There are others");

        browser.click("#tilings-hint");
        browser.sees("#tilings-work", "Placed L3");
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "Solved", "It is the only one from here");
    }

    @Test
    void aHintIsAForcedPieceWhereThereIsOneAndSaysWhichKindItIs() {
        openPage("#tilings?board=oooxoo/oooxox");
        browser.click("#tilings-hint");
        browser.sees("#tilings-work", "It is forced");
        seesBoard("oooxcc/oooxcx");

        browser.click("#tilings-hint");
        browser.sees("#tilings-work", "No piece is forced");

        network.refuse("tilings/forced", 422, Network.TIME_LIMIT);
        browser.click("#tilings-hint");
        browser.sees("#tilings-work", "It may not be forced");
        seesBoard("cccxcc/cccxcx");
    }

    @Test
    void randomWorksOnABoardTooLargeToCount() {
        openPage("#tilings?board=" + openBoard(30, 30));
        browser.click("#tilings-random");
        browser.sees("#tilings-answer", "A random tiling", "not drawn uniformly");
        assertThat(cells("state")).doesNotContain("open");
        assertThat(copied(".copy-curl")).contains("tilings/find", "\"seed\":");

        String first = cells("joins");
        browser.click("#tilings-random");
        eventually(() -> assertThat(cells("joins")).isNotEqualTo(first));
    }

    @Test
    void valuesChangeThePackingAndCostsTheCheapestTiling() {
        openPage("#tilings?board=ooooo&pieces=monomino,domino,I3");
        browser.click("#tilings-cheapest");
        browser.sees("#tilings-answer", "2 pieces", "No tiling has fewer");

        browser.fill("#tilings-cost-2", "10");
        browser.sees("#tilings-cheapest", "Cheapest");
        browser.click("#tilings-cheapest");
        browser.sees("#tilings-answer", "Cost 3, with 3 pieces");

        browser.fill("#tilings-value-1", "50");
        String link = copied(".copy-link");
        assertThat(link).endsWith("&value=auto,50,auto&cost=auto,auto,10");
        browser.type("#tilings-value-1", Keys.BACK_SPACE.toString());
        assertThat(copied(".copy-link")).doesNotContain("value");

        browser.changeTab();
        browser.open(link);
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "Value 101, with 5 of 5 cells covered");
    }

    @Test
    void piecesThatDoNotAllFitArePackedAsFarAsTheyDo() {
        openPage("#tilings");
        browser.click("#preset-pentominoes");
        browser.fill("#tilings-height", "5");
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "The pieces do not all fit");

        browser.click("#tilings-ease");
        browser.sees("#tilings-answer", "50 of 50 cells covered");
        assertThat(rulesOf("X5")).isEqualTo("X5, at most 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"next", "random", "solve", "count"})
    void aPackingOutlastsAQuestionThatNeedsATiling(String control) {
        openPage("#tilings?board=ooo/ooo/ooo&pieces=O4");
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "4 of 9 cells covered");
        browser.click("#tilings-" + control);

        browser.sees("#tilings-work", "the packing stays");
        browser.sees("#tilings-answer", "4 of 9 cells covered");
        assertThat(browser.all("[data-state=covered]")).hasSize(4);
    }

    @Test
    void aCancelledPackLeavesItsBestOnTheBoard() {
        openPage("#tilings?pieces=F5,X5&board=" + openBoard(31, 31));
        browser.fill("#tilings-time", "60");
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "not proven");
        browser.click("#tilings-work .cancel");

        browser.sees("#tilings-work", "Cancelled");
        seesSlotsUsed(0);
        Object covered = browser.script("return document.querySelectorAll('[data-state=covered]').length");
        browser.sees("#tilings-answer", covered + " of 961 cells covered", "not proven");
    }

    @Test
    void aHintFollowsTheCostAndSetNumbersOfCopiesCanBeLifted() {
        openPage("#tilings?board=oooo/oooo&pieces=1x1,2x2&once=1");
        browser.click("#tilings-cheapest");
        browser.sees("#tilings-answer", "No tiling");
        browser.click("#tilings-ease");
        browser.sees("#tilings-answer", "2 pieces");

        for (String board : List.of("ccoo/ccoo", "cccc/cccc")) {
            browser.click("#tilings-hint");
            seesBoard(board);
        }

        browser.sees("#tilings-answer", "Finished, with hints");
    }
}
