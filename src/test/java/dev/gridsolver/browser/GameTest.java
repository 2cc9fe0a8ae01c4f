package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;

/** A game, the solver's drops and the score belong together, whatever is pressed between them. */
class GameTest extends InBrowser {

    private static final String WALL = "2,0/1,3/1,1";
    private static final String LINK = "#bricks?marbles=1&grid=" + WALL;

    @Test
    void eachColumnsWorthShowsAboveTheWallThatItIsFor() {
        openPage(LINK);
        browser.click("#bricks-worth");
        eventually(() -> assertThat(chutes()).containsExactly("3", "2"));
        browser.sees("[data-worth=best]", "2");
        assertThat(copied(".copy-curl")).contains("bricks/moves");

        browser.fill("#bricks-marbles", "2");
        assertThat(chutes()).containsExactly("0", "1");
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 3");
        browser.click("#bricks-worth");
        eventually(() -> assertThat(chutes()).containsExactly("2", "1"));
        browser.click("#bricks-back");
        assertThat(chutes()).containsExactly("0", "1");
    }

    @Test
    void paintingOnAPlayedWallRewindsFirst() {
        openPage(LINK);
        pickPower(0);
        solveAndStep();
        browser.click(cell(2, 0));
        browser.sees("#bricks-work", "Rewound");
        seesWall(WALL);

        browser.click(cell(2, 0));
        seesWall("2,0/1,3/0,1");
    }

    @Test
    void aParLongerThanTheLimitOnMarblesIsWatchedAndPlayed() {
        String row = String.join(",", Collections.nCopies(20, "1"));
        openPage("#bricks?marbles=1&grid=" + String.join("/", Collections.nCopies(20, row)));
        browser.click("#bricks-par");
        browser.sees("#bricks-best", "Par: 400 marbles");
        String lastColumn = browser.find("#bricks-drops :nth-child(400)").getDomProperty("textContent");
        browser.click("#bricks-drops :nth-child(399)");
        browser.click(cell(0, Integer.parseInt(lastColumn)));

        browser.sees("#bricks-hand", "With help", "Cleared with 400 marbles", "The solver dropped 399");
    }

    @Test
    void moreMarblesLetAGameGoOnAndKeepThePar() {
        openPage("#bricks?marbles=2&grid=1,1,1,1");
        browser.click(cell(0, 0));
        browser.click(cell(0, 1));
        browser.sees("#bricks-hand", "Game over");
        browser.fill("#bricks-marbles", "12");
        browser.click(cell(0, 2));
        browser.sees("#bricks-hand", "You leave 1", "9 marbles to go");

        browser.click("#bricks-par");
        browser.sees("#bricks-best", "Par: 4");
        browser.fill("#bricks-marbles", "3");
        browser.click(cell(0, 3));
        browser.sees("#bricks-hand", "Cleared with 4 marbles; par is 4");
    }

    @Test
    void undoBringsBackTheScoreOfTheDropsThatItBringsBack() {
        openPage(LINK);
        browser.click("#bricks-solve");
        browser.sees("#bricks-best", "2 of 5");
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 3");
        browser.click("#bricks-par");
        browser.sees("#bricks-best", "Par: 2");
        browser.click("#bricks-undo");
        browser.click("#bricks-step");

        browser.sees("#bricks-position", "The solver's drop 1 of 1", "leaves 2");
        browser.sees("#bricks-best", "2 of 5");
    }

    @Test
    void exampleStartsThePlayedExampleAfresh() {
        openPage("");
        String example = cells("power");
        solveAndStep();
        browser.click("#bricks-example");

        browser.sees("#bricks-best", "Not solved yet");
        seesWall(example);
    }

    @Test
    void aGameThatEndsWithoutTheBestSaysHowToGetIt() {
        openPage(LINK);
        network.cut("bricks/solve");
        browser.click(cell(0, 0));

        browser.sees("#bricks-hand", "Game over. Press Solve");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"back|0,1,1", "undo|0,1,1", "rewind|1,1,1"})
    void whatIsPressedAfterASlowMarbleWins(String control, String wall) {
        openPage("#bricks?marbles=3&grid=1,1,1");
        browser.click(cell(0, 0));
        browser.sees("#bricks-hand", "You leave 2");
        network.hold("bricks/replay");
        browser.click(cell(0, 1));
        browser.click("#bricks-" + control);
        network.release();

        assertThat(browser.all("#bricks-drops button")).hasSize(1);
        seesWall(wall);
    }

    @Test
    void solveComparesAGameAndWatchSetsItAside() {
        openPage("#bricks?marbles=4&grid=1,1,1,2,1");
        browser.click(cell(0, 0));
        browser.click(cell(0, 1));
        browser.sees("#bricks-hand", "You leave 3");
        browser.fill("#bricks-marbles", "2");

        browser.click("#bricks-solve");

        browser.sees("#bricks-hand", "You leave 3", "2 more than the best possible");
        browser.click("#bricks-watch");
        browser.sees("#bricks-position", "The solver's");
        browser.click("#bricks-undo");
        browser.sees("#bricks-hand", "You leave 3");
    }

    @Test
    void aSearchThatIsEndedSaysSoAndLeavesItsDrops() {
        openPage(tooHardToProve());
        startLongSolve();
        browser.sees("#bricks-best", "not proven");

        browser.click("#bricks-worth");
        browser.sees("#bricks-work", "Solving was stopped");
        browser.click("#bricks-work .cancel");

        assertThat(browser.all("#bricks-drops button")).hasSize(40);
    }

    @Test
    void aRemarkGoesWithWhatItWasAbout() {
        openPage(LINK);
        browser.click(cell(0, 0));
        browser.sees("#bricks-best", "2 of 5");
        network.settle();
        browser.click("#bricks-worth");
        browser.sees("#bricks-work", "No marble is left");

        browser.click("#bricks-undo");

        browser.sees("#bricks-work", "A marble hits");
        browser.sees("#bricks-best", "2 of 5");
    }

    private static void solveAndStep() {
        browser.click("#bricks-solve");
        browser.sees("#bricks-position", "The solver's drops");
        browser.click("#bricks-step");
    }

    private static List<String> chutes() {
        return browser.all("#bricks-chutes button").stream()
                .map(WebElement::getText)
                .toList();
    }
}
