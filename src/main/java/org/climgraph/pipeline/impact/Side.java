package org.climgraph.pipeline.impact;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.graph.compose.DisjointUnion;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.store.Graphs;

/**
 * Some graphs of a store in memory, before or after a change.
 *
 * @param whole the union of these graphs and of those beneath them
 * @param common what these graphs have on both sides
 * @param own what they have on this side alone
 */
record Side(Graph whole, Graph common, Graph own) {
    record Pair(Side before, Side after) {}

    /** Both sides, which share one copy of what does not change. */
    static Pair of(List<GraphChange> graphs, Graph beneathBefore, Graph beneathAfter) {
        Graph common = GraphMemFactory.createDefaultGraphSameTerm();
        for (GraphChange graph : graphs) {
            graph.kept().stream()
                    .filter(triple -> !beneathAfter.contains(triple))
                    .forEach(common::add);
        }
        return new Pair(
                side(graphs, GraphChange::removed, common, beneathBefore),
                side(graphs, GraphChange::added, common, beneathAfter));
    }

    private static Side side(
            List<GraphChange> graphs, Function<GraphChange, List<Triple>> changed, Graph common, Graph beneath) {
        Graph own = GraphMemFactory.createDefaultGraphSameTerm();
        Stream<Triple> labels = Graphs.labels(graphs.stream()
                        .flatMap(graph -> Stream.concat(graph.kept().stream(), changed.apply(graph).stream())))
                .stream()
                .filter(label -> !beneath.contains(label.getSubject(), RDFS.Nodes.label, Node.ANY));
        Stream.concat(graphs.stream().flatMap(graph -> changed.apply(graph).stream()), labels)
                .filter(triple -> !common.contains(triple) && !beneath.contains(triple))
                .forEach(own::add);
        return new Side(new DisjointUnion(new DisjointUnion(common, own), beneath), common, own);
    }

    /** What these graphs say of some nodes, and with some properties. */
    Graph part(Set<Node> subjects, Set<Node> properties) {
        Graph part = GraphMemFactory.createDefaultGraphSameTerm();
        for (Graph graph : List.of(common, own)) {
            subjects.forEach(subject -> graph.find(subject, Node.ANY, Node.ANY).forEach(part::add));
            properties.forEach(
                    property -> graph.find(Node.ANY, property, Node.ANY).forEach(part::add));
        }
        return part;
    }

    Graph all() {
        return new DisjointUnion(common, own);
    }
}
