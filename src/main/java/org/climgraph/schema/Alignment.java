package org.climgraph.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;

/**
 * Joins a user's own ontology to the built-in one beneath it, whose classes the vocabulary and the linker speak of. The
 * join is made of ordinary axioms and annotations, so nothing downstream knows that there are two.
 */
final class Alignment {
    static final Property CUE = ResourceFactory.createProperty(Terms.cg("cue"));
    static final Property HEAD_WORD = ResourceFactory.createProperty(Terms.cg("headWord"));
    static final Property NAME_PATTERN = ResourceFactory.createProperty(Terms.cg("namePattern"));
    static final Property NAMING = ResourceFactory.createProperty(Terms.cg("naming"));

    private final Model merged;
    private final Hierarchy hierarchy;
    private final Set<String> baseClasses;
    private final Set<String> baseProperties;
    private final Set<String> ownClasses;
    private final Set<String> licensedClasses;

    /** With an empty base, the ontology stands alone and is left as it is. */
    Alignment(Model own, Model base, List<Licence> licences) {
        baseClasses = Schema.declared(base, OWL2.Class);
        baseProperties = Schema.declared(base, OWL2.ObjectProperty, OWL2.DatatypeProperty, OWL2.AnnotationProperty);
        ownClasses = Schema.declared(own, OWL2.Class, RDFS.Class).stream()
                .filter(type -> !baseClasses.contains(type))
                .collect(Collectors.toSet());
        licensedClasses = licences.stream()
                .flatMap(licence -> Stream.of(licence.subject(), licence.object()))
                .collect(Collectors.toSet());
        merged = own;
        if (!base.isEmpty()) {
            own.listObjectsOfProperty(HEAD_WORD).forEach(word -> base.removeAll(null, HEAD_WORD, word));
            lendCues(base, licences);
            merged.add(base);
            adoptMembers();
        }
        hierarchy = new Hierarchy(merged);
    }

    Model merged() {
        return merged;
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    boolean isBuiltIn(String term) {
        return baseClasses.contains(term) || baseProperties.contains(term);
    }

    /** The class under which members of this one are reported, if the user's ontology has a place for them. */
    Optional<String> reported(String type) {
        if (!baseClasses.contains(type)) {
            return Optional.of(type);
        }
        Set<String> above = hierarchy.superClasses(type);
        return hierarchy
                .mostSpecific(above.stream().filter(ownClasses::contains).toList())
                .stream()
                .findFirst()
                .or(() -> Optional.of(type).filter(same -> above.stream().anyMatch(licensedClasses::contains)));
    }

    /** Each built-in class that is reported under one of the user's. */
    Map<String, String> renamings() {
        Map<String, String> renamed = new TreeMap<>();
        baseClasses.forEach(
                type -> reported(type).filter(own -> !own.equals(type)).ifPresent(own -> renamed.put(type, own)));
        return renamed;
    }

    /** A built-in cue serves the properties that its own implies, and its own only where the user licenses that. */
    private void lendCues(Model base, List<Licence> licences) {
        Set<String> licensed = licences.stream().map(Licence::property).collect(Collectors.toSet());
        for (Statement cue : base.listStatements(null, CUE, (RDFNode) null).toList()) {
            Resource property = cue.getSubject();
            merged.listObjectsOfProperty(property, RDFS.subPropertyOf)
                    .andThen(merged.listObjectsOfProperty(property, OWL2.equivalentProperty))
                    .andThen(merged.listSubjectsWithProperty(OWL2.equivalentProperty, property))
                    .filterKeep(RDFNode::isURIResource)
                    .toList()
                    .forEach(implied -> merged.add(implied.asResource(), CUE, cue.getObject()));
            if (!licensed.contains(property.getURI())) {
                base.remove(cue);
            }
        }
    }

    /**
     * Users align with rdfs:subClassOf where they mean "my name for". A subclass takes all of its parent's members when
     * it has the parent's name, or when it has no rival and no other way to get any.
     */
    private void adoptMembers() {
        Hierarchy stated = new Hierarchy(merged);
        for (String type : baseClasses) {
            Resource parent = merged.createResource(type);
            List<Resource> below = merged.listSubjectsWithProperty(RDFS.subClassOf, parent)
                    .filterKeep(own -> ownClasses.contains(own.toString()))
                    .toList();
            boolean named = ownClasses.stream().anyMatch(own -> stated.isA(own, type) && stated.isA(type, own));
            below.stream()
                    .filter(own -> Ids.localName(own.getURI()).equals(Ids.localName(type))
                            || (below.size() == 1
                                    && !named
                                    && !own.hasProperty(HEAD_WORD)
                                    && !own.hasProperty(NAME_PATTERN)))
                    .min(Comparator.comparing(Resource::getURI))
                    .ifPresent(own -> parent.addProperty(RDFS.subClassOf, own));
        }
    }
}
