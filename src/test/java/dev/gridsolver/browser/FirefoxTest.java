package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static dev.gridsolver.browser.InBrowser.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The main journeys share one browser, since its start takes longer than all of them. */
class FirefoxTest {

    @Test
    void theMainJourneysSucceed(@TempDir Path profile, @TempDir Path downloads) throws IOException {
        try (Firefox firefox = new Firefox(profile, downloads)) {
            firefox.open(RunningService.shared().url("/#tilings?board=xoo/ooo"));
            editPageAndDownload(firefox, downloads);
            drawAPieceAndPack(firefox);
            solveTheCalendar(firefox, downloads);
            firefox.click("#bricks-tab");
            paintPlayAndSolve(firefox);
            checkAProgramAndReload(firefox);
        }
    }

    private static void editPageAndDownload(Firefox firefox, Path downloads) {
        firefox.click(cell(0, 0));
        firefox.click("#tilings-next");
        firefox.sees("#tilings-answer", "2 tilings");
        firefox.click("#tilings-next");
        firefox.sees("#tilings-caption", "Tiling 2 of 2");

        firefox.click("#tilings-download");
        eventually(() -> assertThat(downloads.resolve("tiling-2.svg"))
                .content()
                .startsWith("<svg")
                .contains("Tiling 2"));
    }

    private static void drawAPieceAndPack(Firefox firefox) {
        firefox.click("#tilings-none");
        firefox.click("#tilings-rectangle");
        firefox.type("1" + Keys.ENTER);
        firefox.sees("#tilings-target", "1x3");
        firefox.click("#tilings-pack");
        firefox.sees("#tilings-answer", "3 of 6 cells covered");
    }

    private static void solveTheCalendar(Firefox firefox, Path downloads) {
        firefox.click("#preset-calendar");
        firefox.click("#tilings-month");
        firefox.type("" + Keys.END + Keys.BACK_SPACE + Keys.BACK_SPACE + "0229");
        firefox.click("#tilings-hint");
        firefox.sees("#tilings-work", "Placed");
        firefox.click("#tilings-solve");
        firefox.sees("#tilings-answer", "Solved");

        firefox.click("#tilings-download");
        eventually(() -> assertThat(downloads.resolve("tiling.svg")).content().contains(">Feb<", ">29<"));
    }

    private static void paintPlayAndSolve(Firefox firefox) {
        firefox.click("#bricks-clear");
        firefox.click("#bricks-tools [value='1']");
        firefox.click(cell(7, 0), cell(7, 5));
        firefox.click("#bricks-tools [value=marble]");
        firefox.click(cell(0, 2));
        firefox.sees("#bricks-hand", "You leave 5");
        firefox.click("#bricks-worth");
        firefox.sees("#bricks-chutes", "22222");
        firefox.click("#bricks-solve");
        firefox.sees("#bricks-best", "2 of 6 bricks left");
    }

    private static void checkAProgramAndReload(Firefox firefox) {
        firefox.click("#bricks-output-open");
        firefox.click("#bricks-output-text");
        firefox.type("#1 99");
        firefox.click("#bricks-output-send");
        firefox.sees("#bricks-summary", "Wrong in 50 of 50 cases");

        firefox.reload();
        firefox.sees("#bricks-comparison", "Right answer");
    }
}
