package org.climgraph.schema;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** What an ontology states about its named classes: which are below which, and which exclude each other. */
final class Hierarchy {
    private final Map<String, Set<String>> above = new HashMap<>();
    private final Map<String, Set<String>> excluded = new HashMap<>();

    Hierarchy(Model ontology) {
        Map<String, Set<String>> parents = new HashMap<>();
        ontology.listStatements(null, RDFS.subClassOf, (RDFNode) null)
                .forEach(s -> link(parents, s.getSubject(), s.getObject()));
        linkBothWays(parents, ontology, OWL2.equivalentClass);
        parents.keySet().forEach(type -> above.put(type, closure(type, parents)));

        linkBothWays(excluded, ontology, OWL2.disjointWith);
        for (Resource axiom : ontology.listSubjectsWithProperty(RDF.type, OWL2.AllDisjointClasses)
                .toList()) {
            axiom.listProperties(OWL2.members).forEach(members -> exclude(members.getObject()));
        }
        ontology.listObjectsOfProperty(OWL2.disjointUnionOf).forEach(this::exclude);
    }

    Set<String> superClasses(String type) {
        Set<String> known = above.get(type);
        return known == null ? Set.of(type) : known;
    }

    boolean isA(String type, String superType) {
        return superClasses(type).contains(superType);
    }

    boolean disjoint(String a, String b) {
        Set<String> aboveB = superClasses(b);
        return superClasses(a).stream()
                .anyMatch(type -> !Collections.disjoint(excluded.getOrDefault(type, Set.of()), aboveB));
    }

    /** Those of the classes that have none of the others strictly below them, sorted. */
    List<String> mostSpecific(Collection<String> types) {
        return types.stream()
                .filter(type -> types.stream().noneMatch(other -> isA(other, type) && !isA(type, other)))
                .sorted()
                .toList();
    }

    private void exclude(RDFNode list) {
        List<RDFNode> members =
                list.canAs(RDFList.class) ? list.as(RDFList.class).asJavaList() : List.of();
        members.forEach(a -> members.forEach(b -> link(excluded, a, b)));
    }

    private static void linkBothWays(Map<String, Set<String>> links, Model ontology, Property property) {
        ontology.listStatements(null, property, (RDFNode) null).forEach(s -> {
            link(links, s.getSubject(), s.getObject());
            link(links, s.getObject(), s.getSubject());
        });
    }

    private static void link(Map<String, Set<String>> links, RDFNode from, RDFNode to) {
        if (from.isURIResource() && to.isURIResource() && !from.equals(to) && !to.equals(OWL2.Thing)) {
            links.computeIfAbsent(from.toString(), k -> new TreeSet<>()).add(to.toString());
        }
    }

    private static Set<String> closure(String type, Map<String, Set<String>> parents) {
        Set<String> found = new TreeSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(type));
        while (!open.isEmpty()) {
            String next = open.pop();
            if (found.add(next)) {
                open.addAll(parents.getOrDefault(next, Set.of()));
            }
        }
        return Collections.unmodifiableSet(found);
    }
}
