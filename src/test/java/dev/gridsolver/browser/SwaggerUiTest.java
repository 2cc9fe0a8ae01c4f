package dev.gridsolver.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.support.ui.Select;

class SwaggerUiTest extends InBrowser {

    @ParameterizedTest
    @CsvSource({"solveBricks, '\"remainingBricks\": 0'", "countTilings, '\"count\": \"1514\"'"})
    void aMainRoutesExampleWorksAsItStands(String operationId, String answer) {
        browser.open(service.url("/swagger-ui.html"));

        executeAndSee(tryOut(operationId), answer);
    }

    @ParameterizedTest
    @CsvSource({"judgeBricks, bricks.txt, '#2 15'", "judgeTilings, tilings.txt, 1514"})
    void aJudgeRouteTakesTextOrAFile(String operationId, String example, String answer) {
        browser.open(service.url("/swagger-ui.html"));
        String operation = tryOut(operationId);
        assertThat(browser.find(operation + " textarea").getDomProperty("value"))
                .contains("\n");
        executeAndSee(operation, answer);

        browser.click(operation + " .btn-clear");
        new Select(browser.find(operation + " .body-param-content-type select")).selectByValue("multipart/form-data");
        browser.find(operation + " input[type=file]")
                .sendKeys(Path.of("src/examples", example).toAbsolutePath().toString());
        executeAndSee(operation, answer);
        browser.sees(operation + " .curl-command", "file=@" + example);
    }

    @ParameterizedTest
    @CsvSource({"reportBricks, 1~1 1 1~1~#1 0", "reportTilings, 1~2 3~...~...~2"})
    void aReportsOutputMayBeLeftAlone(String operationId, String text, @TempDir Path folder) throws IOException {
        browser.open(service.url("/swagger-ui.html"));
        String operation = tryOut(operationId);
        new Select(browser.find(operation + " .body-param-content-type select")).selectByValue("multipart/form-data");
        Path input = Files.writeString(folder.resolve("input.txt"), text.replace('~', '\n'));
        browser.find(operation + " input[type=file]").sendKeys(input.toString());

        executeAndSee(operation, "\"matches\": true");
    }

    @Test
    void thePageAndSwaggerUiWorkUnderAContextPath() {
        try (RunningService prefixed = RunningService.start("--server.servlet.context-path=/puzzles")) {
            browser.open(prefixed.url("/puzzles#tilings"));
            counts("1,514 tilings");

            browser.click("#api-link");
            String operation = tryOut("countTilings");
            executeAndSee(operation, "1514");
            browser.sees(operation + " .request-url", prefixed.url("/puzzles/api/v1/tilings/count"));
        }
    }

    /** Gives the selector of the operation, ready to execute. */
    private static String tryOut(String operationId) {
        String operation = ".opblock[id$='-" + operationId + "']";
        browser.click(operation + " .opblock-summary-control");
        browser.click(operation + " .try-out__btn");
        return operation;
    }

    private static void executeAndSee(String operation, String answer) {
        browser.click(operation + " .execute");
        browser.sees(operation + " .live-responses-table tbody .response-col_status", "200");
        browser.sees(operation + " .live-responses-table .highlight-code", answer);
    }
}
