package org.climgraph.store;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.climgraph.model.Terms;

/** Gives one label to each thing that graphs know only by aliases, whatever order the graphs came in. */
final class Labels {
    static final Node LABEL = NodeFactory.createURI("http://www.w3.org/2000/01/rdf-schema#label");
    static final Node ALIAS = NodeFactory.createURI(Terms.SKOS + "altLabel");

    private static final Comparator<Map.Entry<Node, Integer>> PREFERENCE = Comparator.comparing(
                    (Map.Entry<Node, Integer> alias) ->
                            !alias.getKey().getLiteralLanguage().isEmpty())
            .thenComparing(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .thenComparing(alias -> alias.getKey().getLiteralLexicalForm())
            .thenComparing(alias -> alias.getKey().toString());

    private final Set<Node> labelled = new HashSet<>();
    private final Map<Node, Map<Node, Integer>> aliases = new HashMap<>();

    static boolean names(Triple triple) {
        return triple.getPredicate().equals(LABEL) || triple.getPredicate().equals(ALIAS);
    }

    /** Notes a triple, once for each graph that has it. */
    void add(Triple triple) {
        if (triple.getPredicate().equals(LABEL)) {
            labelled.add(triple.getSubject());
        } else if (triple.getPredicate().equals(ALIAS) && triple.getObject().isLiteral()) {
            aliases.computeIfAbsent(triple.getSubject(), subject -> new HashMap<>())
                    .merge(triple.getObject(), 1, Integer::sum);
        }
    }

    /** For each subject with no label: an untagged alias, the one in most graphs, and the first in order of those. */
    List<Triple> derived() {
        return aliases.entrySet().stream()
                .filter(subject -> !labelled.contains(subject.getKey()))
                .map(subject -> Triple.create(
                        subject.getKey(),
                        LABEL,
                        subject.getValue().entrySet().stream()
                                .min(PREFERENCE)
                                .orElseThrow()
                                .getKey()))
                .sorted(Comparator.comparing(label -> label.getSubject().toString()))
                .toList();
    }
}
