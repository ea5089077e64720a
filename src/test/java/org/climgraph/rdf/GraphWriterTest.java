package org.climgraph.rdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.rdf.Samples.ANTANANARIVO;
import static org.climgraph.rdf.Samples.ENSO;
import static org.climgraph.rdf.Samples.MADAGASCAR;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.graph.GraphFactory;
import org.climgraph.model.Attribute;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Doubt;
import org.climgraph.model.Entity;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Mention;
import org.climgraph.model.Overview;
import org.climgraph.model.Passage;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Schema;
import org.climgraph.schema.Validation;
import org.junit.jupiter.api.Test;

class GraphWriterTest {
    private static final Schema SCHEMA = Schema.builtIn();
    private static final GraphWriter WRITER =
            new GraphWriter(new Iris("https://example.org/"), SCHEMA, Samples.VOCABULARY, "1.0");
    private static final String FIRST = "ENSO affects Madagascar.";
    private static final String SECOND = "Again,\fENSO affects Madagascar\uFFFF.";
    private static final String THIRD = "ENSO affects Antananarivo and southern Madagascar.";
    private static final String TEXT = "\uD835\uDF03 " + FIRST + " " + SECOND + " " + THIRD;
    private static final Document DOCUMENT = new Document(
            "pdf",
            "Rain",
            "10.1/x",
            TEXT,
            List.of(new Passage(new Span(0, TEXT.length()), Passage.Kind.PARAGRAPH, "2 Results")),
            List.of(0, TEXT.indexOf(SECOND)),
            List.of());
    private static final Paper PAPER =
            new Paper(Iris.doi("10.1/x"), "Rain", "10.1/x", List.of(new Paper.Rendition("ab12", "rain.pdf", "pdf")));
    private static final Entity SOUTH = Samples.entity(
            "region/southernmadagascar",
            "Region",
            "southern Madagascar",
            Attribute.link(Samples.PARENT, MADAGASCAR.id()));
    private static final List<Verdict> ALL_PASSED = Arrays.stream(Verdict.Stage.values())
            .map(gate -> Verdict.passed(gate, "fine"))
            .toList();

    @Test
    void givesARepeatedFactOneClaimWithAllItsEvidence() {
        List<Triple> graph = graph(
                new Fact(candidate(FIRST, MADAGASCAR, 0.7).withCited(true), ALL_PASSED),
                new Fact(candidate(SECOND, MADAGASCAR, 0.9), ALL_PASSED));

        assertThat(select(graph, """
                        ?o ?confidence ?cited (COUNT(?e) AS ?n) {
                          ?c a cg:Claim, prov:Entity ; rdf:subject ?s ; rdf:predicate ?p ; rdf:object ?o ;
                            cg:confidence ?confidence ; cg:cited ?cited ; prov:wasDerivedFrom ?e .
                          ?s ?p ?o } GROUP BY ?c ?o ?confidence ?cited""")).containsExactly(MADAGASCAR.id() + "|0.9|false|2");
    }

    @Test
    void keepsClaimsWithOtherQualifiersApart() {
        Attribute period = Attribute.text(cg("period"), "2019/2021");
        List<Triple> graph =
                graph(accepted(FIRST, MADAGASCAR), new Fact(candidate(SECOND, MADAGASCAR, 1, period), ALL_PASSED));

        assertThat(select(graph, "(COALESCE(?p, 'none') AS ?q) { ?c a cg:Claim OPTIONAL { ?c cg:period ?p } }"))
                .containsExactlyInAnyOrder("none", "2019/2021");
    }

    @Test
    void placesEvidenceByCodePointPageAndSectionInWordsThatXmlCanHold() {
        List<Triple> graph = graph(accepted(FIRST, MADAGASCAR), accepted(SECOND, MADAGASCAR));

        assertThat(select(graph, """
                        ?words ?start ?end ?object ?page ?section ?paper ?hash {
                          ?e prov:value ?words ; cg:start ?start ; cg:end ?end ; cg:objectStart ?object ; cg:page ?page ;
                            cg:section ?section ; prov:wasQuotedFrom ?paper ; cg:rendition/cg:fileHash ?hash }"""))
                .containsExactlyInAnyOrder(
                        FIRST + "|2|26|15|1|2 Results|https://doi.org/10.1/x|ab12",
                        "Again, ENSO affects Madagascar\uFFFD.|27|59|47|2|2 Results|https://doi.org/10.1/x|ab12");
    }

    @Test
    void neverAssertsARejectedCandidate() {
        Fact refused = new Fact(
                candidate(FIRST, MADAGASCAR, 1),
                List.of(ALL_PASSED.get(0), ALL_PASSED.get(1), Verdict.unverified(Verdict.Stage.JUDGE, "no judge")));
        Fact invented = new Fact(
                candidate(SECOND, MADAGASCAR, 1),
                List.of(ALL_PASSED.get(0), Verdict.rejected(Verdict.Stage.GROUNDING, "not in the paper")));
        List<Triple> graph = graph(refused, invented);

        assertThat(select(graph, "?s { ?s rdf:subject|cg:influencesRegion ?o }"))
                .isEmpty();
        assertThat(select(graph, """
                        ?gate ?reason ?unverified (EXISTS { ?r prov:wasDerivedFrom [] } AS ?grounded) {
                          ?r a cg:RejectedCandidate ; cg:rejectedBy ?gate ; cg:reason ?reason ; cg:unverified ?unverified }"""))
                .containsExactlyInAnyOrder(
                        cg("JudgeGate") + "|no judge|true|true", cg("GroundingGate") + "|not in the paper|false|false");
    }

