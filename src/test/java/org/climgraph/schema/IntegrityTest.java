package org.climgraph.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.schema.Schemas.BUILT_IN;
import static org.climgraph.schema.Schemas.soundGraph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.topbraid.shacl.vocabulary.SH;

class IntegrityTest {
    private static final Validation VALIDATION = Validation.of(BUILT_IN);

    /** Triples to take from the sound graph and triples to add to it, and the start of the message that follows. */
    record Fault(String removed, String added, String message) {
        Report report() {
            return VALIDATION.check(soundGraph(removed, added));
        }
    }

    static final List<Fault> FAULTS = List.of(
            new Fault(":claim rdf:subject :cesm .", "", "A claim needs exactly one rdf:subject"),
            new Fault("", ":claim rdf:predicate cg:coupledTo .", "A claim needs exactly one rdf:predicate"),
            new Fault(":claim rdf:object :cam .", ":claim rdf:object 'CAM6' .", "A claim needs exactly one rdf:object"),
            new Fault(":cesm cg:hasComponent :cam .", "", "The triple of a claim is not in the graph"),
            new Fault(":claim prov:wasDerivedFrom :evidence .", "", "A claim lacks evidence"),
            new Fault(":claim cg:statedIn :paper .", "", "A claim, rejection or review item needs exactly one paper"),
            new Fault(":extraction a cg:Extraction .", "", "A claim or rejection does not say what made it"),
            new Fault("", ":evidence prov:wasQuotedFrom :other .", "A claim is not backed by its own paper"),
            new Fault(":claim cg:confidence 0.9 .", ":claim cg:confidence 90 .", "A confidence"),
            new Fault("", ":evidence prov:value 'Other words.' .", "Evidence needs exactly one quotation"),
            new Fault(":evidence prov:wasQuotedFrom :paper .", "", "Evidence needs exactly one paper"),
            new Fault(":evidence cg:rendition :file .", "", "Evidence does not say in which file"),
            new Fault(":evidence cg:start 10 .", ":evidence cg:start '10' .", "Evidence has no valid start"),
            new Fault(":evidence cg:end 28 .", "", "Evidence has no valid end"),
            new Fault(":evidence cg:end 28 .", ":evidence cg:end 29 .", "The offsets of evidence"),
            new Fault("", ":evidence cg:subjectEnd 2 .", "The span of a subject"),
            new Fault("", ":evidence cg:objectStart -1 .", "The span of an object"),
            new Fault(":evidence cg:page 1 .", ":evidence cg:page 0 .", "A page"),
            new Fault("", ":paper cg:hasRendition :lost .", "A paper points to a file"),
            new Fault(":file cg:fileHash 'abc' .", "", "A file is not identified"),
            new Fault("", ":paper cg:doi 'doi:10.5555/example' .", "A DOI"),
            new Fault(":agent a prov:SoftwareAgent .", "", "An extraction has no agent"),
            new Fault(":extraction cg:ontologyVersion '1' .", "", "An extraction does not say which ontology"),
            new Fault("", ":decision a cg:Decision .", "A decision, or its undoing"),
            new Fault("", ":claim prov:wasInfluencedBy :lost .", "A claim or rejection rests on a decision"),
            new Fault("", ":rejected rdf:subject :cesm .", "A rejected candidate has rdf:subject"),
            new Fault(":rejected cg:rejectedBy cg:JudgeGate .", "", "A rejected candidate does not name its gate"),
            new Fault(":rejected cg:reason 'negated' .", "", "A rejection or review item does not say why"),
            new Fault("", ":rejected prov:wasDerivedFrom :lost .", "A rejection or review item points to missing"),
            new Fault("", ":kenya rdfs:label 'Republic of Kenya' .", "An entity needs exactly one label"),
            new Fault(":kenya rdfs:label 'Kenya' .", "", "An entity needs exactly one label"),
            new Fault("", ":kenya a cg:RegionalModel .", "An entity is in two disjoint classes"),
            new Fault("", ":paper cg:mentions :lost .", "A link leads to something that the graph does not describe"),
            new Fault("", ":kenya gn:parentFeature :lost .", "The parent of a place"),
            new Fault("", ":kenya cg:within :cesm .", "A place lies within something"),
            new Fault("", ":kenya cg:within :kenya .", "A place lies within itself"),
            new Fault("", ":africa cg:geonamesId 6255146 .", "A GeoNames id"),
            new Fault("", ":africa cg:latitude 91.0 ; cg:longitude 0.0 .", "A latitude"),
            new Fault(":kenya cg:longitude 38.0 .", "", "A longitude"),
            new Fault("", ":kenya <" + Terms.GEO + "hasGeometry> :lost .", "A geometry"),
            new Fault("", ":claim cg:startYear 2021 ; cg:endYear 2019 .", "A period"),
            new Fault("", ":use a cg:DatasetUse .", "A dataset use needs exactly one role"),
            new Fault("", ":use a cg:DatasetUse ; cg:period '2000', '2010' .", "A dataset use has several periods"),
            new Fault("", ":use cg:statedDoi 'doi:10.5555/example' .", "The DOI of a dataset use"),
            new Fault("", ":use cg:hasDetail :lost .", "An attribute of a dataset use lacks evidence"),
            new Fault("", """
                    :held a cg:Holding ; cg:ofExperiment :lost ; cg:ofMember :lost ; cg:atFrequency :lost ;
                        cg:holdsVariable :lost ; cg:overDomain :lost ; cg:withDriver :lost .
                    """, "A holding or retraction"),
            new Fault("", ":count a cg:LinkCount .", "A link count needs"),
            new Fault("", ":withdrawn a cg:Retraction .", "A retraction names no dataset"),
            new Fault("", ":cesm cg:datasetCount -1 .", "A dataset count"),
            new Fault("", ":cesm cg:developedBy :kenya .", "The object of developedBy must be an Institution"),
            new Fault(
                    ":claim rdf:predicate cg:hasComponent .",
                    ":claim rdf:predicate cg:inheritedFrom . :cesm cg:inheritedFrom :cam .",
                    "Model inheritedFrom ModelComponent is not licensed"),
            new Fault(
                    ":cam rdfs:label 'CAM6' .",
                    ":cam rdfs:label 'atmosphere' .",
                    "Model hasComponent ModelComponent fails a guard"));

