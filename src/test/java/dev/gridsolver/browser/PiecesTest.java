package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** Picking and drawing pieces, their rules, and placing them by hand. */
class PiecesTest extends InBrowser {

    @Test
    void aSetTakesANumberForEachOfItsPieces() {
        openPage("#tilings?board=" + openBoard(5, 8));
        browser.click("[data-set=tetrominoes]");
        browser.choose("#tilings-use", "exactly");
        browser.fill("#tilings-copies", "2");
        counts("3,106 tilings");

        browser.fill("#tilings-width", "5");
        browser.click("[data-set=pentominoes]");
        browser.choose("#tilings-use", "at most");
        browser.fill("#tilings-copies", "1");
        counts("856 tilings");
    }

    @Test
    void eachPieceHasRulesOfItsOwn() {
        openPage("#tilings?board=oo/oo&pieces=monomino,domino");
        counts("7 tilings");
        browser.choose("#tilings-target", "domino");
        browser.click("#tilings-rotate");
        counts("4 tilings");
        browser.choose("#tilings-target", "monomino");
        browser.choose("#tilings-use", "exactly");
        browser.fill("#tilings-copies", "2");
        counts("2 tilings");

        browser.choose("#tilings-target", "every piece");
        assertThat(browser.valueOf("#tilings-use")).isEqualTo("mixed");
        browser.find("#tilings-rotate:indeterminate");
    }

    @Test
    void allSevenTetrominoesMayBePicked() {
        openPage("#tilings?pieces=tetrominoes&board=" + openBoard(4, 4));
        pickPiece("J4");
        browser.sees("#tilings-work", "L4 and J4 are mirror images");
        pickPiece("Z4");

        // OEIS A174248
        counts("117 tilings");
    }

    @Test
    void aPieceIsDrawnRedrawnAndKeptWhileNotPicked() {
        openPage("#tilings?board=oo/oo&pieces=");
        browser.click("#tilings-draw");
        sketch(3, 3, 4, 4);
        browser.fill("#tilings-label", "slant");
        browser.click("#tilings-keep");
        counts("1 tiling");

        browser.choose("#tilings-target", "slant");
        browser.click("#tilings-redraw");
        sketch(1, 1, 0, 1);
        browser.click("#tilings-keep");
        counts("2 tilings");

        pickPiece("slant");
        browser.driver().navigate().refresh();
        pickPiece("slant");
        counts("2 tilings");
    }

    @Test
    void aDrawingThatIsNoNewPieceIsExplained() {
        openPage("#tilings");
        browser.click("#tilings-draw");
        browser.click("#tilings-keep");
        browser.sees("#tilings-unkept", "1 to 1024 cells, and this one has 0");
        sketch(0, 0, 0, 2);
        browser.click("#tilings-keep");
        browser.sees("#tilings-unkept", "must hang together");
        sketch(0, 2, 0, 1, 1, 1);
        browser.click("#tilings-keep");
        browser.sees("#tilings-unkept", "That is the shape of L3");
    }

    @Test
    void piecesArePlacedTurnedAndLiftedByHand() {
        openPage("#tilings?board=ooo/ooo&copies=2");
        browser.click("#tilings-tray [data-piece=L3]");
        browser.click(cell(0, 0));
        seesBoard("cco/coo");
        browser.click(cell(1, 2));
        browser.sees("#tilings-work", "L3 does not fit there");

        browser.click("#tilings-turn");
        browser.press("t");
        browser.click(cell(1, 2));
        browser.sees("#tilings-answer", "You solved it");

        browser.click(cell(0, 0));
        seesBoard("ooc/occ");
        browser.click("#tilings-flip");
        browser.click(cell(0, 0));
        browser.sees("#tilings-work", "does not fit there");
        counts("1 tiling from here");
        assertThat(browser.all("[data-placed]")).hasSize(3);
    }

    @Test
    void aHintPlacesOnePieceAndSolveFinishes() {
        openPage("#tilings");
        browser.click("#preset-toy");
        browser.click("#tilings-tray [data-piece=I4]");
        browser.click(cell(0, 0));
        browser.click("#tilings-hint");
        browser.sees("#tilings-work", "The board can be finished from here");
        List<WebElement> placed = browser.all("[data-placed]");
        assertThat(placed).hasSizeBetween(7, 9).isEqualTo(browser.all("[data-state=covered]"));

        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "Solved");
        assertThat(browser.all("[data-state=covered]")).hasSize(55).containsAll(placed);
        browser.click("#tilings-undo");
        assertThat(browser.all("[data-state=covered]")).hasSize(4);
    }

    @Test
    void aDeadEndIsToldAndNoPieceIsAdded() {
        openPage("#tilings?board=ooo/ooo&placed=L3:0-1/1-1/1-2");
        browser.click("#tilings-hint");

        browser.sees("#tilings-answer", "No tiling from here");
        seesBoard("oco/occ");
        browser.click("#tilings-lift");
        seesBoard("ooo/ooo");
    }

    @Test
    void aPlacedPieceIsLiftedWhenThePuzzleNoLongerAllowsIt() {
        openPage("#tilings?board=ooo/ooo&pieces=domino&placed=domino:0-0/1-0,domino:0-1/0-2,domino:1-1/1-2");
        browser.click("#tilings-rotate");
        seesBoard("occ/occ");
        browser.click(cell(0, 2));
        seesBoard("oox/occ");
        pickPiece("domino");
        seesBoard("oox/ooo");
    }

    /** Rows and columns in turn. */
    private static void sketch(int... cells) {
        for (int at = 0; at < cells.length; at += 2) {
            browser.click("#tilings-sketch [data-row='%d'][data-column='%d']".formatted(cells[at], cells[at + 1]));
        }
    }
}
