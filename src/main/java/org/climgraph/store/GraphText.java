package org.climgraph.store;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.jena.atlas.io.StringWriterI;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.out.NodeFormatterNT;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.riot.system.StreamRDFBase;

/** The ledger's text of a graph: Turtle with terms as in N-Triples, sorted, and a line to a triple. */
final class GraphText {
    private record Line(String subject, String predicate, String object) {}

    /** One for all the places of a term in a text. */
    private static final class Term {
        Node node = Node.ANY;
    }

    private final List<Line> lines;

    GraphText(Collection<Triple> triples) {
        Map<Node, String> terms = new HashMap<>();
        lines = triples.stream()
                .map(triple -> new Line(
                        terms.computeIfAbsent(triple.getSubject(), GraphText::term),
                        terms.computeIfAbsent(triple.getPredicate(), GraphText::term),
                        terms.computeIfAbsent(triple.getObject(), GraphText::term)))
                .sorted(Comparator.comparing(Line::subject)
                        .thenComparing(Line::predicate)
                        .thenComparing(Line::object))
                .distinct()
                .toList();
    }

    int size() {
        return lines.size();
    }

    private static String term(Node node) {
        StringWriterI term = new StringWriterI();
        new NodeFormatterNT().format(term, node);
        return term.toString();
    }

    /** Leaves out repeated subjects and predicates, without which a large graph would not fit in a small heap. */
    byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String mark = "";
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            String text = (mark.isEmpty() ? line.subject() + " " : "")
                    + (mark.equals(",") ? "" : line.predicate() + " ")
                    + line.object();
            boolean sameSubject =
                    i + 1 < lines.size() && lines.get(i + 1).subject().equals(line.subject());
            mark = !sameSubject ? "" : lines.get(i + 1).predicate().equals(line.predicate()) ? "," : ";";
            out.writeBytes((text + " " + (sameSubject ? mark : ".") + "\n").getBytes(StandardCharsets.UTF_8));
        }
        return out.toByteArray();
    }

    /**
     * Splits the lines, and makes each different term once. That is several times as fast as a parser of any Turtle.
     *
     * @param scope makes blank nodes the same at every reading of a graph, and different from those of any other
     */
    static List<Triple> read(byte[] content, String scope) {
        String text = new String(content, StandardCharsets.UTF_8);
        Map<String, Term> terms = new HashMap<>();
        List<Term> places = new ArrayList<>();
        int kept = 0;
        for (int at = 0, end; (end = text.indexOf('\n', at)) >= 0; at = end + 1) {
            for (int place = 0; place < 3; place++) {
                if (place < kept) {
                    places.add(places.get(places.size() - 3));
                } else {
                    int next = place == 2 ? end - 2 : text.indexOf(text.charAt(at) == '<' ? '>' : ' ', at);
                    next += text.charAt(next) == '>' ? 1 : 0;
                    places.add(terms.computeIfAbsent(text.substring(at, next), unused -> new Term()));
                    at = next + 1;
                }
            }
            kept = ".;,".indexOf(text.charAt(end - 1));
        }
        makeNodes(terms, scope);
        List<Triple> triples = new ArrayList<>(places.size() / 3);
        for (int i = 0; i < places.size(); i += 3) {
            triples.add(Triple.create(places.get(i).node, places.get(i + 1).node, places.get(i + 2).node));
        }
        return triples;
    }

    /** Jena reads all but the plain IRIs, as the objects of one statement. */
    private static void makeNodes(Map<String, Term> terms, String scope) {
        StringBuilder statement = new StringBuilder();
        List<Term> objects = new ArrayList<>();
        terms.forEach((text, term) -> {
            if (text.charAt(0) == '<' && Character.isLetter(text.charAt(1)) && text.indexOf('\\') < 0) {
                term.node = NodeFactory.createURI(text.substring(1, text.length() - 1));
            } else {
                statement.append(objects.isEmpty() ? "<a:s> <a:p> " : " , ").append(text);
                objects.add(term);
            }
        });
        Iterator<Term> next = objects.iterator();
        RDFParser.fromString(objects.isEmpty() ? "" : statement + " .", Lang.TURTLE)
                .resolveURIs(false)
                .checking(false)
                .labelToNode(LabelToNode.createScopeByDocumentHash(
                        UUID.nameUUIDFromBytes(scope.getBytes(StandardCharsets.UTF_8))))
                .errorHandler(ErrorHandlerFactory.errorHandlerNoWarnings)
                .parse(new StreamRDFBase() {
                    @Override
                    public void triple(Triple triple) {
                        next.next().node = triple.getObject();
                    }
                });
    }
}
