package org.climgraph.rdf;

import static java.util.Objects.requireNonNull;
import static org.climgraph.model.Terms.cg;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.climgraph.corpus.Work;
import org.climgraph.corpus.Work.Named;
import org.climgraph.corpus.Works;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** Writes the graph of OpenAlex's works, with their authors, venues, topics and the citations among them. */
public final class BibliographyWriter {
    private static final String EXACT_MATCH = Terms.SKOS + "exactMatch";
    private static final String LICENCE = "https://creativecommons.org/publicdomain/zero/1.0/";

    private final GraphWriter graph;
    private final Iris iris;
    private final Triples triples;
    private final EntityWriter entities;
    private final List<Work> works;
    private final Identities identities;
    private final Map<String, String> workIds = new HashMap<>();

    /**
     * Prepares the graph.
     *
     * @param papers for a work's identity, the id of the built paper that it is but that has no DOI to show it
     */
    public BibliographyWriter(GraphWriter graph, List<Work> works, Map<String, String> papers) {
        this.graph = graph;
        this.iris = graph.iris();
        this.triples = new Triples(iris, graph.schema());
        this.entities = new EntityWriter(triples, iris, graph.vocabulary());
        this.works = works;
        this.identities = new Identities(works, graph.vocabulary());
        works.forEach(work -> workIds.put(work.id(), papers.getOrDefault(work.identity(), publicId(work))));
    }

    /** The triples, with where the works come from under the graph's own IRI. */
    public List<Triple> write(Collection<String> origins) {
        String updated =
                works.stream().map(Work::updated).max(String::compareTo).orElse("");
        String version = updated.isEmpty() ? "undated" : updated.replaceFirst("T.*", "");
        origins.forEach(
                origin -> graph.source(triples, iris.bibliographyGraph(), "openalex", version, LICENCE, origin));
        // OpenAlex has some DOIs twice, and a publication has one title and one year.
        Map<String, Work> latest = new TreeMap<>();
        for (Work work : works) {
            String id = requireNonNull(workIds.get(work.id()));
            latest.merge(id, work, BinaryOperator.maxBy(Works.AGE));
            match(id, Work.OPENALEX + work.id());
        }
        latest.forEach(this::describe);
        return triples.toList();
    }

    private void describe(String id, Work work) {
        match(id, publicId(work));
        // As an alias, the title becomes the label only until the paper is built and brings its own.
        Triples.Subject subject = triples.about(iris.node(id))
                .type(cg("Work"))
                .text(Terms.SKOS + "altLabel", work.title().isEmpty() ? work.identity() : work.title())
                .text(cg("doi"), work.doi())
                .text(cg("abstract"), work.summary())
                .text(cg("workType"), work.type())
                .integer(cg("citationCount"), work.citations());
        if (work.year() != 0) {
            subject.integer(cg("publicationYear"), work.year());
        }
        if (work.retracted()) {
            subject.flag(cg("retractedByPublisher"), true);
        }
        if (!work.venue().iri().isEmpty()) {
            subject.add(cg("publishedIn"), thing(work.venue(), "Venue").node());
        }
        work.authors().forEach(author -> author(subject, work, author));
        work.topics().stream()
                .filter(lineage -> !lineage.isEmpty())
                .forEach(it -> subject.add(cg("inField"), topic(it)));
        work.references().stream()
                .map(workIds::get)
                .filter(cited -> cited != null && !cited.equals(id))
                .forEach(cited -> subject.link(cg("cites"), cited));
    }

    private void author(Triples.Subject subject, Work work, Work.Author author) {
        Named person = author.person();
        Triples.Subject node;
        if (!identities.id(person).isEmpty()) {
            node = thing(person, "Author");
        } else if (!person.name().isEmpty()) {
            // A name alone does not show that two works have the same author.
            node = triples.about(iris.node("author/" + Ids.hash(work.identity(), person.name())))
                    .type(cg("Author"))
                    .text(Triples.LABEL, person.name());
        } else {
            return;
        }
        subject.add(cg("hasAuthor"), node.node());
        for (Named institution : author.institutions()) {
            String id = identities.institution(institution);
            Entity entity =
                    new Entity(id, cg("Institution"), List.of(Name.of(identities.name(institution))), List.of());
            node.add(cg("affiliatedWith"), entities.use(entity));
            match(id, institution.iri());
            match(id, institution.registered());
        }
    }

    private Node topic(List<Named> lineage) {
        Triples.Subject topic = thing(lineage.get(0), "Field");
        if (lineage.size() > 1) {
            topic.add(Terms.SKOS + "broader", topic(lineage.subList(1, lineage.size())));
        }
        return topic.node();
    }

    private Triples.Subject thing(Named named, String type) {
        String id = identities.id(named);
        match(id, named.iri());
        return triples.about(iris.node(id)).type(cg(type)).text(Triples.LABEL, identities.name(named));
    }

    private void match(String id, String other) {
        if (!other.isEmpty() && !other.equals(id)) {
            triples.about(iris.node(id)).link(EXACT_MATCH, other);
        }
    }

    private static String publicId(Work work) {
        return work.doi().isEmpty() ? Work.OPENALEX + work.id() : Iris.doi(work.doi());
    }
}