    @Test
    void describesTheCitiesAndMintedPlacesThatAPaperUses() {
        List<Triple> graph = graph(accepted(THIRD, ANTANANARIVO), accepted(THIRD, SOUTH));

        assertThat(select(graph, "?l ?wkt { ?p a cg:Place ; rdfs:label ?l ; geo:hasGeometry/geo:asWKT ?wkt }"))
                .containsExactly("Antananarivo|POINT(47.54 -18.91)");
        assertThat(select(
                        graph, "?l ?in { ?p skos:altLabel ?l ; cg:within ?in FILTER NOT EXISTS { ?p rdfs:label [] } }"))
                .containsExactlyInAnyOrder(
                        "southern Madagascar|" + MADAGASCAR.id(), "southern Madagascar|" + Samples.AFRICA.id());
        assertThat(select(graph, "?p { <" + MADAGASCAR.id() + "> ?p ?o }")).isEmpty();
    }

    @Test
    void writesMentionsAndReviewItems() {
        Mention doubtful = mention(THIRD, ANTANANARIVO, null);
        Findings findings = new Findings(
                List.of(mention(FIRST, ENSO, ENSO), doubtful),
                List.of(),
                List.of(),
                List.of(new Doubt(doubtful, span(THIRD, THIRD), "two places", List.of(ANTANANARIVO))),
                Overview.NONE);
        List<Triple> graph = WRITER.paper(PAPER, DOCUMENT, findings, Instant.EPOCH);

        assertThat(select(graph, "?m { ?p cg:mentions ?m }"))
                .containsExactly("https://example.org/teleconnection/enso");
        assertThat(select(
                        graph,
                        "?l ?w { ?r a cg:ReviewItem ; cg:option/rdfs:label ?l ; prov:wasDerivedFrom/prov:value ?w }"))
                .containsExactly("Antananarivo|" + THIRD);
    }

    @Test
    void aVocabularyGraphSaysWhereItCameFromAndLeavesCitiesOut() {
        List<Triple> graph = WRITER.vocabulary(Samples.SOURCE);

        assertThat(select(graph, "?l { ?p a cg:Place ; rdfs:label ?l }"))
                .containsExactlyInAnyOrder("Africa", "Madagascar");
        assertThat(select(graph, "?v ?from { ?v a cg:Vocabulary ; prov:hadPrimarySource ?from }"))
                .containsExactly("https://example.org/graph/vocabulary/sample|https://example.org/sample");
    }

    @Test
    void allGraphsTogetherAreValidAndHaveNoBlankNode() {
        List<Triple> all = new ArrayList<>(graph(accepted(FIRST, MADAGASCAR), accepted(THIRD, ANTANANARIVO)));
        all.addAll(WRITER.vocabulary(Samples.SOURCE));
        all.addAll(WRITER.ontology());

        assertThat(all).noneMatch(t -> t.getSubject().isBlank() || t.getObject().isBlank());
        assertThat(select(all, "(LCASE(STR(?l)) AS ?label) { cg:Claim rdfs:label ?l }"))
                .containsExactly("claim");
        var report = Validation.of(SCHEMA).check(jena(all));
        assertThat(report.conforms()).as(report.text()).isTrue();
    }

    private static List<Triple> graph(Fact... facts) {
        return WRITER.paper(
                PAPER,
                DOCUMENT,
                new Findings(List.of(), List.of(facts), List.of(), List.of(), Overview.NONE),
                Instant.EPOCH);
    }

    private static Fact accepted(String sentence, Entity place) {
        return new Fact(candidate(sentence, place, 1), ALL_PASSED);
    }

    private static Candidate candidate(String sentence, Entity place, double confidence, Attribute... qualifiers) {
        return new Candidate(
                Candidate.End.of(mention(sentence, ENSO, ENSO)),
                cg("influencesRegion"),
                Candidate.End.of(mention(sentence, place, place)),
                sentence,
                span(sentence, sentence),
                List.of(qualifiers),
                Proposer.BUILT_IN,
                confidence,
                false);
    }

    private static Mention mention(String sentence, Entity named, Entity linked) {
        return new Mention(span(sentence, named.label()), named.label(), named.label(), named.type(), linked);
    }

    private static Span span(String sentence, String words) {
        int start = TEXT.indexOf(sentence) + sentence.indexOf(words);
        return new Span(start, start + words.length());
    }

    private static Graph jena(List<Triple> triples) {
        Graph graph = GraphFactory.createDefaultGraph();
        triples.forEach(graph::add);
        return graph;
    }

    private static List<String> select(List<Triple> triples, String query) {
        String prefixes = "PREFIX cg: <%s> PREFIX prov: <%s> PREFIX skos: <%s> PREFIX geo: <%s> PREFIX rdf: <%s>"
                        .formatted(Terms.CG, Terms.PROV, Terms.SKOS, Terms.GEO, Triples.RDF)
                + " PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> SELECT ";
        try (QueryExec exec =
                QueryExec.graph(jena(triples)).query(prefixes + query).build()) {
            var rows = exec.select();
            return rows.stream()
                    .map(row -> rows.getResultVars().stream()
                            .map(row::get)
                            .map(GraphWriterTest::plain)
                            .collect(Collectors.joining("|")))
                    .toList();
        }
    }

    private static String plain(Node node) {
        return node.isLiteral() ? node.getLiteralLexicalForm() : node.getURI();
    }
}
