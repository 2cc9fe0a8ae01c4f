package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The tests share a tab, so each relies on this. */
class BrowserTest extends InBrowser {

    @Test
    void aResetLeavesNothingOfTheLastTest() {
        String state = "return [sessionStorage.leftOver, history.length, innerWidth, typeof leftOver]";
        openPage("");
        String wall = cells("power");
        Object clean = browser.script(state);
        browser.find(cell(0, 0)).sendKeys("7");
        browser.script("sessionStorage.leftOver = 1");
        browser.click("#tilings-tab");
        browser.resize(360, 740);
        browser.onEachPage("window.leftOver = 1");

        browser.reset(service.url("/"));
        openPage("");
        assertThat(browser.script(state)).isEqualTo(clean);
        assertThat(cells("power")).isEqualTo(wall);
    }
}
