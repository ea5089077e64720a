package org.climgraph.vocabulary.esgf;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.Sheet;

/** Reads intake-esm catalogues, lists of CORDEX simulations, and CORDEX grid tables. */
final class Tables {
    private static final String POLE_LONGITUDE = "pollon|grid_north_pole_longitude";
    private static final String POLE_LATITUDE = "pollat|grid_north_pole_latitude";
    private static final String DOMAIN = "domain_id";
    private static final String CORNER = "tlc_lon";

    private Tables() {}

    static void read(InputFile file, Archive archive, Coverage coverage, Consumer<String> badRows) throws IOException {
        Optional<Sheet> found = Sheet.find(
                file,
                String.join("|", Facet.MODEL.column(), POLE_LATITUDE, CORNER),
                String.join("|", Facet.EXPERIMENT.column(), Facet.VARIABLE.column(), DOMAIN));
        if (found.isEmpty()) {
            badRows.accept(file.shown()
                    + ": neither JSON nor a table with columns such as source_id, experiment_id and variable_id");
            return;
        }
        Sheet sheet = found.get();
        if (sheet.has(POLE_LATITUDE)) {
            sheet.forEach(row -> grid(row, coverage), badRows);
        } else if (sheet.has(CORNER)) {
            sheet.forEach(row -> outline(row, coverage), badRows);
        } else {
            catalogue(sheet, archive, badRows);
        }
    }

    private static void catalogue(Sheet sheet, Archive archive, Consumer<String> badRows) throws IOException {
        Map<String, Facet.Field> columns = new LinkedHashMap<>(Facet.fields());
        columns.keySet().removeIf(name -> !sheet.has(name));
        if (sheet.has("date") && sheet.has("version")) {
            // The date is then the version of the dataset.
            columns.put("version", new Facet.Field(Facet.MODEL_VERSION, 0));
        }
        boolean listsFiles = sheet.has("path");
        boolean listsVariables = sheet.has(Facet.VARIABLE.column());
        sheet.forEach(
                row -> {
                    Listing listing = new Listing();
                    columns.forEach((name, field) -> listing.offer(field, row.get(name)));
                    if (listsVariables && !listing.has(Facet.VARIABLE)) {
                        throw new IllegalArgumentException("the row names no variable");
                    }
                    // A list of simulations has planned and running ones too.
                    if (listsVariables
                            || !sheet.has("status")
                            || row.get("status").equalsIgnoreCase("published")) {
                        archive.add(listing, listsFiles);
                    }
                },
                badRows);
    }

    /** A row with no pole is the regular grid to which a domain's output is interpolated, not a domain. */
    private static void grid(Sheet.Row row, Coverage coverage) {
        if (row.get(POLE_LATITUDE).isEmpty() || row.get(DOMAIN).endsWith("i")) {
            return;
        }
        double across = number(row, "dlon|grid_spacing_longitude");
        double up = number(row, "dlat|grid_spacing_latitude");
        Extent extent = new Extent(
                number(row, POLE_LONGITUDE),
                number(row, POLE_LATITUDE),
                number(row, "ll_lon|lower_left_longitude") - across / 2,
                number(row, "ll_lat|lower_left_latitude") - up / 2,
                number(row, "nlon|n_longitude") * across,
                number(row, "nlat|n_latitude") * up);
        for (String column : List.of(DOMAIN, "CORDEX_domain")) {
            coverage.define(row.get(column), extent);
        }
    }

    /** Eight points do not fix the curved edges of a domain, so a table of them adds nothing to its grid. */
    private static void outline(Sheet.Row row, Coverage coverage) {
        if (coverage.extent(row.get(DOMAIN)).isEmpty()) {
            throw new IllegalArgumentException(
                    "the corners of " + row.get(DOMAIN) + " do not fix its extent; import its grid table");
        }
    }

    private static double number(Sheet.Row row, String column) {
        try {
            return Double.parseDouble(row.get(column).replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(column.replace("|", " or ") + " is not a number", e);
        }
    }
}
