package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SharingTest extends InBrowser {

    @Test
    void aLinkBringsThePuzzleBack() {
        openPage("#tilings");
        browser.fill("#tilings-width", "3");
        browser.fill("#tilings-height", "2");
        browser.click(cell(0, 0));
        browser.click("[data-piece=domino]");
        browser.click("#tilings-rotate");
        String link = copied("#tilings-share", ".copy-link");
        assertThat(link).isEqualTo(service.url("/#tilings?board=xoo/ooo&pieces=L3,domino&rotate=0"));
        eventually(() -> assertThat(browser.driver().getCurrentUrl()).isEqualTo(link));

        browser.open(link);
        browser.sees("#tilings-total", "5 open cells");
        assertThat(cells("state")).isEqualTo("blocked,open,open/open,open,open");
        assertThat(browser.all("[aria-pressed=true]"))
                .map(piece -> piece.getText())
                .containsExactly("domino", "L3");
        assertThat(browser.find("#tilings-rotate").isSelected()).isFalse();
    }

    @Test
    void eachPuzzleOutlastsAVisitToTheOther() {
        openPage("#bricks?marbles=1&grid=1,2");
        browser.click("#tilings-tab");
        browser.sees("#tilings-total", "48 open cells");
        browser.driver().navigate().back();

        seesWall("1,2");
    }

    @Test
    void theCurlCommandRepeatsTheRequestWhateverItsText() throws IOException {
        Programs.require("curl");
        String text = "@it's \"odd\" $HOME `echo a` $(echo b) \\n; é!\n1\n2 3\n...\n...";
        openPage("#tilings");
        browser.click("#tilings-paste");
        browser.fill("#tilings-text", text);
        browser.click("#tilings-read");
        browser.sees("#tilings-case", "Case 1 of 1");
        String command = copied("#tilings-share", ".copy-curl");

        assertThat(outputOf("curl() { printf '%s\\0' \"$@\"; }\n" + command).split("\0"))
                .endsWith("--data-raw", text);
        assertThat(JsonMapper.shared().readTree(outputOf(command)).at("/cases/0/request/board"))
                .hasToString("[\"...\",\"...\"]");

        browser.click("#tilings-count");
        browser.sees("#tilings-caption", "Tiling 1 of 2");
        assertThat(outputOf(copied("#tilings-share", ".copy-curl"))).contains("\"count\":\"2\",\"openCells\":6");
    }

    private static String copied(String card, String button) {
        browser.click(card + " " + button);
        browser.sees(card, "Copied");
        return browser.find(card + " pre").getDomProperty("textContent");
    }

    /** The script goes in on standard input, since the encoding of a process's arguments follows the locale. */
    private static String outputOf(String script) throws IOException {
        ProcessBuilder shell = new ProcessBuilder(Programs.require("sh").toString());
        shell.environment().put("no_proxy", "*");
        Process process = shell.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try (var input = process.getOutputStream()) {
            input.write(script.getBytes(StandardCharsets.UTF_8));
        }
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
