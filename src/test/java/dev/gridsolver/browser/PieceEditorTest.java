package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The pieces that a person makes: drawings and rectangles. */
class PieceEditorTest extends InBrowser {

    @Test
    void aPieceIsDrawnRedrawnAndKeptWhileNotPicked() {
        openPage("#tilings?board=oo/oo&pieces=");
        browser.click("#tilings-draw");
        sketch(3, 3, 4, 4);
        browser.type("#tilings-label", "slant" + Keys.ENTER);
        assertThat(rulesOf("slant")).isEqualTo("slant, exactly 1");
        browser.fill("#tilings-copies", "2");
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
    void theSketchGrowsAndARectangleIsGivenByItsSize() {
        openPage("#tilings?pieces=&board=" + openBoard(3, 12));
        browser.click("#tilings-rectangle");
        browser.press("2", Keys.TAB, "11", Keys.ENTER);

        browser.click("#tilings-draw");
        sketch(0, 0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5);
        browser.fill("#tilings-sketch-width", "12");
        sketch(0, 6, 0, 7, 0, 8, 0, 9, 0, 10, 0, 11, 1, 11, 2, 11);
        browser.click("#tilings-keep");

        counts("4 tilings");
        String link = copied(".copy-link");
        assertThat(link).endsWith("pieces=2x11,Own%201:oooooooooooo/xxxxxxxxxxxo/xxxxxxxxxxxo&once=1");
        assertThat(copied(".copy-curl")).contains("{\"name\":\"2x11\",\"min\":1,\"max\":1}");
        browser.changeTab();
        browser.open(link);
        counts("4 tilings");
    }

    @Test
    void eachRectangleHasItsOwnValue() {
        openPage("#tilings?pieces=&board=" + openBoard(2, 5));
        for (String columns : List.of("2", "3")) {
            browser.click("#tilings-rectangle");
            browser.press("2", Keys.TAB, columns, Keys.ENTER);
            browser.fill("[aria-label='Value, 2x" + columns + "']", columns + "0");
        }
        browser.click("#tilings-pack");

        browser.sees("#tilings-answer", "Value 50, with 10 of 10 cells covered by 2 pieces");
    }

    @Test
    void ownPiecesStayOnOfferUntilTheyAreDeleted() {
        String tile = "#tilings-pieces [data-piece=bar]";
        openPage("#tilings?board=ooo/ooo");
        browser.driver().get(service.url("/#tilings?board=oo&pieces=bar:oo&copies=3"));
        seesBoard("oo");
        browser.driver().navigate().back();
        seesBoard("ooo/ooo");
        browser.click("#preset-calendar");
        paste("tilings", "1 2\n..");
        seesBoard("oo");
        assertThat(browser.all("#tilings-pieces [data-piece='2x3']")).isEmpty();
        pickPiece("bar");
        assertThat(rulesOf("bar")).isEqualTo("bar, exactly 3");

        pickPiece("bar");
        browser.click("#tilings-draw");
        browser.choose("#tilings-which", "bar");
        browser.click("#tilings-delete");
        assertThat(browser.focused()).isEqualTo(browser.find("#tilings-draw"));
        assertThat(browser.all(tile)).isEmpty();
        browser.click("#tilings-undo");
        browser.find(tile);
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
}
