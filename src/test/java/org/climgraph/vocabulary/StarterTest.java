package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StarterTest {
    private final Vocabulary starter = Vocabulary.starter();

    @Test
    void noLinkDangles() {
        assertThat(rows().flatMap(StarterTest::links))
                .isNotEmpty()
                .allMatch(id -> starter.entity(id).isPresent());
    }

    @Test
    void whatIsPublishedLinksOnlyToWhatIsPublished() {
        assertThat(published().flatMap(StarterTest::links)).isNotEmpty().allMatch(starter::isPublished);
    }

    @Test
    void staysSmallEnoughForEveryStore() {
        int triples = published()
                .mapToInt(entity ->
                        1 + entity.names().size() + entity.attributes().size())
                .sum();
        assertThat(triples).isBetween(20_000, 42_000);
    }

    @Test
    void usesOnlyDefinitionsAndTheTermsOfTheOntology() {
        Schema schema = Schema.builtIn();
        Set<String> properties = rows().flatMap(entity -> entity.attributes().stream())
                .map(Attribute::property)
                .filter(property -> !property.equals(Properties.DEFINITION))
                .collect(Collectors.toSet());
        assertThat(rows().map(Entity::type).distinct()).isSubsetOf(schema.classes());
        assertThat(properties).isSubsetOf(schema.properties());
    }

    @Test
    void noIdHasTwoDisjointClasses() {
        Lexicon lexicon = new Lexicon();
        starter.ofType(Places.COUNTRY).forEach(lexicon::know);
        List<Entity> unmerged = new ArrayList<>(lexicon.read(Classpath.texts(Starter.class, "starter/lexicon/")));
        rows().forEach(unmerged::add);
        Schema schema = Schema.builtIn();
        Map<String, String> types = new HashMap<>();
        assertThat(unmerged)
                .noneMatch(row -> schema.disjoint(types.computeIfAbsent(row.id(), id -> row.type()), row.type()));
    }

    @Test
    void noPlaceContainsItself() {
        assertThat(rows())
                .noneMatch(place -> starter.ancestors(place).stream()
                        .anyMatch(ancestor -> ancestor.values(Places.PARENT).contains(place.id())));
    }

    @Test
    void aCuratedGeoNamesIdAgreesWithTheExtract() {
        Source geonames = starter.sources().get(starter.sources().size() - 1);
        assertThat(rows().filter(row -> Places.isLocal(row.type()) || row.type().equals(Places.COUNTRY)))
                .isNotEmpty()
                .allMatch(row -> geonames.table()
                        .find(row.id())
                        .filter(listed -> listed.type().equals(row.type()))
                        .isPresent());
    }

    @ParameterizedTest
    @CsvSource({
        "U.S., https://sws.geonames.org/6252001/",
        "Madagascar, https://sws.geonames.org/1062947/",
        "Antarctica, https://sws.geonames.org/6255152/",
        "Singapore, https://sws.geonames.org/1880251/",
        "Greenland, https://sws.geonames.org/3425505/",
        "Tibet, https://sws.geonames.org/1279685/",
        "Red Sea, https://sws.geonames.org/350155/",
        "Qinghai–Tibet Plateau, region/tibetanplateau",
        "MPI-ESM1.2-LR, model/mpiesm12lr",
        "inmcm4, model/inmcm4",
        "SSP5-8.5, experiment/ssp585",
        "precipitation, variable/pr",
        "sea ice area fraction, variable/siconc",
        "MIROC, model/miroc",
        "NCAR-CLM4, model-component/clm4",
        "CAM6, model-component/cam6"
    })
    void aWellKnownNameHasOnePlainMeaning(String name, String id) {
        assertThat(plainMeanings(name)).containsExactly(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reading", "Mobile", "Nice", "Central", "Northern", "Jackson", "so", "pr", "historical"})
    void anEverydayWordIsListedAsAmbiguous(String word) {
        assertThat(starter.senses(word)).isNotEmpty();
        assertThat(plainMeanings(word)).isEmpty();
    }

    @Test
    void aRegionReachesTheCitiesOfItsCountries() {
        Entity mombasa = starter.entity(plainMeanings("Mombasa").get(0)).orElseThrow();
        assertThat(starter.ancestors(mombasa))
                .extracting(Entity::label)
                .containsSubsequence("Mombasa", "Kenya", "East Africa", "sub-Saharan Africa");
    }

    @Test
    void aVariableThatCmip6RenamedKeepsItsCmip5Code() {
        assertThat(starter.entity("variable/sic")).isEmpty();
        assertThat(starter.entity("variable/siconc").orElseThrow().values(Terms.cg("identifier")))
                .containsExactly("siconc", "sic");
    }

    @Test
    void aModelHasItsInstitutionAndComponents() {
        Entity cesm2 = starter.entity("model/cesm2").orElseThrow();
        assertThat(cesm2.values(Terms.cg("developedBy"))).containsExactly("institution/ncar");
        assertThat(cesm2.values(Terms.cg("hasComponent"))).contains("model-component/cam6", "model-component/pop2");
    }

    private List<String> plainMeanings(String name) {
        return starter.senses(name).stream()
                .filter(sense -> !sense.name().ambiguous())
                .map(sense -> sense.entity().id())
                .distinct()
                .toList();
    }

    private Stream<Entity> rows() {
        return starter.sources().stream().flatMap(source -> source.entities().stream());
    }

    private Stream<Entity> published() {
        return starter.sources().stream().flatMap(source -> starter.published(source).stream());
    }

    /** A feature code is a term of GeoNames' ontology, not an entity. */
    private static Stream<String> links(Entity entity) {
        return entity.attributes().stream()
                .filter(attribute -> attribute.datatype() == null)
                .map(Attribute::value)
                .filter(value -> !value.startsWith(Terms.GN));
    }
}
