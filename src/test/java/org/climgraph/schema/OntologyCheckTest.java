package org.climgraph.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.schema.Schemas.BUILT_IN;

import org.climgraph.schema.OntologyCheck.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OntologyCheckTest {
    @Test
    void findsNothingInTheBuiltInSchema() {
        assertThat(OntologyCheck.problems(BUILT_IN)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cg:RegionalModel rdfs:subClassOf cg:Region . | UNSATISFIABLE | RegionalModel can have no member. Because: every Region is a Place; every RegionalModel is a Model; every RegionalModel is a Region; Model and Place have no member in common.
            cg:JudgeGate a cg:Paper . | INCONSISTENT | JudgeGate is a Paper
            cg:page a owl:ObjectProperty . | OUTSIDE_DL | page
            cg:Model rdfs:subClassOf cg:Sofware . | OUTSIDE_DL | undeclared class: Sofware
            cg:within a owl:FunctionalProperty . | OUTSIDE_DL | HermiT cannot reason
            cg:Glacier a owl:Class ; rdfs:label "glacier" . | UNDOCUMENTED | Glacier has no definition
            cg:melts a owl:ObjectProperty ; skos:definition "Thaws." . | UNDOCUMENTED | melts has no label
            cg:affectedRegion rdfs:range cg:Country . | LICENCE | has Place outside the range, which is Country
            cg:drivenBy rdfs:domain cg:RegionalModel . | LICENCE | has Model outside the domain
            cg:drivenBy rdfs:domain cg:Model . | SEVERAL_DOMAINS | drivenBy has 2 values of rdfs:domain
            cg:melts a owl:ObjectProperty ; rdfs:domain cg:Place . | NO_SHAPE | melts has no shape
            cg:Glaciar cg:headWord "glacier" . | UNKNOWN_TERM | names Glaciar
            :m a owl:Ontology ; owl:imports <urn:example:absent> . | MISSING_IMPORT | <urn:example:absent> is imported
            """)
    void catchesAPlantedAxiom(String axiom, Kind kind, String message) {
        assertThat(OntologyCheck.problems(Schemas.with(axiom, ""))).anySatisfy(problem -> {
            assertThat(problem.kind()).isEqualTo(kind);
            assertThat(problem.message()).contains(message);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Platform | mountedOn | Instrument | contradicts the ontology
            WeatherEvent | affectedRegion | Place | has WeatherEvent outside the domain
            Model | studiedIn | Glacier | names Glacier, which the ontology lacks
            Model | melts | Place | names melts, which the ontology lacks
            """)
    void catchesAPlantedLicence(String subject, String property, String object, String message) {
        String shape = ":s sh:targetClass cg:%s ; sh:property [ sh:path cg:%s ; sh:class cg:%s ] ."
                .formatted(subject, property, object);
        assertThat(OntologyCheck.problems(Schemas.with("", shape)))
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.message()).startsWith(String.join(" ", subject, property, object, message)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sh:path cg:hasGrid ; sh:clas cg:Grid | sh:clas is no term of SHACL
            sh:class cg:Grid | A shape is ill-formed
            sh:path cg:hasGrid ; sh:minCount "one" | A shape is ill-formed
            sh:path cg:hasGrid ; sh:class cg:Grid, cg:Domain | has several sh:class values
            sh:path cg:hasGird ; sh:maxCount 1 | A shape names hasGird
            """)
    void catchesAPlantedShape(String constraints, String message) {
        String shape = ":s sh:targetClass cg:Model ; sh:property [ " + constraints + " ] .";
        assertThat(OntologyCheck.shapeProblems(Schemas.with("", shape)))
                .anySatisfy(problem -> assertThat(problem.message()).contains(message));
    }
}
