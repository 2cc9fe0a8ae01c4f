package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;

/** What a person does and sees in a browser. Elements are named by CSS selectors, and are waited for. */
final class Browser {

    /** Only a failing test waits this long. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private final ChromeDriver driver;

    /** The identifiers of this tab's scripts from {@link #onEachPage}. */
    private final List<Object> scripts = new ArrayList<>();

    Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    ChromeDriver driver() {
        return driver;
    }

    static void eventually(ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(30))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(assertion);
    }

    /**
     * Leaves the last test's history, storage, screen size and scripts behind. A tab at the given origin is wiped and kept,
     * since a new one needs a new renderer.
     */
    void reset(String origin) {
        driver.resetInputState();
        if (!driver.getCurrentUrl().startsWith(origin)) {
            changeTab();
            return;
        }
        // The page would store its puzzles again as it leaves.
        script("Storage.prototype.setItem = () => {}; sessionStorage.clear(); localStorage.clear()");
        scripts.forEach(
                id -> driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", id)));
        scripts.clear();
        driver.get("about:blank");
        driver.executeCdpCommand("Page.resetNavigationHistory", Map.of());
        driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    void changeTab() {
        String old = driver.getWindowHandle();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.switchTo().window(old).close();
        driver.switchTo().window(fresh);
        scripts.clear();
    }

    /** Runs a script now, and before the scripts of each page that this tab loads. */
    void onEachPage(String source) {
        scripts.add(driver.executeCdpCommand(
                        "Page.addScriptToEvaluateOnNewDocument", Map.of("source", source, "runImmediately", true))
                .get("identifier"));
    }

    /** Loads afresh, also where the address differs from the last one only in its hash. */
    void open(String url) {
        if (!"about:blank".equals(driver.getCurrentUrl())) {
            driver.get("about:blank");
        }
        driver.get(url);
    }

    WebElement find(String selector) {
        AtomicReference<WebElement> found = new AtomicReference<>();
        eventually(() -> {
            found.set(driver.findElement(By.cssSelector(selector)));
            assertThat(found.get().isDisplayed()).as(selector + " shows").isTrue();
        });
        return found.get();
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    void click(String selector) {
        find(selector).click();
    }

    /** Replaces a field's text and leaves the field. */
    void fill(String selector, String text) {
        type(selector, text);
        press(Keys.TAB);
    }

    /** Replaces a field's text and stays in the field. */
    void type(String selector, String text) {
        script("arguments[0].focus(); arguments[0].select()", find(selector));
        press(text);
    }

    void choose(String selector, String option) {
        new Select(find(selector)).selectByVisibleText(option);
    }

    String valueOf(String selector) {
        return find(selector).getDomProperty("value");
    }

    /** Whether all of an element lies within the window, and within each box around it that scrolls. */
    boolean showsWhole(String selector) {
        return (Boolean) script("""
                const box = arguments[0].getBoundingClientRect();
                return [[box.left + 1, box.y + box.height / 2], [box.right - 1, box.y + box.height / 2],
                        [box.x + box.width / 2, box.top + 1], [box.x + box.width / 2, box.bottom - 1]]
                    .every(([x, y]) => document.elementsFromPoint(x, y).includes(arguments[0]));
                """, find(selector));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Brings a file from the desktop, and lets go of it over an element. */
    void drop(Path file, String selector) {
        Object middle = script(
                "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                find(selector));
        List<?> at = (List<?>) middle;
        Map<String, Object> data =
                Map.of("items", List.of(), "files", List.of(file.toString()), "dragOperationsMask", 1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            driver.executeCdpCommand(
                    "Input.dispatchDragEvent", Map.of("type", type, "x", at.get(0), "y", at.get(1), "data", data));
        }
    }

    /** Puts a pointer down on the first element, jumps to each of the others in one move, and lifts it. */
    void drag(PointerInput.Kind kind, String from, String... path) {
        Actions actions = new Actions(driver, Duration.ZERO).setActivePointer(kind, kind.getWireName());
        actions.clickAndHold(find(from));
        Stream.of(path).forEach(selector -> actions.moveToElement(find(selector)));
        actions.release().perform();
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    void sees(String selector, String... words) {
        eventually(() -> assertThat(driver.findElement(By.cssSelector(selector)).getText())
                .contains(words));
    }

    Object script(String source, Object... arguments) {
        return driver.executeScript(source, arguments);
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Script errors, policy violations and missing files since the last call. A refused request is none of these. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("status of 400"))
                .toList();
    }
}
