package dev.gridsolver.browser;

import static dev.gridsolver.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Presses the page's controls at random, some while replies are late, and holds what then shows against the service. */
class RandomWalkTest extends InBrowser {

    private static final long SEED = Long.getLong("walk.seed", 1);
    private static final int STEPS = Integer.getInteger("walk.steps", 70);

    /** Blasts take no time, and the page's own dice follow the seed. */
    private static final String HASTEN = """
            {
              const wait = setTimeout;
              window.setTimeout = action => wait(action);
              let roll = %d;
              Math.random = () => (roll = roll * 48271 %% 2147483647) / 2147483647;
            }
            """;

    /** Presses one of the controls that a selector finds, picks one of its options, or types a small number into it. */
    private static final String ACT = """
            const [selector, roll] = arguments;
            const controls = [...document.querySelectorAll('.puzzle:not([hidden]) ' + selector)]
                .filter(control => control.checkVisibility() && !control.disabled);
            const control = controls[roll % controls.length];
            if (control?.matches('[role=gridcell]')) {
              control.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true}));
            } else if (control?.matches('select, [type=number]')) {
              const options = [...control.options ?? []].filter(option => !option.disabled);
              control.value = options[roll % options.length]?.value ?? 2 + roll % 3;
              ['input', 'change'].forEach(name => control.dispatchEvent(new Event(name)));
            } else {
              control?.click();
            }
            """;

    private final Random random = new Random(SEED);

    @Test
    void aWallsAnswerLinkAndCommandBelongToIt() {
        Set<String> routes = walk(
                "#bricks?marbles=2&grid=2,0,1/1,3,1/1,1,2",
                "#bricks-solve,#bricks-par,#bricks-worth,#bricks-worth",
                "[role=gridcell],.chutes button,.playback button,.playback button,[value=marble],.tools input,"
                        + "#bricks-marbles,#bricks-width,#bricks-random,#bricks-undo,#bricks-undo,#bricks-redo",
                shown -> shown.requireOneWall(service));

        assertThat(routes).contains("bricks/solve", "bricks/clear", "bricks/moves");
    }

    @Test
    void aBoardsAnswerLinkAndCommandBelongToIt() {
        Set<String> routes = walk(
                "#tilings?board=ooo/ooo/ooo&pieces=domino,L3,dot:o",
                "#tilings-solve,#tilings-count,#tilings-pack,#tilings-cheapest,#tilings-next,#tilings-random",
                ".stage [role=gridcell],.tray button:not([data-tool=optional]),#tilings-turn,#tilings-hint,#tilings-lift,#tilings-ease,"
                        + ".pieces [data-piece$='4'],#tilings-target,#tilings-use,#tilings-copies,#tilings-reflect,"
                        + "#tilings-value-0,#tilings-cost-1,#tilings-symmetry,#tilings-width,#tilings-clear,"
                        + "#tilings-undo,#tilings-undo,#tilings-redo",
                shown -> shown.requireOneBoard(service));

        assertThat(routes)
                .map(route -> route.replace("tilings/", ""))
                .contains("find", "count", "pack", "cheapest", "list", "sample");
    }

    /** Gives the routes whose answers were on show. Questions and other actions are selectors, parted by commas. */
    private Set<String> walk(String link, String questions, String others, Consumer<OnShow> check) {
        browser.onEachPage(HASTEN.formatted(SEED));
        openPage(link);
        List<String> taken = new ArrayList<>();
        Set<String> routes = new HashSet<>();
        for (int step = 0; step < STEPS; step++) {
            boolean isSlow = random.nextInt(4) == 0;
            if (isSlow) {
                network.hold(Network.EVERY_ROUTE);
                taken.add("late " + act(random.nextBoolean() ? questions : others));
            }
            taken.add(act(random.nextInt(5) < 2 ? questions : others));
            if (isSlow) {
                network.release();
            }
            OnShow shown = atRest();
            try {
                check.accept(shown);
            } catch (AssertionError failure) {
                throw new AssertionError("After " + taken + " the page shows " + shown, failure);
            }
            if (shown.isAnswered()) {
                routes.add(shown.route());
            }
        }
        return routes;
    }

    private String act(String selectors) {
        String[] choices = selectors.split(",");
        String selector = choices[random.nextInt(choices.length)];
        browser.script(ACT, selector, random.nextInt(1000));
        return selector;
    }

    private OnShow atRest() {
        network.settle();
        eventually(() -> assertThat(browser.script("""
                return !document.querySelector('[data-blast], .chutes [aria-current=true]')
                    && document.querySelector('#bricks-play').textContent === 'Play'
                """)).isEqualTo(true));
        OnShow shown = OnShow.read(browser);
        eventually(() -> assertThat(browser.driver().getCurrentUrl()).isEqualTo(shown.link()));
        return shown;
    }
}
