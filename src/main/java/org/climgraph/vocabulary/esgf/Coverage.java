package org.climgraph.vocabulary.esgf;

import static org.climgraph.model.Terms.cg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Bundled;
import org.climgraph.vocabulary.Vocabulary;

/** Finds the places that a domain covers. GeoNames has no outlines, so a place is judged by the cities in it. */
final class Coverage {
    private static final long LARGE_CITY = 1_000_000;

    /** Fewer cities than this say too little about how far a region, such as an ocean, reaches. */
    private static final int CITIES_OF_A_REGION = 20;

    /** The places of which a domain holds all the cities, and those of which it holds some. */
    record Covered(List<Entity> whole, List<Entity> part) {}

    /** A place with coordinates; its chain is its own id and those of all that contains it. */
    private record Point(double latitude, double longitude, List<String> chain) {}

    private final Vocabulary vocabulary;
    private final Map<String, Extent> extents = new HashMap<>();
    private final Map<Extent, Covered> covered = new HashMap<>();
    private final List<Point> points = new ArrayList<>();
    private final Map<String, Integer> totals = new HashMap<>();

    Coverage(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        for (String[] cells : Bundled.rows("esgf/domains.tsv")) {
            double[] n =
                    Stream.of(cells).skip(1).mapToDouble(Double::parseDouble).toArray();
            for (String code : cells[0].split(" ", -1)) {
                define(code, new Extent(n[0], n[1], n[2], n[3], n[4], n[5]));
            }
        }
    }

    void define(String code, Extent extent) {
        extents.put(code.toUpperCase(Locale.ROOT), extent);
    }

    /** EUR-11i is the output of EUR-11 on another grid, and EUR-11 is EUR at one resolution. */
    Optional<Extent> extent(String domain) {
        String code = domain.toUpperCase(Locale.ROOT).replaceFirst("(?<=\\d)I$", "");
        return Optional.ofNullable(extents.getOrDefault(code, extents.get(code.split("-", 2)[0])));
    }

    Optional<Covered> of(String domain) {
        return extent(domain).map(extent -> covered.computeIfAbsent(extent, this::cover));
    }

    private Covered cover(Extent extent) {
        Map<String, Integer> inside = new HashMap<>();
        for (Point point : points()) {
            if (extent.contains(point.latitude(), point.longitude())) {
                point.chain().forEach(id -> inside.merge(id, 1, Integer::sum));
            }
        }
        Set<String> whole = new HashSet<>();
        inside.forEach((id, count) -> {
            if (count.equals(totals.get(id)) && (count >= CITIES_OF_A_REGION || !is(place(id), "Region"))) {
                whole.add(id);
            }
        });
        return new Covered(
                whole.stream()
                        .map(this::place)
                        .filter(place -> isWorthListing(place, whole))
                        .toList(),
                inside.keySet().stream()
                        .filter(id -> !whole.contains(id))
                        .map(this::place)
                        .toList());
    }

    /** Subdivisions and small cities go without saying where something that contains them is covered. */
    private boolean isWorthListing(Entity place, Set<String> whole) {
        boolean large = place.values(Terms.GN + "population").stream()
                .anyMatch(population -> Long.parseLong(population) >= LARGE_CITY);
        return large
                || !(is(place, "City") || is(place, "Subdivision"))
                || vocabulary.ancestors(place).stream().map(Entity::id).noneMatch(whole::contains);
    }

    private List<Point> points() {
        if (points.isEmpty()) {
            // Antarctica has no city, so a continent's own point counts too.
            for (String className : List.of("City", "Continent")) {
                vocabulary.ofType(cg(className)).forEach(this::addPoint);
            }
        }
        return points;
    }

    private void addPoint(Entity place) {
        List<String> latitude = place.values(cg("latitude"));
        List<String> longitude = place.values(cg("longitude"));
        if (!latitude.isEmpty() && !longitude.isEmpty()) {
            List<String> chain = Stream.concat(Stream.of(place), vocabulary.ancestors(place).stream())
                    .map(Entity::id)
                    .toList();
            chain.forEach(id -> totals.merge(id, 1, Integer::sum));
            points.add(new Point(Double.parseDouble(latitude.get(0)), Double.parseDouble(longitude.get(0)), chain));
        }
    }

    private Entity place(String id) {
        return vocabulary.entity(id).orElseThrow();
    }

    private static boolean is(Entity place, String className) {
        return place.type().equals(cg(className));
    }
}
