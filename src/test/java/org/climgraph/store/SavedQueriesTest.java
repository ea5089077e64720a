package org.climgraph.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.Syntax;
import org.climgraph.sparql.Engine;
import org.climgraph.sparql.Services;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedQueriesTest {
    private static final String DROUGHT = "the drought|affectedRegion|southern Madagascar|3|10.0000/dry|A dry south"
            + "|The drought struck southern Madagascar.";

    private static Store store;
    private static Serving serving;

    @BeforeAll
    static void open(@TempDir Path folder) {
        store = Stores.example(folder);
        serving = store.serve();
        for (int tries = 0; !serving.isInMemory(); tries++) {
            Lock.pause(tries);
        }
    }

    @AfterAll
    static void close() {
        serving.close();
    }

    /** The answer from TDB2, which must also be the one from memory. */
    private static List<String> answer(String name, String... binding) {
        Query query = SavedQueries.named(name)
                .orElseThrow()
                .parse(binding.length == 0 ? Map.of() : Map.of(binding[0], binding[1]));
        List<String> rows = serving.read(
                graphs -> new Engine(query, Services.NONE).answer(graphs, answer -> Stores.rows(answer.rowSet())));
        List<String> fromMemory =
                serving.query(query, Services.NONE, new AtomicBoolean(), answer -> Stores.rows(answer.rowSet()));
        assertThat(fromMemory).isEqualTo(rows);
        return rows;
    }

    @Test
    void eachIsStandardSparqlWithATrueHeader() {
        assertThat(SavedQueries.all()).hasSizeGreaterThanOrEqualTo(10).allSatisfy(query -> {
            assertThat(QueryFactory.create(query.text(), Syntax.syntaxSPARQL_11).isSelectType())
                    .isTrue();
            assertThat(query.question()).endsWith("?");
            assertThat(query.text()).contains("\n# Keywords: ");
            assertThat(query.text().lines().filter(line -> line.startsWith("# Parameter: ")))
                    .hasSize(query.parameters().size());
            query.parameters()
                    .forEach((name, value) ->
                            assertThat(query.text()).contains("# Parameter: " + name + " = " + value + ": "));
        });
    }

    @Test
    void findsFactsWithinAPlaceByNameOrIri() {
        assertThat(answer("facts-about-place")).containsExactly(DROUGHT);
        assertThat(answer("facts-about-place", "place", "https://sws.geonames.org/1062947/"))
                .containsExactly(DROUGHT);
        assertThat(answer("facts-about-place", "place", "east africa"))
                .hasSize(3)
                .contains(DROUGHT);
    }

    @Test
    void findsFactsByThingOrPaper() {
        assertThat(answer("facts-about"))
                .containsExactly(
                        "CESM2|studiedIn|Eastern Africa|2|10.0000/dry|A dry south|We ran CESM2 over East Africa.");
        assertThat(answer("facts")).hasSize(5);
        assertThat(answer("facts", "from", "10.0000/DRY")).hasSize(3).contains(DROUGHT);
    }

    @Test
    void countsClaimsAndMentions() {
        assertThat(answer("papers")).containsExactly("A dry south|10.0000/dry|3", "A wet year||2");
        assertThat(answer("most-mentioned")).containsExactly("CESM2|cesm2|2", "CESM1|cesm1|1", "NorESM2|noresm|1");
    }

    @Test
    void relatesModelsByComponentAndDescent() {
        assertThat(answer("related-models"))
                .containsExactly(
                        "CESM1|descends from|CCSM4|",
                        "CESM2|descends from|CCSM4|",
                        "CESM2|descends from|CESM1|",
                        "CESM2|shares a component with|NorESM2|CAM6");
    }

    @Test
    void keepsEachPapersModelsWithItsOwnHazard() {
        assertThat(answer("models-for-hazard"))
                .containsExactly(
                        "CESM2|uses|southern Madagascar|10.0000/dry|A dry south",
                        "CESM1|mentions|southern Madagascar|10.0000/dry|A dry south");
        assertThat(answer("models-for-hazard", "place", "India")).isEmpty();
    }

    @Test
    void quotesTeleconnections() {
        assertThat(answer("teleconnections"))
                .containsExactly(
                        "ENSO|India|1|10.0000/dry|A dry south|ENSO affects India.",
                        "ENSO|India|||A wet year|India feels ENSO.");
    }

    @Test
    void findsInstrumentsThroughComponents() {
        assertThat(answer("instruments-for-model")).containsExactly("precipitation|DPR|GPM|");
    }

    @Test
    void countsOnlyGroundedUnlicensedPatterns() {
        assertThat(answer("unlicensed-patterns"))
                .containsExactly("Platform|drivenBy|Model|1|1|not licensed|GPM is driven by CESM2 in Georgia.");
    }

    @Test
    void explainsAcceptanceAndRejection() {
        assertThat(answer("why"))
                .containsExactly(
                        "CESM2|studiedIn|Eastern Africa|accepted||it is stated|rules|||v1|A dry south"
                                + "|We ran CESM2 over East Africa.",
                        "GPM|drivenBy|CESM2|rejected|ConformanceGate|not licensed|language model|m|p1|v1|A wet year"
                                + "|GPM is driven by CESM2 in Georgia.");
    }

    @Test
    void tellsFirstHandSupportFromCitation() {
        assertThat(answer("corroborated-facts")).containsExactly("ENSO|influencesRegion|India|2|1");
        assertThat(answer("corroborated-facts", "atLeast", "3")).isEmpty();
    }

    @Test
    void listsTheReviewQueue() {
        assertThat(answer("review-queue"))
                .containsExactly(
                        "Georgia|two places|Georgia (state)|georgia|||A wet year|GPM is driven by CESM2 in Georgia.");
    }

    @Test
    void aValueStaysAValue() {
        QueryText echo = new QueryText("echo", "SELECT ?x {\nVALUES ?x { \"\" }\n}");
        for (String value : List.of("a\" \"b", "\\u0022 \\u0022b", "$1\\", "a\n} }#", "https://a/> <https://b/")) {
            List<String> rows = serving.read(graphs -> new Engine(echo.parse(Map.of("x", value)), Services.NONE)
                    .answer(graphs, answer -> Stores.rows(answer.rowSet())));
            assertThat(rows).containsExactly(value);
        }
        assertThatThrownBy(() -> answer("corroborated-facts", "atLeast", "2 3")).hasMessageContaining("whole number");
        assertThatThrownBy(() -> answer("why", "abuot", "x")).hasMessageContaining("it has about");
    }
}
