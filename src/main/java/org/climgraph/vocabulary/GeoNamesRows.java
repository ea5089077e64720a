package org.climgraph.vocabulary;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.TextLines;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;

/** The rows of GeoNames dump files that are worth keeping. A row's kind shows in its shape, whatever its file's name. */
final class GeoNamesRows {
    record Continent(String id, String code, String name) {}

    record Country(String id, String code, String name, double area, long population, String continent) {}

    record Subdivision(String id, String code, String name) {}

    /**
     * A row of a dump.
     *
     * @param alternates its other names in plain letters, with commas between
     * @param renowned whether it is known by several names
     * @param kind feature class and code, as in {@code P.PPLC}
     * @param country empty if it lies in none or in several
     * @param district a code such as {@code US.CA.037}
     */
    record Feature(
            String id,
            String name,
            String alternates,
            boolean renowned,
            BigDecimal latitude,
            BigDecimal longitude,
            String kind,
            String country,
            String district,
            long population) {
        String subdivision() {
            return district.substring(0, district.lastIndexOf('.'));
        }
    }

    private static final int COLUMNS = 19;
    private static final int ADMIN_COLUMNS = 4;
    private static final int RENOWNED_NAMES = 4;
    /** Several times what allCountries gives by default, and what fits a heap of 2 GB. */
    private static final int MOST_FEATURES = 1_000_000;

    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Z][a-z][A-Za-z' -]{3,}");
    private static final String ALTERNATE_NAMES = "\\d+\\t\\d+\\t[\\w-]*\\t[^\\t]+(\\t1?){0,4}(\\t[^\\t]*){0,2}\\R";
    private static final Set<String> LANGUAGES = Set.of("en", "zh");
    private static final Pattern ID = Pattern.compile("\\d+");
    private static final Pattern ADMIN_CODE = Pattern.compile("[A-Z]{2}\\..+");
    private static final Pattern OTHER_FILE =
            Pattern.compile(".*(readme|featureCodes|shapes_|timeZones|iso-languagecodes)[^/\\\\]*");
    private static final Pattern AREA = Pattern.compile("L\\.CONT|A\\.(PCL[DFIS]?|ADM[12])");

    /** Parts of cities, and places that are abandoned or historical. */
    private static final Pattern NOT_A_CITY = Pattern.compile("P\\.PPL(X|H|Q|W|CH)");

    /** countryInfo.txt still lists the Netherlands Antilles, and Serbia and Montenegro. */
    private static final Set<String> DISSOLVED = Set.of("AN", "CS");

    private final Set<String> regionKinds = Bundled.words("geonames/region-codes.txt");
    private final List<Continent> continents = Bundled.rows("geonames/continents.tsv").stream()
            .map(cells -> new Continent(cells[1], cells[0], cells[2]))
            .toList();
    private final SortedMap<String, Country> countries = new TreeMap<>();
    private final SortedMap<String, Subdivision> subdivisions = new TreeMap<>();
    private final SortedMap<String, Feature> features = new TreeMap<>();
    private final Map<String, String> modified = new HashMap<>();

    private final Set<String> lesserKinds = Bundled.words("geonames/lesser-codes.txt");
    private final Map<String, List<Name>> translations = new HashMap<>();
    private final long smallestCity;
    private final Set<String> wantedNames;

    /** @param wantedNames in lower case; a lesser feature with one of them is kept however little known */
    GeoNamesRows(List<Path> files, long smallestCity, Set<String> wantedNames, Consumer<String> badRows) {
        this.smallestCity = smallestCity;
        this.wantedNames = wantedNames;
        Set<String> nameFiles = new HashSet<>();
        InputFiles.walk(files, file -> {
            if (file.startsWith(ALTERNATE_NAMES)) {
                nameFiles.add(file.shown());
            } else if (!OTHER_FILE.matcher(file.name()).matches()) {
                TextLines.forEach(file, line -> add(line.split("\t", -1)), badRows);
            }
        });
        for (Feature area : features.values()) {
            String code = area.kind().equals("A.ADM1") ? area.subdivision() : area.district();
            if (area.kind().startsWith("A.ADM")) {
                subdivisions.putIfAbsent(code, new Subdivision(area.id(), code, area.name()));
            }
        }
        if (!nameFiles.isEmpty()) {
            features.keySet().forEach(id -> translations.put(id, List.of()));
            countries.values().forEach(country -> translations.put(country.id(), List.of()));
            subdivisions.values().forEach(subdivision -> translations.put(subdivision.id(), List.of()));
            InputFiles.walk(files, file -> {
                if (nameFiles.contains(file.shown())) {
                    TextLines.forEach(file, line -> addTranslation(line.split("\t", -1)), badRows);
                }
            });
        }
    }

    /** A place's English and Chinese names in alternateNames. */
    List<Name> translations(String id) {
        return translations.getOrDefault(id, List.of());
    }

    /** The columns are id, place, language and name, and then whether it is preferred, short, colloquial or historic. */
    private void addTranslation(String[] cells) {
        if (cells.length < 4) {
            throw new IllegalArgumentException("not a tab-separated row of alternateNames");
        }
        if (LANGUAGES.contains(cells[2])
                && translations.containsKey(cells[1])
                && Arrays.stream(cells).skip(6).limit(2).noneMatch("1"::equals)) {
            Name name = new Name(name(cells[3]), cells[2].equals("en") ? "" : cells[2], false);
            translations.put(
                    cells[1],
                    Stream.concat(translations(cells[1]).stream(), Stream.of(name))
                            .sorted(Comparator.comparing(Name::text))
                            .toList());
        }
    }

    List<Continent> continents() {
        return continents;
    }

    /** By ISO code. */
    Map<String, Country> countries() {
        return countries;
    }

    /** By a code such as {@code US.CA} or {@code US.CA.037}. */
    Map<String, Subdivision> subdivisions() {
        return subdivisions;
    }

    /** By id: cities, regions, and the rows that give coordinates to continents, countries and subdivisions. */
    Map<String, Feature> features() {
        return features;
    }

    String lastModified() {
        return modified.values().stream()
                .filter(date -> !date.isBlank())
                .max(Comparator.naturalOrder())
                .orElse("undated");
    }

    boolean isRegion(String kind) {
        return regionKinds.contains(kind) || lesserKinds.contains(kind);
    }

    private void add(String[] cells) {
        if (cells.length == COLUMNS && ID.matcher(cells[0]).matches()) {
            addFeature(cells);
        } else if (cells.length == COLUMNS && cells[0].matches("[A-Z]{2}")) {
            if (!DISSOLVED.contains(cells[0])) {
                double area = number(cells[6]).doubleValue();
                long population = number(cells[7]).longValue();
                countries.put(
                        cells[0],
                        new Country(id(cells[16]), cells[0], name(cells[4]), area, population, continent(cells[8])));
            }
        } else if (cells.length == ADMIN_COLUMNS && ADMIN_CODE.matcher(cells[0]).matches()) {
            subdivisions.put(cells[0], new Subdivision(id(cells[3]), cells[0], name(cells[1])));
        } else {
            throw new IllegalArgumentException(
                    "not a tab-separated row of a GeoNames dump, countryInfo.txt or admin1CodesASCII.txt");
        }
    }

    private void addFeature(String[] cells) {
        String kind = cells[6] + "." + cells[7];
        long population = number(cells[14]).longValue();
        boolean renowned = StringUtils.countMatches(cells[3], ',') + 1 >= RENOWNED_NAMES;
        boolean wanted = cells[6].equals("P")
                ? (population >= smallestCity || kind.equals("P.PPLC"))
                        && !NOT_A_CITY.matcher(kind).matches()
                : regionKinds.contains(kind)
                        || (lesserKinds.contains(kind) && (renowned || hasWantedName(cells)))
                        || AREA.matcher(kind).matches();
        if (!wanted) {
            return;
        }
        if (features.size() >= MOST_FEATURES) {
            throw new InputException("more than " + MOST_FEATURES + " places pass the filter; raise --min-population");
        }
        boolean shared = isRegion(kind)
                && Arrays.stream(cells[9].split(",")).anyMatch(code -> !code.isEmpty() && !code.equals(cells[8]));
        Feature feature = new Feature(
                cells[0],
                name(cells[1]),
                Arrays.stream(cells[3].split(","))
                        .filter(PLAIN_NAME.asMatchPredicate())
                        .collect(Collectors.joining(",")),
                renowned,
                degrees(cells[4], 90),
                degrees(cells[5], 180),
                kind,
                shared ? "" : cells[8],
                cells[8] + "." + cells[10] + "." + cells[11].replace(".", ""),
                population);
        // Dumps of several dates may overlap, and their order must not decide.
        if (cells[18].compareTo(modified.getOrDefault(cells[0], "")) >= 0) {
            features.put(cells[0], feature);
            modified.put(cells[0], cells[18]);
        }
    }

    private boolean hasWantedName(String[] cells) {
        return Arrays.stream(
                        (cells[1] + "," + cells[3]).toLowerCase(Locale.ROOT).split(","))
                .anyMatch(wantedNames::contains);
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
