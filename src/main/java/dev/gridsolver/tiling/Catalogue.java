package dev.gridsolver.tiling;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shapes and the sets of shapes that can be asked for by name. */
public final class Catalogue {

    /** Every shape by its name, smallest first. */
    public static final Map<String, Shape> SHAPES = shapes("""
            monomino #      domino ##       I3 ###          L3 ##/#.
            I4 ####         L4 ###/#..      J4 ###/..#      O4 ##/##
            S4 .##/##.      Z4 ##./.##      T4 ###/.#.
            F5 .##/##./.#.  I5 #####        L5 ####/#...    N5 ###./..##
            P5 ###/##.      T5 ###/.#./.#.  U5 #.#/###      V5 #../#../###
            W5 #../##./.##  X5 .#./###/.#.  Y5 ####/.#..    Z5 ##./.#./.##
            hex1 ######            hex2 #####/#....       hex3 #####/.#...       hex4 #####/..#..
            hex5 ####./...##       hex6 ###../..###       hex7 ####/##..         hex8 ####/#.#.
            hex9 ####/#..#         hex10 ####/.##.        hex11 ###./#.##        hex12 ###./.###
            hex13 ###/###          hex14 ####/#.../#...   hex15 ####/.#../.#..   hex16 ###./..##/..#.
            hex17 ###./..##/...#   hex18 ###./..#./..##   hex19 ##../.###/.#..   hex20 ##../.###/..#.
            hex21 ##../.###/...#   hex22 ##../.##./..##   hex23 #.../####/#...   hex24 #.../####/.#..
            hex25 #.../####/..#.   hex26 #.../####/...#   hex27 .#../####/.#..   hex28 .#../####/..#.
            hex29 ###/##./#..      hex30 ###/##./.#.      hex31 ###/#.#/#..      hex32 ###/.#./##.
            hex33 ##./###/.#.      hex34 ##./###/..#      hex35 ##./.##/##.
            """);

    /** The members of every set by its name. J4 and Z4 belong to none, being mirror images of L4 and S4. */
    public static final Map<String, List<String>> SETS = sets();

    /** The pieces of the classic puzzle: L-trominoes, any number, any way up. */
    public static final List<Piece> L_TROMINO = List.of(Piece.of("L3", shape("L3"), true, true));

    private Catalogue() {}

    /** The shapes that a name in any letter case stands for, in the catalogue's spelling; none if it is unknown. */
    public static List<String> expand(String name) {
        List<String> members = SETS.get(name.toLowerCase(Locale.ROOT));
        return members != null
                ? members
                : SHAPES.keySet().stream().filter(name::equalsIgnoreCase).toList();
    }

    public static Shape shape(String name) {
        return Objects.requireNonNull(SHAPES.get(name), name);
    }

    private static Map<String, Shape> shapes(String table) {
        Map<String, Shape> shapes = new LinkedHashMap<>();
        Matcher entry = Pattern.compile("(\\w+) ([#./]+)").matcher(table);
        while (entry.find()) {
            shapes.put(entry.group(1), Shape.of(List.of(entry.group(2).split("/", -1))));
        }
        return Collections.unmodifiableMap(shapes);
    }

    private static Map<String, List<String>> sets() {
        Map<String, List<String>> sets = new LinkedHashMap<>();
        sets.put("trominoes", List.of("I3", "L3"));
        sets.put("tetrominoes", List.of("I4", "L4", "O4", "S4", "T4"));
        sets.put("pentominoes", List.of("F5", "I5", "L5", "N5", "P5", "T5", "U5", "V5", "W5", "X5", "Y5", "Z5"));
        sets.put(
                "hexominoes",
                SHAPES.keySet().stream().filter(name -> name.startsWith("hex")).toList());
        return Collections.unmodifiableMap(sets);
    }
}
