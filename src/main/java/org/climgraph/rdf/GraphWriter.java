package org.climgraph.rdf;

import static org.climgraph.model.Terms.DCTERMS;
import static org.climgraph.model.Terms.cg;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.apache.jena.graph.Triple;
import org.climgraph.model.Decisions;
import org.climgraph.model.Document;
import org.climgraph.model.Findings;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Vocabulary;

/** Gives the triples of each named graph of a store. The same arguments give the same triples, with no blank node. */
public record GraphWriter(Iris iris, Schema schema, Vocabulary vocabulary, String softwareVersion) {
    /**
     * A paper's graph. It describes every entity that it uses and no vocabulary's graph has.
     *
     * @param document the text of the paper's first rendition
     * @param time when the extraction ended
     */
    public List<Triple> paper(Paper paper, Document document, Findings findings, Instant time) {
        Triples triples = new Triples(iris, schema);
        Provenance.Run run = new Provenance.Run(schema.version(), softwareVersion, time);
        Provenance provenance = new Provenance(triples, iris, paper, document, run);
        EntityWriter entities = new EntityWriter(triples, iris, vocabulary);
        new FindingsWriter(triples, iris, entities, provenance, paper.id()).write(findings);
        findings.datasets()
                .forEach(new DatasetWriter(triples, iris, entities, provenance, paper.id(), document.text())::write);
        return triples.toList();
    }

    /** A vocabulary's graph: its published entities, and under the graph's own IRI where they come from. */
    public List<Triple> vocabulary(Source source) {
        Triples triples = new Triples(iris, schema);
        source(
                triples,
                iris.vocabularyGraph(source.name()),
                source.name(),
                source.version(),
                source.licence(),
                source.origin());
        vocabulary.published(source).forEach(new EntityWriter(triples, iris, vocabulary)::describe);
        return triples.toList();
    }

    void source(Triples triples, String graph, String name, String version, String licence, String origin) {
        triples.about(iris.node(graph))
                .type(cg("Vocabulary"))
                .type(Terms.PROV + "Entity")
                .text(Triples.LABEL, name)
                .text(DCTERMS + "hasVersion", version)
                .link(DCTERMS + "license", licence)
                .link(Terms.PROV + "hadPrimarySource", origin);
    }

    /** The graph of curators' decisions. */
    public List<Triple> decisions(Decisions decisions) {
        return new DecisionWriter(new Triples(iris, schema), iris, vocabulary).write(decisions);
    }

    /** The ontology's labels, definitions and hierarchy. Axioms that need blank nodes stay in its files. */
    public List<Triple> ontology() {
        return schema.ontology().getGraph().stream()
                .filter(triple ->
                        !triple.getSubject().isBlank() && !triple.getObject().isBlank())
                .sorted(Comparator.comparing(Triple::toString))
                .toList();
    }
}
