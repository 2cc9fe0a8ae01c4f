package dev.gridsolver.web.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.judge.JudgeFormat;
import dev.gridsolver.judge.JudgeReader;
import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class JudgeTextTest {

    private static final String BRICKS = "2\n2 2 3\n2 0\n1 3\n1 1\n1 4 2\n0 1 0 0\n1 2 1 1\n";
    private static final String TILINGS = "2\n2 3\n...\n...\n2 2\n#.\n..\n";

    private final RunningService service = RunningService.shared();

    static Stream<Named<Function<String, byte[]>>> waysToSave() {
        Stream<Named<Function<String, byte[]>>> encodings = Stream.of(
                Named.of("UTF-16LE", text -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE)),
                Named.of("UTF-16BE", text -> text.getBytes(StandardCharsets.UTF_16)),
                Named.of("a title in EUC-KR", text -> ("예제 입력 1\n" + text).getBytes(Charset.forName("EUC-KR"))));
        Map<String, UnaryOperator<String>> edits = Map.of(
                "BOM and CRLF", text -> "\uFEFF" + text.replace("\n", "\r\n"),
                "CR and no final newline", text -> text.strip().replace("\n", "\r"),
                "blank lines and odd spaces",
                        text -> text.replace(" ", "\t\u00A0").replace("\n", "\u3000\n\n "),
                "commas and semicolons", text -> text.replace(" 2", ";2").replace(" ", ", "),
                "comments",
                        text -> "/* 7\n8 */" + text.replace("\n", " // 1 /*\n").replace(" 3", "/**/3"),
                "titles", text -> "Sample 1\nhttps://example.org/5656\n" + text,
                "code fences", text -> "```text\n" + text + "```\nOutput\n~~~\n7\n~~~\n",
                "no case count", text -> text.substring(2),
                "rows packed or spread", text -> text.replace("1 2 1 1", "1211").replace("#.", "# ."),
                "answers below", text -> text + "\n#1 7\n#2 -1\n#3 inf\n");
        return Stream.concat(
                encodings,
                edits.entrySet().stream()
                        .map(edit -> Named.of(
                                edit.getKey(),
                                text -> edit.getValue().apply(text).getBytes(StandardCharsets.UTF_8))));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void textAsPeopleSaveItGivesTheCleanAnswers(Function<String, byte[]> save) {
        assertThat(post("bricks/judge", save.apply(BRICKS)).text()).isEqualTo("#1 0\n#2 4\n");
        assertThat(post("tilings/judge", save.apply(TILINGS)).text()).isEqualTo("2\n1\n");
    }

    /** In the text, "/" stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bricks  | 1/1 2 2/1 1/1         | case 1, line 4: the row has 1 cell, but the width is 2
            bricks  | 1/1 2 2/1 1 1 1/1 1   | case 1, line 3: the row has 4 cells
            bricks  | 1/1 2 2/1 1           | case 1, line 3: the text ends here, so row 2 of 2 is missing
            bricks  | 1/1 2 1/1 10          | case 1, line 3: a power is 10
            bricks  | 1/1 2 1/1 -1          | case 1, line 3: unknown character '-'
            bricks  | 1/257 1 1/1           | case 1, line 2: marbles is 257, but must be from 0 to 256
            bricks  | 1/1 2 3/1 1 1/1 1 1   | width and height look swapped
            bricks  | 1/1 2 1/11/11         | line 4: this looks like a row too many in case 1
            bricks  | 1/1 2 1/1 1/1 1       | line 4: this looks like a row too many in case 1
            bricks  | 32 2 32 01 31 1       | curl -d strips them, so use --data-binary
            bricks  | input.txt             | this looks like a file's name
            bricks  | {"marbles": 1,/"grid": [[1]]} | this looks like JSON
            bricks  | 1/1 2/..              | may be for the other puzzle
            tilings | 1/1 1 1/1             | may be for the other puzzle
            tilings | 2/2 2/../2 2/../..    | case 1, line 4: unknown character '2'
            tilings | 2/2 2/../2 2/../..    | row 2 of 2 is missing
            tilings | 3/1 1/./              | case 2, line 3: the text ends here, but the count says 3 cases
            tilings | 2/1 1/./0             | the count says 2 cases and only 1 came before
            tilings | 1/1 1/./1 1/.         | line 4: the count says 1 case, but more cases follow
            tilings | 2/1 3/.../.../1 1/.   | case 1 may have a row too many
            tilings | 1/1 1/./..            | line 4: this looks like a row too many in case 1
            bricks  | 1/1 1 1/1/Next/1 2 1/1 1 | line 5: the count says 1 case, but more cases follow
            tilings | 1/2 2 1 2/../../##    | line 2: expected a header "height width", but found 4 numbers; this looks like BOARDCOVER2
            bricks  | 1/2 2 1 2/../../##    | send each case to tilings/pack
            tilings | 99999999999/1 1/.     | line 1: the case count is 99999999999, but must be from 1 to 10000
            tilings | 0/                    | line 1: the case count is 0
            tilings | 1/600 600/.           | case 1, line 2: the case has 360000 cells, but the limit is 250000
            tilings | <?xml version         | line 1: this looks like XML
            tilings | Just a title/         | there is no case
            """)
    void aMistakeIsRefusedWithItsPlaceAndCause(String puzzle, String text, String detail) {
        Answer answer = post(puzzle + "/judge", text.replace('/', '\n').getBytes(StandardCharsets.UTF_8));

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.json().get("detail").asString())
                .contains(detail)
                .contains("line " + answer.json().get("line") + ":");
    }

    @ParameterizedTest
    @SuppressWarnings("unchecked")
    @ValueSource(strings = {"bricksJudge", "tilingsJudge"})
    void anyBytesGiveCasesOrAClearError(String judge) {
        JudgeFormat<Object> format =
                service.context().getBean(judge, Judge.class).format();
        byte[] likely = "0123 \n\n\r.#/*,x\u00A0".getBytes(StandardCharsets.UTF_8);
        Random random = new Random(judge.length());
        int read = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            byte[] sample =
                    ((judge.startsWith("bricks") ? BRICKS : TILINGS) + "#1 0\n4\n").getBytes(StandardCharsets.UTF_8);
            byte[] text = Arrays.copyOf(sample, sample.length - (trial % 3 == 0 ? random.nextInt(sample.length) : 0));
            for (int edits = random.nextInt(trial % 10 == 0 ? 40 : 3); edits > 0; edits--) {
                text[random.nextInt(text.length)] =
                        random.nextInt(5) == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            try {
                assertThat(JudgeReader.read(text, null, format, 10, characters -> {})
                                .cases())
                        .isNotEmpty();
                read++;
            } catch (InvalidInputException refused) {
                assertThat(refused.getMessage()).matches("(case \\d+, )?line [1-9]\\d*: \\P{Cc}{10,400}");
            }
        }
        assertThat(read).isBetween(1000, 29_000);
    }

    @Test
    void readsAnUploadedFile() {
        String form = "--cut\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"in.txt\"\r\n\r\n" + TILINGS
                + "\r\n--cut--\r\n";
        String type = "multipart/form-data; boundary=cut";

        assertThat(service.post("tilings/judge", form.formatted("file"), "Content-Type", type)
                        .text())
                .isEqualTo("2\n1\n");
        assertThat(service.post("tilings/judge", form.formatted("other"), "Content-Type", type)
                        .text())
                .contains("unknown part", "other");
        assertThat(service.post("tilings/judge", form.substring(0, 80).formatted("file"), "Content-Type", type)
                        .status())
                .isEqualTo(400);
        assertThat(service.post("tilings/judge", TILINGS, "Content-Type", "multipart/form-data")
                        .status())
                .isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource({"255,200,2", "3000,400,shorten the file's name"})
    void aFilesNameMayBeLong(int letters, int status, String answer) {
        String form = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + "글".repeat(letters)
                + "\"; filename*=UTF-8''" + "%EA%B8%80".repeat(letters) + "\r\n\r\n" + TILINGS + "\r\n--cut--\r\n";
        Answer reply = service.post("tilings/judge", form, "Content-Type", "multipart/form-data; boundary=cut");

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.text()).contains(answer);
    }

    @Test
    void answersTenThousandCases() {
        assertThat(service.post("tilings/judge", "2 3\n...\n...\n".repeat(10_000))
                        .text())
                .isEqualTo("2\n".repeat(10_000));
        assertThat(service.post("tilings/judge", "1 1\n#\n".repeat(10_001)).text())
                .contains("case 10001", "the limit is 10000 cases");
    }

    @Test
    void aCaseThatIsTooHardFailsTheRequestByName() {
        JsonNode problem = service.post("tilings/judge?timeLimitMs=300", "2 3\n...\n...\n" + hardBoard())
                .json();

        assertThat(problem.get("status").asInt()).isEqualTo(422);
        assertThat(List.of(problem.get("case").asInt(), problem.get("line").asInt()))
                .containsExactly(2, 4);
    }

    /** No machine reads this in a millisecond, and only a reader that reaches the end finds the fault there. */
    @Test
    void theTimeLimitCoversTheReadingOfALargeText() {
        String text = ("12 12\n" + "............\n".repeat(12)).repeat(9999) + "?";

        assertThat(service.post("tilings/judge?timeLimitMs=1", text).status()).isEqualTo(422);
        assertThat(service.post("tilings/judge?timeLimitMs=60000", text).status())
                .isEqualTo(400);
    }

    @Test
    void inAReportHardCasesDoNotStarveEasyOnes() {
        JsonNode cases = service.post(
                        "tilings/judge/report?timeLimitMs=2000",
                        "6\n" + hardBoard().repeat(4) + TILINGS.substring(2) + "#5 2\n#6 7\n")
                .json()
                .get("cases");

        assertThat(cases.findValuesAsString("status")).containsExactly("422", "422", "422", "422");
        assertThat(cases.findValuesAsString("detail")).allMatch(detail -> detail.contains("share"));
        assertThat(cases.findValuesAsString("count")).containsExactly("2", "1");
        assertThat(cases.findValuesAsString("expected")).containsExactly("2", "7");
        assertThat(cases.findValuesAsString("matches")).containsExactly("true", "false");
    }

    @Test
    void aReportsRequestCanBePostedAsItIs() {
        JsonNode solved = service.post("bricks/judge/report", BRICKS).json().at("/cases/1");
        JsonNode onlyRead =
                service.post("bricks/judge/report?solve=false", BRICKS).json().at("/cases/1");

        assertThat(onlyRead.propertyNames()).containsExactly("case", "request");
        assertThat(service.post("bricks/solve", onlyRead.get("request")).json().get("drops"))
                .isEqualTo(solved.at("/result/drops"));
    }

    /** It takes long and needs little memory, so that time runs out first on any machine. */
    private static String hardBoard() {
        return "700 18\n" + (".".repeat(18) + "\n").repeat(700);
    }

    private Answer post(String route, byte[] body) {
        return service.send(service.request("/api/v1/" + route, "Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofByteArray(body)));
    }
}
