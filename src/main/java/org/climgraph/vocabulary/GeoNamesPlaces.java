package org.climgraph.vocabulary;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.GeoNamesRows.Continent;
import org.climgraph.vocabulary.GeoNamesRows.Country;
import org.climgraph.vocabulary.GeoNamesRows.Feature;
import org.climgraph.vocabulary.GeoNamesRows.Subdivision;
import org.jspecify.annotations.Nullable;

/** Makes places of the rows of GeoNames files, each within the smallest area that is listed. */
final class GeoNamesPlaces {
    /** GeoNames lists it as a country as well as a continent. */
    private static final String ANTARCTICA = "AQ";

    /** In a country smaller than this many square kilometres, a city of its name or size is the country. */
    private static final double CITY_STATE_AREA = 1500;

    private static final double CITY_STATE_SHARE = 0.9;

    /** A city this large is what its name means, even if a dictionary has the word (Shanghai, London). */
    private static final long FAMOUS_CITY = 2_000_000;

    /** A smaller town is not known by its name alone. */
    private static final long LARGE_CITY = 100_000;

    private final GeoNamesRows rows;
    private final PlaceNames placeNames = new PlaceNames();
    private final EntityTable.Builder entities = new EntityTable.Builder();

    /** The IRIs of countries and subdivisions, by code. */
    private final Map<String, String> areas = new HashMap<>();

    private final Set<String> countryKeys = new HashSet<>();

    /** A subdivision's code followed by the key of a city in it. */
    private final Set<String> cityKeys = new HashSet<>();

    /** How many regions bear each name's key. */
    private final Map<String, Integer> regionKeys = new HashMap<>();

    /** @param countries those to which a dump without countryInfo.txt refers */
    GeoNamesPlaces(GeoNamesRows rows, List<Entity> countries) {
        this.rows = rows;
        for (Entity country : countries) {
            country.values(Places.COUNTRY_CODE).forEach(code -> areas.put(code, country.id()));
            countryKeys.add(Ids.key(country.label()));
        }
    }

    EntityTable places() {
        rows.features().values().stream()
                .filter(feature -> rows.isRegion(feature.kind()))
                .forEach(region -> regionKeys.merge(Ids.key(region.name()), 1, Integer::sum));
        addCountries();
        rows.subdivisions().forEach((code, subdivision) -> areas.put(code, Places.iri(subdivision.id())));
        rows.features().values().forEach(this::addFeature);
        rows.subdivisions().values().forEach(this::addSubdivision);
        // Sorting needs a second copy of the entities, and the rows take more room than both.
        rows.features().clear();
        cityKeys.clear();
        return entities.build();
    }

    private void addCountries() {
        Map<String, String> continents = new HashMap<>();
        for (Continent continent : rows.continents()) {
            continents.put(continent.code(), Places.iri(continent.id()));
            add(continent.id(), Places.CONTINENT, List.of(Name.of(continent.name())), null, "", 0);
        }
        areas.put(ANTARCTICA, Objects.requireNonNull(continents.get("AN")));
        for (Country country : rows.countries().values()) {
            String continent = continents.get(country.continent());
            if (!country.code().equals(ANTARCTICA)) {
                areas.put(country.code(), Places.iri(country.id()));
                countryKeys.add(Ids.key(country.name()));
                List<Name> names = PlaceNames.names(placeNames.spellings(country.name()), name -> false);
                add(country.id(), Places.COUNTRY, names, continent, country.code(), country.population());
            }
        }
    }

