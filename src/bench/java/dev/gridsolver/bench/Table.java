package dev.gridsolver.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a Markdown table, a row at a time, since rows can take minutes. */
final class Table {

    Table(String... headings) {
        System.out.println();
        row((Object[]) headings);
        System.out.println("|---".repeat(headings.length) + "|");
    }

    void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String mebibytes(long bytes) {
        return bytes < 1 << 20 ? "< 1 MiB" : Math.round(bytes / 1048576.0) + " MiB";
    }

    static String threeDigits(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
}
