package org.climgraph.vocabulary;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The rows of GeoNames dump files that are worth keeping. A row's kind shows in its shape, whatever its file's name. */
final class GeoNamesRows {
    record Continent(String id, String code, String name) {}

    record Country(String id, String code, String name, double area, long population, String continent) {}

    record Subdivision(String id, String code, String name) {}

    /** @param kind feature class and code, as in {@code P.PPLC} */
    record Feature(
            String id,
            String name,
            BigDecimal latitude,
            BigDecimal longitude,
            String kind,
            String country,
            String subdivision,
            long population) {}

    private static final int COLUMNS = 19;
    private static final int ADMIN_COLUMNS = 4;
    private static final long LARGE_CITY = 100_000;
    private static final Pattern ID = Pattern.compile("\\d+");
    private static final Pattern ADMIN_CODE = Pattern.compile("[A-Z]{2}\\..+");
    private static final Pattern OTHER_FILE =
            Pattern.compile(".*(readme|featureCodes|shapes_|timeZones|iso-languagecodes)[^/\\\\]*");
    private static final Pattern AREA = Pattern.compile("L\\.CONT|A\\.(PCL[DFIS]?|ADM1)");

    /** Parts of cities, and places that are abandoned or historical. */
    private static final Pattern NOT_A_CITY = Pattern.compile("P\\.PPL(X|H|Q|W|CH)");

    /** countryInfo.txt still lists the Netherlands Antilles, and Serbia and Montenegro. */
    private static final Set<String> DISSOLVED = Set.of("AN", "CS");

    private final Set<String> regionKinds = Bundled.words("geonames/region-codes.txt");
    private final List<Continent> continents = Bundled.lines("geonames/continents.tsv").stream()
            .map(line -> line.split("\t", -1))
            .map(cells -> new Continent(cells[1], cells[0], cells[2]))
            .toList();
    private final SortedMap<String, Country> countries = new TreeMap<>();
    private final SortedMap<String, Subdivision> subdivisions = new TreeMap<>();
    private final SortedMap<String, Feature> features = new TreeMap<>();
    private String lastModified = "";

    GeoNamesRows(List<Path> files) {
        SourceFiles.read(files, (name, text) -> {
            if (!OTHER_FILE.matcher(name).matches()) {
                SourceFiles.lines(name, text, line -> add(line.split("\t", -1)));
            }
        });
    }

    List<Continent> continents() {
        return continents;
    }

    /** By ISO code. */
    Map<String, Country> countries() {
        return countries;
    }

    /** By a code such as {@code US.CA}. */
    Map<String, Subdivision> subdivisions() {
        return subdivisions;
    }

    /** By id: cities, regions, and the rows that give coordinates to continents, countries and subdivisions. */
    Map<String, Feature> features() {
        return features;
    }

    String lastModified() {
        return lastModified;
    }

    boolean isRegion(String kind) {
        return regionKinds.contains(kind);
    }

    private void add(String[] cells) {
        if (cells.length == COLUMNS && ID.matcher(cells[0]).matches()) {
            addFeature(cells);
        } else if (cells.length == COLUMNS && cells[0].length() == 2) {
            if (!DISSOLVED.contains(cells[0])) {
                double area = number(cells[6]).doubleValue();
                long population = number(cells[7]).longValue();
                countries.put(
                        cells[0],
                        new Country(id(cells[16]), cells[0], name(cells[4]), area, population, continent(cells[8])));
            }
        } else if (cells.length == ADMIN_COLUMNS && ADMIN_CODE.matcher(cells[0]).matches()) {
            if (cells[0].lastIndexOf('.') == 2) {
                subdivisions.put(cells[0], new Subdivision(id(cells[3]), cells[0], name(cells[1])));
            }
        } else {
            throw new IllegalArgumentException(
                    "not a tab-separated row of a GeoNames dump, countryInfo.txt or admin1CodesASCII.txt");
        }
    }

    private void addFeature(String[] cells) {
        String kind = cells[6] + "." + cells[7];
        long population = number(cells[14]).longValue();
        boolean wanted = cells[6].equals("P")
                ? (population >= LARGE_CITY || kind.equals("P.PPLC"))
                        && !NOT_A_CITY.matcher(kind).matches()
                : isRegion(kind) || AREA.matcher(kind).matches();
        if (wanted) {
            BigDecimal latitude = degrees(cells[4], 90);
            BigDecimal longitude = degrees(cells[5], 180);
            String subdivision = cells[8] + "." + cells[10];
            features.put(
                    cells[0],
                    new Feature(
                            cells[0], name(cells[1]), latitude, longitude, kind, cells[8], subdivision, population));
            lastModified = cells[18].compareTo(lastModified) > 0 ? cells[18] : lastModified;
        }
    }

    private String continent(String code) {
        if (continents.stream().noneMatch(continent -> continent.code().equals(code))) {
            throw new IllegalArgumentException("'" + code + "' is not a continent code");
        }
        return code;
    }

    private static String id(String cell) {
        if (!ID.matcher(cell).matches()) {
            throw new IllegalArgumentException("'" + cell + "' is not a GeoNames id");
        }
        return cell;
    }

    private static String name(String cell) {
        if (cell.isBlank()) {
            throw new IllegalArgumentException("the name is empty");
        }
        return cell.strip();
    }

    private static BigDecimal degrees(String cell, int limit) {
        BigDecimal degrees = number(cell);
        if (cell.isBlank() || Math.abs(degrees.doubleValue()) > limit) {
            throw new IllegalArgumentException("'" + cell + "' is not a coordinate");
        }
        return degrees;
    }

    private static BigDecimal number(String cell) {
        try {
            return cell.isBlank() ? BigDecimal.ZERO : new BigDecimal(cell.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + cell + "' is not a number", e);
        }
    }
}
