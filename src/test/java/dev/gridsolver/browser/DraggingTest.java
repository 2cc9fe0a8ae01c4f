package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.interactions.PointerInput.Kind;

class DraggingTest extends InBrowser {

    @ParameterizedTest
    @ValueSource(strings = {"MOUSE", "TOUCH"})
    void aFastDragPaintsEveryCellOnItsWayAsOneStep(Kind pointer) {
        browser.resize(360, 740);
        openPage("#tilings?pieces=monomino&placed=monomino:0-2&board=" + openBoard(3, 6));
        browser.drag(pointer, cell(0, 0), cell(0, 4), cell(2, 4));
        seesBoard("xxcxxo/ooooxo/ooooxo");

        browser.click("#tilings-undo");
        seesBoard("oocooo/oooooo/oooooo");
    }

    @Test
    void aFingerTapsAndScrollsWithoutPaintingMore() {
        browser.resize(360, 740);
        openPage("#bricks?marbles=1&grid=1,1/1,1/1,1/1,1");
        pickPower(9);
        browser.drag(Kind.TOUCH, cell(0, 0));
        seesWall("9,1/1,1/1,1/1,1");

        browser.drag(Kind.TOUCH, cell(3, 1), cell(2, 1), cell(0, 1));
        eventually(() -> assertThat(browser.script("return scrollY > 0")).isEqualTo(true));
        seesWall("9,1/1,1/1,1/1,1");
    }
}
