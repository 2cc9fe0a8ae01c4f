package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Links and storage as the releases wrote them, with the answers that they gave. People keep these, so they never change. */
class ReleasedLinksTest extends InBrowser {

    private static final String TILINGS =
            "#tilings?board=xooox/ooooo/ooooo&pieces=monomino,domino,I3,L3,my%20Z%2C%20%3A%26%C3%A9:oox/xoo";
    private static final String TILINGS_OF_110 =
            "#tilings?board=xooox/ooooo/ooooo&pieces=monomino,domino,L3,my%20Z%2C%20%3A%26%C3%A9:oox/xoo";

    @Test
    void aWallsLinkOpensWhole() {
        openPage("#bricks?marbles=1&grid=2,0/1,3/1,1");
        seesWall("2,0/1,3/1,1");
        assertThat(browser.valueOf("#bricks-marbles")).isEqualTo("1");

        browser.click("#bricks-solve");
        browser.sees("#bricks", "2 of 5 bricks left");
    }

    /** The counts all differ, so each shows that its parameters were read. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|13,956 tilings",
                "&rotate=0|2,108 tilings",
                "&reflect=0|12,535 tilings",
                "&once=1|74 tilings",
                "&symmetry=1|7,045 tilings",
                "&rotate=0&reflect=0&once=1&symmetry=1|1 tiling"
            })
    void aBoardsLinkOpensWhole(String flags, String count) {
        openPage(TILINGS + flags);
        seesBoard("xooox/ooooo/ooooo");
        assertThat(browser.all("#tilings-pieces [aria-pressed=true]"))
                .map(piece -> piece.getDomAttribute("data-piece"))
                .containsExactly("monomino", "domino", "I3", "L3", "my Z, :&é");

        counts(count);
    }

    @Test
    void aSetsNameAndTheDefaultPieceStillHold() {
        openPage("#tilings?board=ooo/ooo&pieces=Trominoes");
        counts("3 tilings");

        openPage("#tilings?board=ooo/ooo");
        counts("2 tilings");
    }

    @Test
    void theCalendarKeepsItsLabels() {
        openPage("#tilings?board=oooooox/oooooxx/ooooooo/ooooooo/ooooooo/oooxooo/oooxxxx"
                + "&pieces=L5,N5,P5,U5,V5,Y5,Z5,2x3:ooo/ooo&once=1");

        seesDate(12, 25);
        browser.sees(cell(1, 5), "Dec");
    }

    /** Release 1.1.0 added rules for each piece, copies and placed pieces. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "&rotate=1,0,1,0|2,750 tilings",
                "&reflect=1,1,1,0|7,798 tilings",
                "&copies=2,0-3,any,1|348 tilings",
                "&placed=L3:0-1/1-0/1-1,my%20Z%2C%20%3A%26%C3%A9:1-2/1-3/2-3/2-4|6 tilings from here",
                "&rotate=1,0,1,1&reflect=0,1,1,1&copies=0-4,1,any,0-1&symmetry=1|243 tilings"
            })
    void aBoardsLinkOf110OpensWhole(String rules, String count) {
        openPage(TILINGS_OF_110 + rules);

        counts(count);
    }

    @Test
    void aCalendarOf110KeepsItsLabelsWithOtherPieces() {
        openPage("#tilings?board=oooooox/oooooxx/ooooooo/ooooooo/ooooooo/oooxooo/oooxxxx"
                + "&pieces=N5,P5,U5,V5,Y5,Z5,2x3:ooo/ooo&once=1&calendar=1");

        seesDate(12, 25);
        browser.sees(cell(1, 5), "Dec");
    }

    /** A tab stays open over an upgrade. Its history entry has a stamp, and its storage has what no link holds. */
    @Test
    void aTabOf110KeepsBothPuzzlesTheirHistoryAndItsDrawnPiecesOverAReload() throws IOException {
        openPage("");
        browser.script(
                """
                sessionStorage.setItem('grid-solver 1', arguments[0]);
                Storage.prototype.setItem = () => {}; // or the page writes over it as it leaves
                history.replaceState({origin: 0.47698058618814965}, '', arguments[1]);
                """,
                Files.readString(Path.of("src/test/resources/released/session-storage-1.1.0.json")),
                "/#tilings?board=xoo/ooo&pieces=L3,a%2Cb:oo&reflect=0,1&copies=0-1,any&placed=a%2Cb:1-0/1-1");
        browser.driver().navigate().refresh();

        seesBoard("xoo/cco");
        browser.find("#tilings-pieces [data-piece=own][aria-pressed=false]");
        browser.click("#tilings-undo");
        seesBoard("ooo/cco");
        browser.click("#tilings-undo");
        browser.find("#tilings-pieces [data-piece=own][aria-pressed=true]");
        counts("6 tilings from here");

        browser.click("#bricks-tab");
        seesWall("2,4/1,3/1,1");
        assertThat(browser.valueOf("#bricks-marbles")).isEqualTo("2");
        browser.click("#bricks-undo");
        browser.click("#bricks-undo");
        seesWall("2,0/1,3/1,1");
    }

    /** Release 1.2.0 added rectangles, values and costs. */
    @Test
    void aBoardsLinkOf120OpensWhole() {
        openPage("#tilings?board=ooooo/ooooo&pieces=1x2,2x3&value=auto,10&cost=2,auto");

        browser.click("#tilings-pack");
        browser.sees("#tilings-answer", "Value 14");
        browser.click("#tilings-cheapest");
        browser.sees("#tilings-answer", "Cost 5");
    }

    @Test
    void aTabOf120KeepsBothPuzzlesTheirHistoryItsTextAndItsSketch() throws IOException {
        openPage("");
        browser.script("""
                const {storage, state, hash} = JSON.parse(arguments[0]);
                Object.assign(sessionStorage, storage);
                Storage.prototype.setItem = () => {}; // or the page writes over it as it leaves
                history.replaceState(state, '', hash);
                """, Files.readString(Path.of("src/test/resources/released/session-storage-1.2.0.json")));

        browser.driver().navigate().refresh();

        seesBoard("xoo/ooo");
        assertThat(rulesOf("2x3")).isEqualTo("2x3, exactly 1, value 40");
        browser.click("#tilings-undo");
        seesBoard("ooo/ooo");
        browser.click("#tilings-draw");
        assertThat(browser.all("#tilings-sketch [data-state=drawn]")).hasSize(2);
        browser.click("#tilings-discard");
        browser.click("#bricks-tab");
        assertThat(browser.valueOf("#bricks-marbles") + " " + browser.valueOf("#bricks-time"))
                .isEqualTo("2 7");
        browser.click("#bricks-input-open");
        assertThat(browser.valueOf("#bricks-input-text")).isEqualTo("1 1 1 5");
    }
}
