package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.util.FileSystemUtils;

/** Gives all tests one browser, and fails any test during which the browser's console complains. */
abstract class InBrowser {

    static Path downloads;

    static Browser browser;

    /** Not before all, so that without a browser each test is counted as skipped. */
    @RegisterExtension
    static final BeforeEachCallback START = InBrowser::startBrowser;

    Network network;

    final RunningService service = RunningService.shared();

    private static void startBrowser(ExtensionContext context) throws IOException {
        if (browser == null) {
            // JUnit closes what this store holds after the last test, in reverse order.
            ExtensionContext.Store run = context.getRoot().getStore(ExtensionContext.Namespace.create(InBrowser.class));
            Path folder = Files.createTempDirectory("downloads");
            run.put(folder, (AutoCloseable) () -> FileSystemUtils.deleteRecursively(folder));
            downloads = folder;
            browser = new Browser(Chromium.start(folder));
            run.put(browser, (AutoCloseable) InBrowser::quitBrowser);
        }
    }

    @BeforeEach
    void resetBrowser() {
        browser.reset(service.url("/"));
        network = new Network(browser);
    }

    @AfterEach
    void consoleIsClean() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    private static void quitBrowser() {
        browser.driver().quit();
        browser = null;
    }

    void openPage(String hash) {
        browser.open(service.url("/" + hash));
        browser.find(".puzzle:not([hidden])");
    }

    /** The selector of a cell in the grid on show. */
    static String cell(int row, int column) {
        return ".puzzle:not([hidden]) .stage [data-row='%d'][data-column='%d']".formatted(row, column);
    }

    /** One data attribute of each cell of the grid on show, with commas between cells and slashes between rows. */
    static String cells(String attribute) {
        return (String) browser.script("""
                return [...document.querySelectorAll('.puzzle:not([hidden]) .stage [role=row]')]
                    .map(row => [...row.children].map(cell => cell.dataset[arguments[0]])).join('/')
                """, attribute);
    }

    /** The board on show: o for an open cell, x for a blocked one, and c for a covered one. */
    static void seesBoard(String rows) {
        Browser.eventually(
                () -> assertThat(cells("state").replace("blocked", "x").replaceAll("pen|overed|,", ""))
                        .isEqualTo(rows));
    }

    /** A link's rows for a board with no blocked cell. */
    static String openBoard(int rows, int columns) {
        return String.join("/", Collections.nCopies(rows, "o".repeat(columns)));
    }

    /** The link of a wall whose search outlasts any time limit. */
    static String tooHardToProve() {
        Random random = new Random(1);
        Stream<String> rows = Stream.generate(() ->
                random.ints(30, 0, 8).mapToObj(roll -> roll == 0 ? "2" : "1").collect(Collectors.joining(",")));
        return "#bricks?marbles=40&grid=" + rows.limit(30).collect(Collectors.joining("/"));
    }

    /** Its limit is longer than any wait of a test, so only the page can end it. */
    static void startLongSolve() {
        browser.fill(
                "#bricks-time", String.valueOf(Browser.PATIENCE.multipliedBy(2).toSeconds()));
        browser.click("#bricks-solve");
        browser.sees("#bricks-work", "best so far");
    }

    void seesSlotsUsed(int slots) {
        Browser.eventually(
                () -> assertThat(service.metric("gridsolver_slots_used")).isEqualTo(slots));
    }

    static void pickPower(int power) {
        browser.click("#bricks-tools label:has([value='" + power + "'])");
    }

    static void pickPiece(String name) {
        browser.click("#tilings-pieces [data-piece='" + name + "']");
    }

    static void paste(String puzzle, String text) {
        browser.click("#" + puzzle + "-input-open");
        browser.fill("#" + puzzle + "-input-text", text);
        browser.click("#" + puzzle + "-input-send");
    }

    /** Counts, and waits for the whole headline. */
    static void counts(String headline) {
        browser.click("#tilings-count");
        Browser.eventually(() ->
                assertThat(browser.find("#tilings-answer strong").getText()).isEqualTo(headline));
    }

    /** Rows and columns in turn. */
    static void sketch(int... cells) {
        for (int at = 0; at < cells.length; at += 2) {
            browser.click("#tilings-sketch [data-row='%d'][data-column='%d']".formatted(cells[at], cells[at + 1]));
        }
    }

    /** What a tile of the picker says of its piece's rules. */
    static String rulesOf(String piece) {
        return browser.find("#tilings-pieces [data-piece='" + piece + "']").getDomAttribute("title");
    }

    static void seesDate(int month, int day) {
        assertThat(browser.valueOf("#tilings-month") + "-" + browser.valueOf("#tilings-day"))
                .isEqualTo(month + "-" + day);
    }

    /** Gives the file's text and removes the file, whose name a later download may need. */
    static String downloaded(String name, String ending) {
        Path file = downloads.resolve(name);
        Browser.eventually(() -> assertThat(file).content().endsWith(ending));
        String text = Assertions.contentOf(file.toFile(), StandardCharsets.UTF_8);
        assertThat(file.toFile().delete()).isTrue();
        return text;
    }

    static String copied(String button) {
        browser.click(".puzzle:not([hidden]) " + button);
        browser.sees(".puzzle:not([hidden]) .share", "Copied");
        return browser.valueOf(".puzzle:not([hidden]) .share textarea");
    }

    static void seesWall(String rows) {
        Browser.eventually(() -> assertThat(cells("power")).isEqualTo(rows));
    }
}
