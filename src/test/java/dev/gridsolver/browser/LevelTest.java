package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** The level editor. */
class LevelTest extends InBrowser {
    @Test
    void aLevelOutlastsItsCluesEveryQuestionAndAReload() {
        openPage("#tilings?board=" + openBoard(9, 9));
        browser.click("#tilings-level-new");
        browser.sees("#tilings-level-status", "A level with 0 clues");
        String level = cells("joins");

        browser.click(cell(4, 4));
        browser.sees("#tilings-answer", "A level with 1 clue", "still open");
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "There are others");
        browser.click("#tilings-hint");
        browser.sees("#tilings-answer", "A level with 2 clues");
        browser.driver().navigate().refresh();

        browser.sees("#tilings-answer", "A level with 2 clues", "still open");
        assertThat(cells("joins")).isEqualTo(level);
        assertThat(cells("role")).contains("placed", "open");
        browser.click("#tilings-level-close");
        browser.sees("#tilings-answer", "75 cells to go");
        browser.click("#tilings-undo");
        assertThat(cells("joins")).isEqualTo(level);
    }

    @Test
    void aUniqueLevelNeedsEveryClueAndItsLinkHoldsNoSolution() {
        openPage("#tilings?board=" + openBoard(4, 6));
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "There are others");
        browser.click("#tilings-level-take");

        browser.click("#tilings-level-unique");

        browser.sees("#tilings-answer", "and one solution");
        assertThat(cells("role")).doesNotContain("open");
        List<WebElement> clues = browser.all("[data-placed]");
        for (WebElement clue : clues) {
            clue.click();
            browser.sees("#tilings-answer", "It has other solutions");
            browser.click("#tilings-undo");
        }
        String link = copied("#tilings-level-share");
        browser.changeTab();
        browser.open(link);
        browser.sees("#tilings-answer", "cells to go");
        assertThat(browser.all("[data-state=covered]")).isNotEmpty().hasSameSizeAs(clues);
        counts("1 tiling from here");
    }
}
