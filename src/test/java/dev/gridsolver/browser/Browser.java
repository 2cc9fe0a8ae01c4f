package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** What a person does and sees in a browser. Elements are named by CSS selectors, and are waited for. */
record Browser(ChromeDriver driver) {

    /** Only a failing test waits this long. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    static void eventually(ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(30))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(assertion);
    }

    /** Loads afresh, also where the address differs from the last one only in its hash. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    WebElement find(String selector) {
        By by = By.cssSelector(selector);
        eventually(() -> assertThat(driver.findElement(by).isDisplayed())
                .as(selector + " shows")
                .isTrue());
        return driver.findElement(by);
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    void click(String selector) {
        find(selector).click();
    }

    /** Replaces a field's text and leaves the field. */
    void fill(String selector, String text) {
        WebElement field = find(selector);
        script("arguments[0].focus(); arguments[0].select()", field);
        press(text, Keys.TAB);
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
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

    void emulate(String command, Map<String, Object> parameters) {
        driver.executeCdpCommand("Emulation." + command, parameters);
    }

    /** Script errors, policy violations and missing files since the last call. A refused request is none of these. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("status of 400"))
                .toList();
    }
}
