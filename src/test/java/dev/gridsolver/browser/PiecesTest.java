package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** Picking pieces, their rules, and placing them by hand. */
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
        browser.sees("#tilings-mirrors", "L4 and J4 are mirror images");
        pickPiece("Z4");

        // OEIS A174248
        counts("117 tilings");
    }

    @Test
    void mirrorImagesThatFindNoTilingBecomeTwoOfAPieceThatFlips() {
        openPage("#tilings?board=oooo/oooo&pieces=L4&once=1");
        pickPiece("J4");
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "No tiling");
        browser.sees("#tilings-work", "L4 and J4 are mirror images, so they may not flip");

        browser.click("#tilings-ease");
        browser.sees("#tilings-answer", "Solved");
        assertThat(copied(".copy-link")).endsWith("pieces=L4&copies=2");
    }

    @Test
    void aPieceKeepsItsRulesWhileNotPickedAndANewOneIsNeitherUnlimitedNorOneSided() {
        openPage("#tilings?board=oo&pieces=T4,a:oo,b:ooo&copies=2,1,3&reflect=0");
        List.of("a", "a", "T4", "T4", "P5").forEach(InBrowser::pickPiece);

        assertThat(Stream.of("a", "T4", "P5").map(InBrowser::rulesOf))
                .containsExactly("a, exactly 1, no flipping", "T4, exactly 2, no flipping", "P5, exactly 1");
    }

    @Test
    void theHexominoesAreASetWhoseTilesShowWhileItIsPicked() {
        openPage("#tilings?board=ooo/ooo");
        assertThat(browser.all("#tilings aside button"))
                .map(WebElement::getText)
                .containsOnlyOnce("Pentominoes");
        assertThat(browser.all("#tilings-pieces [data-piece^=hex]")).isEmpty();

        browser.click("[data-set=hexominoes]");
        assertThat(browser.all("#tilings-pieces [data-piece^=hex][aria-pressed=true]"))
                .hasSize(35);
        counts("1 tiling");
    }

    @Test
    void theHandMovesOnFromAPieceThatAHintUsedUp() {
        openPage("#tilings?board=ooxooo&pieces=domino,I3&once=1");
        browser.click("#tilings-tray [data-piece=domino]");
        browser.click("#tilings-hint");
        browser.sees("#tilings-work", "Placed domino");

        browser.find("#tilings-tray [data-piece=domino][aria-disabled=true]");
        browser.click(cell(0, 4));
        browser.sees("#tilings-answer", "Finished, with hints");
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
        browser.press("T");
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
        browser.sees("#tilings-work", "Placed ");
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
        seesBoard("ooo/occ");
        browser.click(cell(0, 2));
        seesBoard("oox/occ");
        pickPiece("domino");
        seesBoard("oox/ooo");
    }
}
