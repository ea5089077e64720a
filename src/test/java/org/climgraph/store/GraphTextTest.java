package org.climgraph.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.api.Test;

class GraphTextTest {
    @Test
    void readsWhatATurtleParserReads() {
        Graph graph = RDFParser.fromString(
                        "PREFIX : <http://example.org/> :a :p :b, 'x'@en, 1.50, [ :q (1 :é) ] ; :q <<( :a :p 'y' )>> . :b :p :a .",
                        Lang.TURTLE)
                .toGraph();
        byte[] text = new GraphText(graph.find().toList()).toBytes();
        Graph read = GraphMemFactory.createDefaultGraphSameTerm();
        GraphText.read(text, "scope").forEach(read::add);
        assertThat(read.isIsomorphicWith(graph)).isTrue();
        assertThat(RDFParser.fromString(new String(text, UTF_8), Lang.TURTLE).toGraph())
                .matches(graph::isIsomorphicWith);
    }

    @Property(tries = 100, seed = "1")
    void theSignsOfTurtleInALiteralStayText(
            @ForAll @Chars({'<', '>', '"', '\\', '\n', '\r', ' ', '.', ';', ',', '#', 'a', '冰'}) String words) {
        Node iri = NodeFactory.createURI("http://example.org/a");
        List<Triple> triples =
                List.of(Triple.create(iri, iri, NodeFactory.createLiteralString(words)), Triple.create(iri, iri, iri));
        assertThat(GraphText.read(new GraphText(triples).toBytes(), "scope")).isEqualTo(triples);
    }
}
