package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Programs;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SharingTest extends InBrowser {

    private static final String BOX = "#tilings-share textarea";

    @Test
    void aLinkBringsThePuzzleBackInAnotherTab() {
        openPage("#tilings?board=ooo/ooo&pieces=L3,a%2Cb:oo");
        browser.click(cell(0, 0));
        browser.choose("#tilings-target", "L3");
        browser.choose("#tilings-use", "at most");
        browser.click("#tilings-reflect");
        browser.click("#tilings-tray [data-piece='a,b']");
        browser.click(cell(1, 0));
        String link = copied(".copy-link");
        assertThat(link)
                .isEqualTo(service.url(
                        "/#tilings?board=xoo/ooo&pieces=L3,a%2Cb:oo&reflect=0,1&copies=0-1,any&placed=a%2Cb:1-0/1-1"));
        eventually(() -> assertThat(browser.driver().getCurrentUrl()).isEqualTo(link));

        browser.changeTab();
        browser.open(link);
        seesBoard("xoo/cco");
        assertThat(browser.valueOf(BOX)).isEqualTo(link);
    }

    @Test
    void aLinkThatAProgramEncodedOpens() {
        openPage("#tilings?board=ooo%2Fooo&pieces=L3%2Cbar%3Aooo%2Cdomino&rotate=1%2C0%2C1");

        assertThat(browser.valueOf(BOX)).endsWith("?board=ooo/ooo&pieces=L3,bar:ooo,domino&rotate=1,0,1");
    }

    @Test
    void theCurlCommandAsksTheLastQuestionOfThePuzzleOnShow() throws IOException {
        Programs.require("curl");
        openPage("#tilings?board=oo/oo");
        counts("No tiling");
        paste("tilings", "2 3\n...\n...");
        seesBoard("ooo/ooo");
        assertThat(outputOf(copied(".copy-curl"))).contains("\"count\":\"2\",\"openCells\":6");

        browser.click("#preset-trominoes");
        assertThat(browser.find("#tilings-share").getText()).doesNotContain("Copied");
        assertThat(outputOf(browser.valueOf(BOX))).contains("\"count\":\"1514\"");
    }

    @Test
    void theCurlCommandGivesTheTilingOnShow() {
        openPage("#tilings");
        browser.click("#tilings-solve");
        browser.sees("#tilings-answer", "Solved");
        browser.fill("#tilings-number", "7");
        browser.sees("#tilings-caption", "Tiling 7 of");
        assertThat(copied(".copy-curl")).contains("tilings/list", "\"offset\":\"6\"");

        browser.click("#tilings-random");
        browser.sees("#tilings-caption", "A random tiling");
        assertThat(browser.valueOf(BOX)).contains("tilings/sample", "\"seed\":");
    }

    @Test
    void theCurlCommandComesBackWithItsAnswer() {
        openPage("");
        browser.click("#bricks-par");
        browser.sees("#bricks-best strong", "Par: ");
        browser.click("#bricks-random");
        browser.click("#bricks-solve");
        browser.sees("#bricks-best strong", "left");
        browser.click("#bricks-undo");

        browser.sees("#bricks-best strong", "Par: ");
        assertThat(copied(".copy-curl")).contains("bricks/clear");
    }

    @Test
    void theCurlCommandCarriesAnyLabelThroughTheShell() throws IOException {
        Programs.require("curl");
        String label = "@it's \"odd\" $HOME `echo a` $(echo b) \\n; é!";
        String encoded = URLEncoder.encode(label, StandardCharsets.UTF_8).replace("+", "%20");
        openPage("#tilings?board=oo&pieces=" + encoded + ":oo");

        assertThat(JsonMapper.shared()
                        .readTree(outputOf(copied(".copy-curl")))
                        .at("/tiling/placements/0/piece")
                        .asString())
                .isEqualTo(label);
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
