package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test class one browser, and fails any test during which the browser's console complains. */
abstract class InBrowser {

    @TempDir
    static Path downloads;

    static Browser browser;

    final RunningService service = RunningService.shared();

    /** Not before all, so that without a browser each test is counted as skipped. */
    @BeforeEach
    void startBrowser() {
        if (browser == null) {
            browser = new Browser(Chromium.start(downloads));
        }
    }

    @AfterEach
    void consoleIsClean() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @AfterAll
    static void quitBrowser() {
        if (browser != null) {
            browser.driver().quit();
            browser = null;
        }
    }

    void openPage(String hash) {
        browser.open(service.url("/" + hash));
        browser.find(".puzzle:not([hidden])");
    }

    /** The selector of a cell in the grid on show. */
    static String cell(int row, int column) {
        return ".puzzle:not([hidden]) [data-row='%d'][data-column='%d']".formatted(row, column);
    }

    /** One data attribute of each cell of the grid on show, with commas between cells and slashes between rows. */
    static String cells(String attribute) {
        return (String) browser.script("""
                return [...document.querySelectorAll('.puzzle:not([hidden]) [role=row]')]
                    .map(row => [...row.children].map(cell => cell.dataset[arguments[0]])).join('/')
                """, attribute);
    }

    static void seesWall(String rows) {
        Browser.eventually(() -> assertThat(cells("power")).isEqualTo(rows));
    }
}
