package org.climgraph.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.schema.Schemas.BUILT_IN;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.climgraph.model.Candidate;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Proposer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LicencesTest {
    private static final String QUOTATION = "Alpha uses the Beta scheme.";

    /** The tuples that Acharya et al. license. */
    private static List<String> published() {
        List<String> tuples = new ArrayList<>(List.of(
                "Model hasSubsequentVersion Model",
                "Model inheritedFrom Model",
                "Model hasComponent ModelComponent",
                "ModelComponent hasComponent ModelComponent",
                "ModelComponent hasSubsequentVersion ModelComponent",
                "ModelComponent producesVariable Variable",
                "ModelComponent appliesToRealm Realm",
                "Model usesPhysicalScheme PhysicalScheme",
                "Model hasPhysicalFeature PhysicalFeature",
                "Model hasSimulationType SimulationType",
                "Model hasMetric Metric",
                "Instrument measuresVariable Variable",
                "Instrument mountedOn Platform",
                "NaturalHazard isOfType HazardType",
                "Region hasClimateZone ClimateZone"));
        for (String place : List.of("Continent", "Country", "Subdivision", "City", "Region")) {
            tuples.add("WeatherEvent impactedRegion " + place);
            tuples.add("Teleconnection influencesRegion " + place);
            tuples.add("OceanCirculation observedInRegion " + place);
            tuples.add("NaturalHazard affectedRegion " + place);
        }
        return tuples;
    }

    @Test
    void passesTheThirtyFivePublishedTuples() {
        assertThat(BUILT_IN.violations(
                        published().stream().map(LicencesTest::candidate).toList()))
                .hasSize(35)
                .containsOnly(Optional.empty());
    }

    @Test
    void rejectsEachOfThemReversed() {
        List<Candidate> reversed = published().stream()
                .map(LicencesTest::candidate)
                .filter(c -> !c.subject().type().equals(c.object().type()))
                .map(c -> c.withEnds(c.object(), c.subject()))
                .toList();
        assertThat(BUILT_IN.violations(reversed))
                .hasSize(31)
                .allSatisfy(violation -> assertThat(violation.orElseThrow()).contains("it is reversed"));
    }

    @Test
    void topBraidAndTheQuickLookUpAgreeOnEveryLicensedSubjectAndProperty() {
        List<Candidate> candidates = BUILT_IN.licences().stream()
                .map(licence -> List.of(licence.subject(), licence.property()))
                .distinct()
                .flatMap(pair -> BUILT_IN.classes().stream()
                        .map(object ->
                                candidate(end("Alpha", pair.get(0)), pair.get(1), end("Beta", object), QUOTATION)))
                .toList();
        assertThat(BUILT_IN.violations(candidates).stream().map(Optional::isEmpty))
                .contains(true, false)
                .isEqualTo(candidates.stream()
                        .map(c -> BUILT_IN.licenses(
                                c.subject().type(), c.property(), c.object().type()))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Model evaluatedAgainst City | the object of Model evaluatedAgainst may be Dataset, Instrument, Platform
            Dataset mountedOn Platform | the subject of mountedOn may be Instrument
            Country hasClimateZone ClimateZone | the subject of hasClimateZone may be Region
            Instrument hasFrequency Frequency | Instrument may have developedBy, hasResolution, locatedAt
            Institution hasGrid Grid | Institution has no licences; a subject may be Dataset, Experiment
            Glacier studiedIn Country | the ontology has no class Glacier; the subject of studiedIn may be Model
            Model studiedIn Glacier | the ontology has no class Glacier; the object of Model studiedIn may be Place
            Teleconnection causes WeatherEvent | the ontology has no property causes; Teleconnection may have influencesRegion
            """)
    void namesTheTupleAndWhatIsAllowed(String tuple, String allowed) {
        assertThat(violation(BUILT_IN, candidate(tuple))).startsWith(tuple + " is not licensed: " + allowed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hasComponent | ModelComponent | ocean | a realm is not a component
            hasComponent | Model | The Sea-Ice model | a realm is not a component
            hasPhysicalFeature | PhysicalFeature | land surface | a realm is not a physical feature
            hasPhysicalFeature | PhysicalFeature | SSP5-8.5 scenario | an experiment is not
            hasPhysicalFeature | PhysicalFeature | r1i1p1f1 | an ensemble member is not
            hasPhysicalFeature | PhysicalFeature | 1.25° × 0.9° | a resolution is not
            hasPhysicalFeature | PhysicalFeature | T63L47 | a resolution is not
            hasPhysicalFeature | PhysicalFeature | sea surface temperature | a variable is not
            hasPhysicalFeature | PhysicalFeature | CMIP6 | a project is not
            usesPhysicalScheme | PhysicalScheme | convection | the quotation has neither a scheme word
            inheritedFrom | Model | cesm 2 | the subject and the object are the same thing
            """)
    void aGuardRefusesALicensedTuple(String property, String type, String words, String message) {
        Candidate candidate = candidate(end("CESM2", cg("Model")), cg(property), end(words, cg(type)), "It has that.");
        assertThat(violation(BUILT_IN, candidate))
                .startsWith("Model " + property + " " + type + " fails a guard: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hasComponent | ModelComponent | Modular Ocean Model | It has that.
            hasPhysicalFeature | PhysicalFeature | dynamic vegetation | It has that.
            hasPhysicalFeature | PhysicalFeature | temperature-dependent albedo | It has that.
            usesPhysicalScheme | PhysicalScheme | deep convection | Deep convection is parametrised.
            usesPhysicalScheme | PhysicalScheme | Kain–Fritsch | It runs with Kain–Fritsch.
            """)
    void theGuardsPassRealNames(String property, String type, String words, String quotation) {
        Candidate candidate = candidate(end("CESM2", cg("Model")), cg(property), end(words, cg(type)), quotation);
        assertThat(violation(BUILT_IN, candidate)).isEmpty();
    }

    @Test
    void anEventMayShareItsWordWithItsType() {
        Candidate candidate = candidate(
                end("drought", cg("NaturalHazard")), cg("isOfType"), end("drought", cg("HazardType")), QUOTATION);
        assertThat(violation(BUILT_IN, candidate)).isEmpty();
    }

    @Test
    void aLinkedEndIsJudgedByItsEntity() {
        Candidate.End pop = linked("the ocean component", "POP2");
        assertThat(violation(BUILT_IN, candidate(end("CESM2", cg("Model")), cg("hasComponent"), pop, QUOTATION)))
                .isEmpty();
        assertThat(violation(BUILT_IN, candidate(linked("POP", "POP2"), cg("coupledTo"), pop, QUOTATION)))
                .contains("the same thing");
    }

    @Test
    void aSubclassAddsToTheLicencesOfItsSuperclass() {
        Schema schema = Schemas.with("", """
                :Regional sh:targetClass cg:RegionalModel ; sh:closed true ;
                    sh:property [ sh:path cg:hasDomain ; sh:class cg:Domain ] ;
                    sh:property [ sh:path cg:studiedIn ; sh:class cg:Domain ] .
                """);
        assertThat(List.of("hasDomain Domain", "studiedIn Domain", "studiedIn City", "developedBy Institution"))
                .allSatisfy(rest -> assertThat(violation(schema, candidate("RegionalModel " + rest)))
                        .isEmpty());
        assertThat(List.of("Model hasDomain Domain", "Model studiedIn Domain", "RegionalModel studiedIn Realm"))
                .allSatisfy(
                        tuple -> assertThat(violation(schema, candidate(tuple))).contains("is not licensed"));
    }

    @Test
    void aConstraintInsideALicenceGuardsIt() {
        Schema schema = Schemas.with("", """
                :Gridded sh:targetClass cg:Dataset ; sh:property [ sh:path cg:hasGrid ; sh:class cg:Grid ;
                    sh:node [ sh:property [ sh:path rdfs:label ; sh:pattern "grid" ] ] ; sh:message "name a grid" ] .
                """);
        assertThat(violation(schema, candidate("Dataset hasGrid Grid")))
                .isEqualTo("Dataset hasGrid Grid fails a guard: name a grid");
    }

    @Test
    void aGuardMayTargetTheQuotationItself() {
        Schema schema =
                Schemas.with("", ":s sh:targetObjectsOf prov:value ; sh:minLength 99 ; sh:message 'quote more' .");
        assertThat(violation(schema, candidate("Model studiedIn City"))).endsWith("fails a guard: quote more");
    }

    @Test
    void aBrokenWordListAcceptsNothing() {
        Schema schema =
                Schemas.with("", ":s sh:targetClass cg:Model ; sh:path rdfs:label ; sh:not [ sh:pattern '(' ] .");
        assertThatThrownBy(() -> violation(schema, candidate("Model studiedIn City")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("shapes/: a shape cannot be evaluated");
    }

    @Test
    void threadsSharingAFreshSchemaGetTheSameAnswers() {
        List<Candidate> candidates = published().stream()
                .map(LicencesTest::candidate)
                .flatMap(c -> List.of(c, c.withEnds(c.object(), c.subject())).stream())
                .toList();
        Schema fresh = Schema.builtIn();
        assertThat(IntStream.range(0, 32).parallel().mapToObj(i -> fresh.violations(candidates)))
                .containsOnly(BUILT_IN.violations(candidates));
    }

    private static String violation(Schema schema, Candidate candidate) {
        return schema.violations(List.of(candidate)).get(0).orElse("");
    }

    private static Candidate candidate(String tuple) {
        String[] terms = tuple.split(" ", 3);
        return candidate(end("Alpha", cg(terms[0])), cg(terms[1]), end("Beta", cg(terms[2])), QUOTATION);
    }

    private static Candidate candidate(Candidate.End subject, String property, Candidate.End object, String quotation) {
        return new Candidate(subject, property, object, quotation, null, List.of(), Proposer.BUILT_IN, 1, false);
    }

    private static Candidate.End end(String words, String type) {
        return new Candidate.End(words, type, null, null);
    }

    private static Candidate.End linked(String words, String label) {
        String type = cg("ModelComponent");
        return new Candidate.End(words, type, null, new Entity(label, type, List.of(Name.of(label)), List.of()));
    }
}
