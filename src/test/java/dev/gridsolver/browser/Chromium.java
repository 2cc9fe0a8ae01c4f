package dev.gridsolver.browser;

import dev.gridsolver.support.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the headless Chromium on the PATH. Given both programs, Selenium downloads nothing. */
final class Chromium {

    /** Selenium warns when it has no DevTools bindings for this release, which the tests do not use. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    /** Each starts a renderer or builds a frame that no test needs. Together they double the cost of loading a page. */
    private static final List<String> UNUSED_FEATURES = List.of(
            "WebUIOmniboxPopup",
            "WebUIOmniboxAimPopup",
            "WebUIOmniboxFullPopup",
            "SpareRendererForSitePerProcess",
            "BackForwardCache",
            "RenderDocument",
            "ProactivelySwapBrowsingInstance");

    private Chromium() {}

    static ChromeDriver start(Path downloads) {
        Path browser = Programs.require("chromium", "chromium-browser", "google-chrome");
        Path driver = Programs.require("chromedriver");
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(browser.toFile());
        options.addArguments(
                "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--window-size=1280,1100");
        options.addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        options.addArguments("--disable-features=" + String.join(",", UNUSED_FEATURES));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.toFile())
                        .build(),
                options);
    }
}
