package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.deploy.Nginx;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BehindNginxTest extends InBrowser {

    @Test
    void underAPrefixProgressArrivesAndCancelFreesTheSolver(@TempDir Path folder) throws IOException {
        try (Nginx proxy = Nginx.launchUnder("/puzzles", folder, service.port())) {
            browser.open(proxy.url("/puzzles/" + tooHardToProve()));
            startLongSolve();
            seesSlotsUsed(1);

            browser.click("#bricks-work .cancel");
            browser.sees("#bricks-work", "Cancelled.");
            seesSlotsUsed(0);
            assertThat(browser.focused().getText()).isEqualTo("Solve");

            browser.click("#bricks-example");
            browser.click("#bricks-solve");
            browser.sees("#bricks-position", "The solver's drops");
            browser.click("#bricks-share .copy-curl");
            assertThat(browser.valueOf("#bricks-share textarea")).contains(proxy.url("/puzzles/api/v1/bricks/solve"));
        }
    }
}
