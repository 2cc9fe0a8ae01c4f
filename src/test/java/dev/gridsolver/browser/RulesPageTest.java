package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;

/** Optional cells, touching, zones, chances, and bags of named items. */
class RulesPageTest extends InBrowser {
    @Test
    void eachRuleIsPaintedOrChosenAndTravelsInTheLink() {
        openPage("#tilings?board=ooooo&pieces=domino");
        browser.click("[data-tool=optional]");
        browser.drag(PointerInput.Kind.MOUSE, cell(0, 0), cell(0, 4));
        counts("8 tilings");
        browser.choose("#tilings-touching", "not at all");
        counts("6 tilings");
        browser.choose("#tilings-where", "never on a zone");
        browser.click(cell(0, 0));
        counts("4 tilings");

        String link = copied(".copy-link");
        assertThat(link).endsWith("board=qqqqq&pieces=domino&touching=none&zones=domino:off:0-0");
        browser.changeTab();
        browser.open(link);
        browser.click("#tilings-chances");

        browser.sees("#tilings-board", "0\n25\n50\n50\n25");
        browser.click("#tilings-tray [data-piece=domino]");
        browser.click(cell(0, 0));
        browser.sees("#tilings-work", "a rule forbids it");
    }

    @Test
    void theSeasMapFollowsEachShot() {
        openPage("#tilings?board=qqqqq&pieces=ship:oo&once=1&battleship=1");
        browser.sees("#tilings-answer", "Best shot: row 0, column 1, 50%", "4 ways");

        browser.click(cell(0, 1));
        browser.sees("#tilings-answer", "Best shot: row 0, column 3, 100%");
        browser.click(cell(0, 1));

        browser.sees("#tilings-answer", "Best shot: row 0, column 0, 50%", "2 ways");
        assertThat(cells("shot")).isEqualTo("best,hit,,,");
    }

    @Test
    void theBattleshipPresetStartsWithItsMap() {
        openPage("#tilings");

        browser.click("#preset-battleship");

        browser.sees("#tilings-answer", "Best shot", "1,925,751,392 ways");
    }

    @Test
    void aPackingNamesWhatIsInItAndWhatIsLeftOut() {
        openPage("#tilings?board=oooo/oooo&pieces=");
        for (String piece : List.of("I4", "O4", "T4")) {
            pickPiece(piece);
            browser.choose("#tilings-use", "at most");
            browser.fill("[aria-label='Value, " + piece + "']", piece.equals("I4") ? "100" : "5");
        }
        browser.fill("#tilings-name-0", "<sword>");

        browser.click("#tilings-pack");

        browser.sees("#tilings-answer", "Value 100");
        browser.sees("#tilings-caption", "Left out: O4, T4");
        browser.sees("#tilings-board .name", "<sword>");
        browser.click("#tilings-download");
        assertThat(downloaded("tiling.svg", "</svg>\n")).contains("&lt;sword&gt;</text>", "Left out: O4, T4");
    }

    @Test
    void boxesInRealSizesAreTypedPackedAndLinked() {
        openPage("#tilings?pieces=&board=" + openBoard(80, 120));
        browser.click("#tilings-rectangle");
        browser.press("40", Keys.TAB, "30", Keys.TAB, "crate", Keys.ENTER);
        browser.choose("#tilings-use-0", "any");

        browser.click("#tilings-pack");

        browser.sees("#tilings-answer", "9,600 of 9,600 cells covered by 8 pieces");
        assertThat(copied(".copy-link")).endsWith("pieces=crate:40x30");
    }

    @Test
    void mirrorImagesOfUnequalValueFlipAndKeepTheirValues() {
        openPage("#tilings?board=oooo/oooo&pieces=L4,J4&reflect=0&once=1&value=5,100");

        browser.click("#tilings-merge");
        assertThat(browser.focused()).isEqualTo(browser.find("#tilings-target"));
        browser.click("#tilings-pack");

        browser.sees("#tilings-answer", "Value 105");
    }

    @Test
    void aSunkShipSnapsToItsHitsAndTheNextClickShoots() {
        openPage("#tilings?board=qqqq/qoqq/qoqq/qqqq&pieces=ship:oo,boat:o&once=1&battleship=1");
        browser.click("#tilings-tray [data-piece=ship]");

        browser.click(cell(2, 1));
        browser.click(cell(3, 3));

        assertThat(copied(".copy-link")).contains("qqqx&").endsWith("placed=ship:1-1/2-1");
    }
}
