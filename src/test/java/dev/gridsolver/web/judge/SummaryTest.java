package dev.gridsolver.web.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import dev.gridsolver.tiling.Puzzles;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SummaryTest {
    /** Walls of 3, 2 and 2 bricks, whose answers are 2, 1 and 1. */
    private static final String WALLS = "3\n1 2 2\n1 0\n1 1\n1 2 2\n0 0\n1 1\n1 2 2\n1 0\n1 0\n";

    private final RunningService service = RunningService.shared();

    /** A "~" stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            '#1 2~#2 1~#3 1~'        | 0 |   |
            '#1 2 ~#2 1~#3 1~~~'     | 0 |   |
            '#1 9~#2 9~#3 9'         | 3 | 2 |
            '#1 9~#2 1~#3 9'         | 2 | 3 |
            '#1 2~#2 1'              | 1 | 3 | there is no answer from case 3 of 3 on; the program may have crashed or stopped there
            ''                       | 3 | 2 | there is no answer from case 1 of 3 on; the program may have crashed or stopped there
            '#1 2~#3 1'              | 1 | 2 |
            '#1 -1~#2 inf~#3 1'      | 2 | 2 |
            '#1 0.0~#2 1~#3 1'       | 1 | 1 | line 1 is "#1 0.0", but the judge expects "#1 2"
            '1 2~2 1~3 1'            | 3 | 2 | line 1 is "1 2", but the judge expects "#1 2"
            '#1 7~#2: 7~#3 1'        | 2 | 2 | line 2 is "#2: 7", but the judge expects "#2 1"
            2~1~1                    | 0 |   | line 1 is "2", but the judge expects "#1 2"
            '#1 2~#2: 1~#3 1'        | 0 |   | line 2 is "#2: 1", but the judge expects "#2 1"
            'debug~#1 2~#2 1~#3 1'   | 0 |   | line 1 is "debug", but the judge expects "#1 2"
            '#1 2~~#2 1~#3 1'        | 0 |   | line 2 is empty, but the judge expects "#2 1"
            '#1 2~#2 1~#3 1~#4 0'    | 0 |   | line 4 is "#4 0", but the judge expects no more lines
            """)
    void anOutputIsGradedAndItsLayoutChecked(String output, int wrong, Integer smallest, String warning) {
        JsonNode summary = upload(WALLS, output.replace('~', '\n').getBytes(StandardCharsets.UTF_8))
                .json()
                .required("summary");

        assertThat(summary.required("wrong").asInt()).isEqualTo(wrong);
        assertThat(summary.has("smallestWrong") ? summary.get("smallestWrong").asInt() : null)
                .isEqualTo(smallest);
        assertThat(summary.findValuesAsString("detail"))
                .containsExactlyElementsOf(Stream.ofNullable(warning).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void anOutputIsReadAsWindowsSavesIt(String encoding) {
        byte[] output = "\uFEFF#1 2\r\n#2 7\r\n#3 1\r\n".getBytes(Charset.forName(encoding));

        assertThat(upload(WALLS, output).json().required("summary"))
                .hasToString("{\"wrong\":1,\"smallestWrong\":2,\"warnings\":[]}");
    }

    @Test
    void answersGivenBothWaysAreRefused() {
        Answer refusal = upload(WALLS + "#1 2\n", "#1 2\n".getBytes(StandardCharsets.UTF_8));

        assertThat(refusal.status()).isEqualTo(400);
        assertThat(refusal.text()).contains("one way only");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bricks  | 1 2 2~1 0~1 1~5 2 2~1 0~1 1 | case 2 has 5 marbles
            bricks  | 1 1 2~1~1                   | case 1 has 1 column
            bricks  | 1 2 2~0 0~0 0               | case 1 has no brick
            bricks  | 1 2 2~1 0~0 1               | floating
            tilings | 1 21~.....................  | case 1 has 21 columns
            tilings | 1 1~#                       | case 1 has 0 open cells
            """)
    void aCaseOutsideTheJudgesConstraintsIsNamed(String puzzle, String text, String detail) {
        JsonNode warnings = service.post(puzzle + "/judge/report?summary=true&solve=false", text.replace('~', '\n'))
                .json()
                .at("/summary/warnings");

        assertThat(warnings.findValuesAsString("kind")).containsExactly("constraints");
        assertThat(warnings.at("/0/detail").asString()).contains(detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            bricks  | '#1 2~Exception in thread "main" java.lang.Error: Index 5 of 5~  at A.main(A.java:3)' | expects "#2 1"
            bricks  | '#1 2~Traceback (most recent call last):'  | expects "#2 1"
            bricks  | '#1 2#2 1#3 1'                             | one answer a line
            bricks  | '#1 2 #2 1 #3 1'                           | one answer a line
            tilings | '2 0 1'                                    | one answer a line
            tilings | '201'                                      | one answer a line
            """)
    void anOutputThatEndsAfterOneAnswerSaysWhy(String puzzle, String output, String format) {
        String input = puzzle.equals("bricks") ? WALLS : "3\n2 3\n...\n...\n1 1\n.\n2 2\n..\n.#\n";
        JsonNode warnings = upload(puzzle + "/judge/check", input, "name=\"output\"; filename=\"a\"", bytes(output))
                .json()
                .get("warnings");

        assertThat(warnings.findValuesAsString("kind")).containsExactly("format", "missing");
        assertThat(warnings.at("/0/detail").asString()).endsWith(format);
        assertThat(warnings.at("/1/detail").asString()).contains("from case 2 of 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"timeLimitMs=300", "solve=false"})
    void anAnswerThatWasNotCheckedIsNoPass(String query) {
        String text = "1\n45 48\n" + String.join("\n", Puzzles.open(45, 48)) + "\n7\n";
        JsonNode summary = service.post("tilings/judge/report?summary=true&" + query, text)
                .json()
                .get("summary");

        assertThat(summary.findValuesAsString("kind")).containsExactly("constraints", "unchecked");
        assertThat(summary.at("/warnings/1/detail").asString()).contains("1 answered case", "case 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            report?summary=true | name="ouput"; filename="a" | 2 | unknown part \\"ouput
            report?summary=true | name="output"              |   | there are no answers
            check               | name="output"; filename="" |   | there are no answers
            report              | name="file"; filename="a"  | 2 | more than one part
            """)
    void aVerdictOnAnswersThatDidNotArriveIsRefused(String route, String part, String output, String cause) {
        Answer refusal = upload("bricks/judge/" + route, WALLS, part, bytes(output == null ? "" : output));

        assertThat(refusal.status()).isEqualTo(400);
        assertThat(refusal.text()).contains(cause);
    }

    @Test
    void aCheckGivesTheSmallestWrongCaseAsJudgeText() {
        JsonNode wrong = upload("bricks/judge/check", WALLS, "name=\"output\"", bytes("#1 9~#2 1~#3 9"))
                .json()
                .get("smallestWrong");

        assertThat(wrong.get("input").asString()).isEqualTo("1\n1 2 2\n1 0\n1 0\n");
        assertThat(wrong.toString()).contains("\"case\":3", "\"printed\":\"9\",\"answer\":\"1\"", "earlier case");
    }

    private static byte[] bytes(String output) {
        return output.replace('~', '\n').getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void aReportHasNoSummaryUnlessAsked() {
        assertThat(service.post("bricks/judge/report", WALLS).json().propertyNames())
                .containsExactly("cases");
    }

    private Answer upload(String input, byte[] output) {
        return upload("bricks/judge/report?summary=true", input, "name=\"output\"; filename=\"a.txt\"", output);
    }

    private Answer upload(String route, String input, String outputPart, byte[] output) {
        String part = "--cut\r\nContent-Disposition: form-data; %s\r\n\r\n";
        ByteArrayOutputStream form = new ByteArrayOutputStream();
        form.writeBytes(bytes(
                part.formatted("name=\"file\"; filename=\"a.txt\"") + input + "\r\n" + part.formatted(outputPart)));
        form.writeBytes(output);
        form.writeBytes("\r\n--cut--\r\n".getBytes(StandardCharsets.UTF_8));
        return service.send(service.request("/api/v1/" + route, "Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.ofByteArray(form.toByteArray())));
    }
}