    private void addFeature(Feature feature) {
        boolean city = feature.kind().startsWith("P.");
        if (city ? isCityState(feature) : !rows.isRegion(feature.kind())) {
            return;
        }
        List<String> spellings = placeNames.spellings(feature.name());
        Predicate<String> ambiguous = name -> isCountryName(name)
                || (city ? feature.population() < LARGE_CITY && !isCapital(feature) : isObscure(feature, name))
                || (placeNames.mistakable(name) && !(city && feature.population() >= FAMOUS_CITY));
        List<Name> names = new ArrayList<>(PlaceNames.names(spellings, ambiguous));
        // The dump does not say in which language another name is.
        for (String other : StringUtils.split(feature.alternates(), ',')) {
            if (!placeNames.mistakable(other)) {
                names.add(new Name(other, "", city || !other.contains(" ") || ambiguous.test(other)));
            }
        }
        if (city && (feature.population() >= LARGE_CITY || isCapital(feature))) {
            cityKeys.add(feature.subdivision() + Ids.key(spellings.get(0)));
        }
        // A region's row gives the subdivision of its centre, which need not hold all of it.
        add(
                feature.id(),
                city ? Places.CITY : Places.REGION,
                names,
                area(city ? feature.district() : feature.country()),
                feature.country(),
                feature.population());
    }

    private static boolean isCapital(Feature city) {
        return city.kind().equals("P.PPLC");
    }

    private boolean isObscure(Feature region, String name) {
        return !region.renowned()
                && (!name.contains(" ")
                        || CommonWords.shared().isEveryday(name)
                        || regionKeys.getOrDefault(Ids.key(name), 0) > 1);
    }

    /** The smallest listed area of a code such as {@code US.CA.037}. */
    private @Nullable String area(String code) {
        return areas.containsKey(code) || !code.contains(".")
                ? areas.get(code)
                : area(StringUtils.substringBeforeLast(code, "."));
    }

    /** The bare name of a subdivision that is called after a city in it usually means the city. */
    private void addSubdivision(Subdivision subdivision) {
        String country = subdivision.code().substring(0, 2);
        List<Name> names = PlaceNames.names(
                placeNames.subdivisionSpellings(subdivision.name()),
                name -> subdivision.code().lastIndexOf('.') > 2
                        || isCountryName(name)
                        || placeNames.mistakable(name)
                        || cityKeys.contains(subdivision.code() + Ids.key(name)));
        add(
                subdivision.id(),
                Places.SUBDIVISION,
                names,
                area(StringUtils.substringBeforeLast(subdivision.code(), ".")),
                country,
                0);
    }

    private boolean isCountryName(String name) {
        return countryKeys.contains(Ids.key(name));
    }

    private boolean isCityState(Feature city) {
        Country country = rows.countries().get(city.country());
        return country != null
                && country.area() < CITY_STATE_AREA
                && (Ids.key(city.name()).equals(Ids.key(country.name()))
                        || city.population() >= CITY_STATE_SHARE * country.population());
    }

    private void add(
            String id, String type, List<Name> names, @Nullable String parent, String country, long population) {
        List<Attribute> attributes = new ArrayList<>(List.of(Attribute.text(Places.GEONAMES_ID, id)));
        if (parent != null) {
            attributes.add(Attribute.link(Places.PARENT, parent));
        }
        if (!country.isEmpty()) {
            attributes.add(Attribute.text(Places.COUNTRY_CODE, country));
        }
        Feature feature = rows.features().get(id);
        long people = population == 0 && feature != null ? feature.population() : population;
        if (people > 0) {
            attributes.add(Attribute.integer(Terms.GN + "population", people));
        }
        if (feature != null) {
            attributes.add(Attribute.link(Terms.GN + "featureCode", Terms.GN + feature.kind()));
            attributes.add(degrees("latitude", feature.latitude()));
            attributes.add(degrees("longitude", feature.longitude()));
        }
        Stream<Name> translations = rows.translations(id).stream()
                .map(name -> new Name(
                        name.text(), name.language(), names.get(0).ambiguous() || placeNames.mistakable(name.text())));
        // A name that alternateNames vouches for comes before the same name in the dump's own column.
        entities.add(new Entity(
                Places.iri(id),
                type,
                Stream.of(Stream.of(names.get(0)), translations, names.stream())
                        .flatMap(part -> part)
                        .toList(),
                attributes));
    }

    private static Attribute degrees(String property, BigDecimal value) {
        return new Attribute(Terms.cg(property), value.toPlainString(), Terms.XSD + "decimal");
    }
}