    @Test
    void aSoundGraphConforms() {
        assertThat(VALIDATION.check(soundGraph("", "")).text()).isEqualTo("The graph conforms.\n");
    }

    @ParameterizedTest
    @FieldSource("FAULTS")
    void catchesAPlantedFault(Fault fault) {
        assertThat(messages(fault.report())).anyMatch(message -> message.startsWith(fault.message()));
    }

    @Test
    void everyIntegrityShapeCanFail() {
        String danglingLinks =
                BUILT_IN.ontology().listSubjectsWithProperty(RDF.type, OWL2.ObjectProperty).toList().stream()
                        .map(property -> ":nothing <" + property + "> :nowhere .")
                        .collect(Collectors.joining("\n"));
        Set<String> seen = messages(VALIDATION.check(soundGraph("", danglingLinks)));
        FAULTS.forEach(fault -> seen.addAll(messages(fault.report())));
        Model shapes = BUILT_IN.files().integrityShapes();
        assertThat(seen)
                .containsAll(shapes.listObjectsOfProperty(SH.message)
                        .mapWith(RDFNode::asLiteral)
                        .mapWith(message -> message.getLexicalForm())
                        .toList());
    }

    @Test
    void whatIsLicensedPassesTheIntegrityShapes() {
        StringBuilder facts = new StringBuilder();
        BUILT_IN.licences()
                .forEach(licence -> facts.append("[ a <%s> ; rdfs:label 'a' ] <%s> [ a <%s> ; rdfs:label 'b' ] .\n"
                        .formatted(licence.subject(), licence.property(), licence.object())));
        assertThat(VALIDATION.check(soundGraph("", facts.toString())).violations())
                .isEmpty();
    }

    @Test
    void everyLicensedClassNeedsALabel() {
        List<String> classes = BUILT_IN.classes().stream()
                .filter(type -> BUILT_IN.licences().stream()
                        .anyMatch(l -> BUILT_IN.isA(type, l.subject()) || BUILT_IN.isA(type, l.object())))
                .toList();
        String nameless = classes.stream().map(type -> "[] a <" + type + "> .").collect(Collectors.joining("\n"));
        assertThat(classes).contains(cg("City"));
        assertThat(VALIDATION.check(soundGraph("", nameless)).violations()).hasSameSizeAs(classes);
    }

    @Test
    void aRangeDoesNotSupplyTheTypeUnderTest() {
        Report report = VALIDATION.check(
                soundGraph("", "cg:developedBy rdfs:range cg:Institution . :cesm cg:developedBy :untyped ."));
        assertThat(report.violations())
                .singleElement()
                .extracting(Violation::detail)
                .isEqualTo("developedBy: <http://example.org/untyped>");
    }

    @Test
    void aSchemaWithNoIntegrityShapesStillHasItsEvidenceChecked() {
        Map<String, String> files = new HashMap<>(BUILT_IN.files().contents());
        files.keySet().removeIf(path -> path.startsWith("shapes/integrity"));
        Report report = Validation.of(Schema.of(new SchemaFiles(files))).check(soundGraph(":evidence cg:end 28 .", ""));
        assertThat(report.text()).contains("Evidence has no valid end");
    }

    private static Set<String> messages(Report report) {
        return report.violations().stream().map(Violation::message).collect(Collectors.toSet());
    }
}
