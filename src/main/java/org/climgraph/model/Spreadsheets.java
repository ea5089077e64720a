package org.climgraph.model;

import java.util.regex.Pattern;

/** Keeps text from papers and services from being run by a spreadsheet. */
public final class Spreadsheets {
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.]+([eE][-+]?\\d+)?");

    /** In some countries a spreadsheet begins a cell at a semicolon too. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*+[=+@-])");

    private Spreadsheets() {}

    /** The cell with an apostrophe before whatever would be read as a formula. */
    public static String inert(String cell) {
        return NUMBER.matcher(cell).matches() ? cell : FORMULA.matcher(cell).replaceAll("$1'");
    }
}
