package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilingsPageTest extends InBrowser {

    @Test
    void aBoardTooLargeToCountIsSolvedAndDownloaded() {
        openPage("#tilings?pieces=domino&board=" + openBoard(30, 30));
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "Solved", "900 cells");
        assertThat(cells("state")).doesNotContain("open");

        browser.click("#tilings-download");
        seesDownload("tiling.svg", "domino");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "count"})
    void noTilingComesWithItsReasonAndItsCells(String question) {
        openPage("#tilings?board=ooxo/ooxx/oxxx");
        browser.click("#tilings-" + question);

        browser.sees("#tilings-answer", "No tiling", "See the marked cells");
        assertThat(browser.all("[data-marked]")).containsExactly(browser.find(cell(0, 3)));
        browser.click(cell(0, 2));
        assertThat(browser.all("[data-marked]")).isEmpty();
    }

    @Test
    void aPackingLeavesCellsEmptyAndGivesWayOnlyToABetterOne() {
        openPage("#tilings?board=ooo/ooo/ooo&pieces=O4");
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "4 of 9 cells covered", "Proven");
        assertThat(browser.all("[data-state=covered]")).hasSize(4);
        browser.click("#tilings-download");
        seesDownload("tiling.svg", "O4");

        Map<String, Object> none = Map.of("placements", List.of());
        network.answer(
                "tilings/pack",
                Map.of("found", true, "tiling", none, "coveredCells", 0, "upperBound", 8, "optimal", false));
        browser.click("#tilings-pack");
        browser.sees("#tilings-work", "the earlier answer stays");
        assertThat(browser.all("[data-state=covered]")).hasSize(4);

        network.release();
        browser.choose("#tilings-use", "exactly");
        browser.fill("#tilings-copies", "2");
        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "The pieces do not all fit");
    }

    @Test
    void tilingsArePagedAndDrawnAtRandom() {
        openPage("#tilings");
        browser.click("#tilings-next");
        browser.sees("#tilings-caption", "Tiling 1 of 1,514");
        String first = cells("joins");

        browser.click("#tilings-next");
        browser.sees("#tilings-caption", "Tiling 2 of");
        assertThat(cells("joins")).isNotEqualTo(first);
        browser.click("#tilings-previous");
        eventually(() -> assertThat(cells("joins")).isEqualTo(first));

        browser.fill("#tilings-number", "1,514");
        browser.sees("#tilings-caption", "Tiling 1,514 of");
        browser.find("#tilings-next[aria-disabled=true]");
        browser.fill("#tilings-number", "1515");
        browser.sees("#tilings-work", "The last tiling is number 1,514");
        eventually(() -> assertThat(browser.valueOf("#tilings-number")).isEqualTo("1514"));

        browser.click("#tilings-random");
        browser.sees("#tilings-caption", "A random tiling of 1,514");
    }

    @Test
    void noPressIsLostWhileATilingIsOnItsWay() {
        openPage("#tilings");
        browser.type("#tilings-number", "700");
        browser.click("#tilings-next");
        browser.sees("#tilings-caption", "Tiling 700 of");

        network.hold("tilings/list");
        browser.fill("#tilings-number", "800");
        for (int press = 0; press < 5; press++) {
            browser.click("#tilings-next");
        }
        network.release();

        browser.sees("#tilings-caption", "Tiling 805 of");
        network.refuse(Network.EVERY_ROUTE, 503, "{}");
        browser.click("#tilings-download");
        seesDownload("tiling-805.svg", "Tiling 805");
    }

    @Test
    void aCountStandsWhateverBecomesOfItsPicture() {
        openPage("#tilings");
        network.refuse("tilings/list", 422, Network.TIME_LIMIT);
        counts("1,514 tilings");
        browser.sees("#tilings-caption", "One of the tilings");
        assertThat(browser.all("[data-state=covered]")).hasSize(48);

        network.refuse("tilings/find", 422, Network.TIME_LIMIT);
        counts("1,514 tilings");
        browser.sees("#tilings-work", "The count is exact");
        assertThat(browser.all(".fault")).isEmpty();
    }

    @Test
    void anAnswerNeverReachesAnotherPuzzle() {
        openPage("#tilings?board=ooo/ooo");
        counts("2 tilings");
        seesBoard("ccc/ccc");

        network.hold("tilings/count");
        browser.click("#tilings-count");
        browser.click(cell(0, 2));
        network.release();
        browser.sees("#tilings-work", "The search stopped");
        browser.sees("#tilings-answer", "5 open cells");
        seesBoard("oox/ooo");
    }

    @Test
    void aCountPastWhatJavaScriptsNumbersHoldKeepsEveryDigit() {
        openPage("#tilings?pieces=domino&board=" + openBoard(2, 100));

        // The 101st Fibonacci number.
        counts("573,147,844,013,817,084,101 tilings");
    }

    @Test
    void aCountUpToSymmetryExplainsTheLargerNumberOfPages() {
        openPage("#tilings?board=ooo/ooo");
        browser.click("#tilings-symmetry");
        counts("1 tiling");
        browser.sees("#tilings-answer", "mirrored tilings count as one");
        seesBoard("ccc/ccc");

        browser.fill("#tilings-number", "2");
        browser.sees("#tilings-caption", "Tiling 2 of 2, turned and mirrored ones included");
    }

    @Test
    void aCountIsHeldAgainstThePastedAnswer() {
        openPage("#tilings");
        paste("tilings", "1\n2 3\n...\n...\n3");
        seesBoard("ooo/ooo");
        counts("2 tilings");

        browser.sees("#tilings-answer[data-tone=warning]", "The pasted answer, 3, differs");
    }

    @ParameterizedTest
    @CsvSource({"pentominoes, 60", "tetris, 40", "toy, 55", "calendar, 41"})
    void eachPresetCanBeSolved(String preset, int cells) {
        openPage("#tilings");
        browser.click("#preset-" + preset);
        browser.click("#tilings-solve");

        browser.sees("#tilings-answer", "Solved");
        assertThat(browser.all("[data-state=covered]")).hasSize(cells);
    }

    private static void seesDownload(String name, String words) {
        assertThat(downloaded(name, "</svg>\n")).startsWith("<svg").contains(words);
    }
}
