package org.climgraph.schema;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.pipeline.Climgraph;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** Asks HermiT about each combination of classes and relations that some node of a graph has. */
public final class StoredTypes {
    private StoredTypes() {}

    /** Takes a store's folder, and fails if its types are inconsistent. */
    public static void main(String[] args) {
        try (Climgraph graph = Climgraph.at(Path.of(args[0]))) {
            Schema schema = graph.setup().schema();
            List<String> impossible = graph.store().read(dataset -> impossible(schema, dataset.getDefaultGraph()));
            System.out.println(impossible.isEmpty() ? "HermiT: consistent" : String.join("\n", impossible));
            System.exit(impossible.isEmpty() ? 0 : 1);
        }
    }

    /** One node for each combination that nothing can have. */
    public static List<String> impossible(Schema schema, Graph graph) {
        OWLOntology ontology = OwlOntology.of(schema);
        OWLDataFactory owl = ontology.getOWLOntologyManager().getOWLDataFactory();
        Map<Node, Set<OWLClassExpression>> traits = new HashMap<>();
        BiConsumer<Node, OWLClassExpression> add = (node, trait) ->
                traits.computeIfAbsent(node, unused -> new HashSet<>()).add(trait);
        graph.stream().filter(triple -> triple.getObject().isURI()).forEach(triple -> {
            IRI property = IRI.create(triple.getPredicate().getURI());
            if (triple.getPredicate().equals(RDF.Nodes.type)) {
                add.accept(
                        triple.getSubject(), owl.getOWLClass(triple.getObject().getURI()));
            } else if (ontology.containsObjectPropertyInSignature(property)) {
                var relation = owl.getOWLObjectProperty(property);
                add.accept(triple.getSubject(), owl.getOWLObjectSomeValuesFrom(relation, owl.getOWLThing()));
                add.accept(
                        triple.getObject(),
                        owl.getOWLObjectSomeValuesFrom(relation.getInverseProperty(), owl.getOWLThing()));
            }
        });
        Map<Set<OWLClassExpression>, Node> examples = new HashMap<>();
        traits.forEach((node, combination) -> examples.put(combination, node));
        Configuration configuration = new Configuration();
        configuration.ignoreUnsupportedDatatypes = true;
        OWLReasoner reasoner = new ReasonerFactory().createReasoner(ontology, configuration);
        return examples.entrySet().stream()
                .filter(example -> !reasoner.isSatisfiable(owl.getOWLObjectIntersectionOf(example.getKey())))
                .map(example -> example.getValue().toString())
                .sorted()
                .toList();
    }
}
