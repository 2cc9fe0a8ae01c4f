package dev.gridsolver.web.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.RunningService;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PastedAnswersTest {

    /** The answers are 2, 1 and 3 for the walls, and 2, 1 and 0 for the boards. */
    private static final String BRICKS = "3\n0 2 1\n1 1\n0 2 1\n1 0\n0 4 1\n1 1 0 1\n";

    private static final String TILINGS = "3\n2 3\n...\n...\n1 1\n#\n1 1\n.\n";

    /** A "~" stands for a line break. Each case is shown as what was expected, then + if it matches and ! if not. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            bricks  | #1 2~#2 1~#3 3                          | 2+ 1+ 3+
            bricks  | #3 3~#1 inf~#2 -1                       | inf! -1! 3+
            bricks  | #1 2~#3 3                               | 2+ ! 3+
            bricks  | #1~#2 1 0~#33                           | ! 1 0! !
            bricks  | #1 2~#1 2~#2 0~#2 1~#3 3~#4 9           | 2+ 0 1! 3+
            bricks  | debug~#1 2~7~#2 1~3~Finished in 2 ms    | 2+ 1+ 3+
            bricks  | Output: #1 2~Case #2: 1~#3: 03          | 2+ 1+ 03+
            bricks  | 1 2~2 1~3 3                             | 1 2! 2 1! 3 3!
            tilings | 2                                       | 2+ ! !
            tilings | 2~nan~0                                 | 2+ nan! 0+
            tilings | inf~1~0                                 | inf! 1+ 0+
            tilings | 2.0~1e0~-0                              | 2.0! 1e0! -0!
            tilings | 1,514~1~0                               | 1,514! 1+ 0+
            tilings | Ausgabe~2~1~0                           | 2+ 1+ 0+
            tilings | Output: 2~1~0                           | 2+ 1+ 0+
            tilings | Output: inf~1                           | inf! 1+ !
            tilings | Sample output 1~2~1                     | 2+ 1+ !
            tilings | **Printed:**~---~```text~2~1~```        | 2+ 1+ !
            tilings | Case 1: 2~Case 2: 5~Case 3:0            | 2+ 5! 0+
            tilings | 2~Segmentation fault~/* core            | 2+ Segmentation fault! !
            tilings | Output                                  | ! ! !
            """)
    void eachCaseIsComparedWithItsOwnLine(String puzzle, String pasted, String verdicts) {
        String text = (puzzle.equals("bricks") ? BRICKS : TILINGS) + pasted.replace('~', '\n');
        JsonNode cases = RunningService.shared()
                .post(puzzle + "/judge/report", text)
                .json()
                .required("cases");

        assertThat(cases.valueStream()
                        .map(read -> read.path("expected").asString("")
                                + (read.required("matches").asBoolean() ? "+" : "!"))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(verdicts);
    }

    @Test
    void withNothingPastedNothingIsCompared() {
        assertThat(RunningService.shared().post("tilings/judge/report", TILINGS).text())
                .contains("result")
                .doesNotContain("matches");
    }
}
