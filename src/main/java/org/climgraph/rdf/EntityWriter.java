package org.climgraph.rdf;

import static org.climgraph.model.Terms.cg;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Vocabulary;

/** Describes entities in one graph, together with whatever they point to that no vocabulary's graph describes. */
final class EntityWriter {
    private static final String ALT_LABEL = Terms.SKOS + "altLabel";

    private final Triples triples;
    private final Iris iris;
    private final Vocabulary vocabulary;
    private final Set<Entity> described = new HashSet<>();

    EntityWriter(Triples triples, Iris iris, Vocabulary vocabulary) {
        this.triples = triples;
        this.iris = iris;
        this.vocabulary = vocabulary;
    }

    /** The node of an entity that this graph refers to, described here unless a vocabulary's graph does that. */
    Node use(Entity entity) {
        if (!vocabulary.isPublished(entity.id())) {
            describe(vocabulary.entity(entity.id()).orElse(entity));
        }
        return iris.node(entity.id());
    }

    /** Adds the attributes to a node, and sees that their values do not dangle. */
    void attach(Triples.Subject subject, List<Attribute> attributes) {
        for (Attribute attribute : attributes) {
            subject.attribute(attribute);
            if (attribute.datatype() == null) {
                vocabulary.entity(attribute.value()).ifPresent(this::use);
            }
        }
    }

    void describe(Entity entity) {
        if (!described.add(entity)) {
            return;
        }
        Triples.Subject subject = triples.about(iris.node(entity.id())).type(entity.type());
        name(subject, entity);
        attach(subject, entity.attributes());
        for (Entity ancestor : vocabulary.ancestors(entity)) {
            subject.add(cg("within"), use(ancestor));
        }
        locate(subject, entity);
    }

    private void name(Triples.Subject subject, Entity entity) {
        List<Name> names = entity.names();
        // Papers spell a minted entity differently, so the store picks its one label from their aliases.
        boolean listed = vocabulary.entity(entity.id()).isPresent();
        if (listed) {
            subject.name(Triples.LABEL, names.get(0));
        }
        names.stream()
                .filter(name -> !listed || !name.text().equals(entity.label()))
                .forEach(name -> subject.name(ALT_LABEL, name));
    }

    private void locate(Triples.Subject subject, Entity entity) {
        List<String> latitude = entity.values(cg("latitude"));
        List<String> longitude = entity.values(cg("longitude"));
        if (latitude.isEmpty() || longitude.isEmpty()) {
            return;
        }
        String point = "POINT(" + longitude.get(0) + " " + latitude.get(0) + ")";
        Triples.Subject geometry = triples.about(iris.hashed("geometry", entity.id(), point))
                .type(Terms.GEO + "Geometry")
                .literal(Terms.GEO + "asWKT", point, Terms.GEO + "wktLiteral");
        subject.add(Terms.GEO + "hasGeometry", geometry.node());
    }
}
