package org.climgraph.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.jena.atlas.io.StringWriterI;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.out.NodeFormatterNT;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.riot.system.StreamRDFBase;

/** Named graphs as the ledger keeps them: sorted Turtle under the key {@code graph/<IRI>}. */
public final class Graphs {
    private static final String PREFIX = "graph/";
    private static final String TRIPLES = "triples";

    private record Line(String subject, String predicate, String object) {}

    private Graphs() {}

    public static String key(String graphIri) {
        return PREFIX + graphIri;
    }

    /** Puts the triples in the ledger and gives the entry to commit. Their count is added to the meta as "triples". */
    public static Entry entry(Ledger ledger, String graphIri, Collection<Triple> triples, Map<String, String> meta) {
        Map<Node, String> terms = new HashMap<>();
        List<Line> lines = triples.stream()
                .map(triple -> new Line(
                        terms.computeIfAbsent(triple.getSubject(), Graphs::term),
                        terms.computeIfAbsent(triple.getPredicate(), Graphs::term),
                        terms.computeIfAbsent(triple.getObject(), Graphs::term)))
                .sorted(Comparator.comparing(Line::subject)
                        .thenComparing(Line::predicate)
                        .thenComparing(Line::object))
                .distinct()
                .toList();
        Map<String, String> counted = new HashMap<>(meta);
        counted.put(TRIPLES, Integer.toString(lines.size()));
        return new Entry(key(graphIri), ledger.put(turtle(lines)), counted);
    }

    /** The triples of a graph's entry, in sorted order. */
    public static List<Triple> triples(Ledger ledger, Entry entry) {
        return parse(entry, ledger.read(object(entry)));
    }

    /** The labels that a store would derive from these triples, each given once for each graph that has it. */
    public static List<Triple> labels(Stream<Triple> triples) {
        Labels labels = new Labels();
        triples.forEach(labels::add);
        return labels.derived();
    }

    static boolean isGraph(Entry entry) {
        return entry.key().startsWith(PREFIX);
    }

    static String iri(Entry entry) {
        return entry.key().substring(PREFIX.length());
    }

    static String object(Entry entry) {
        return Objects.requireNonNull(entry.object(), entry.key());
    }

    /** The number of triples in a graph's entry. */
    public static long size(Entry entry) {
        return Long.parseLong(entry.meta().getOrDefault(TRIPLES, "0"));
    }

    private static String term(Node node) {
        StringWriterI term = new StringWriterI();
        new NodeFormatterNT().format(term, node);
        return term.toString();
    }

    /** Leaves out repeated subjects and predicates, without which a large graph would not fit in a small heap. */
    private static byte[] turtle(List<Line> lines) {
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

    private static List<Triple> parse(Entry entry, byte[] content) {
        // Blank nodes are the same at every reading of a graph, and are never shared between graphs.
        UUID scope = UUID.nameUUIDFromBytes(entry.key().getBytes(StandardCharsets.UTF_8));
        List<Triple> triples = new ArrayList<>();
        RDFParser.source(new ByteArrayInputStream(content))
                .forceLang(Lang.TURTLE)
                .resolveURIs(false)
                .checking(false)
                .labelToNode(LabelToNode.createScopeByDocumentHash(scope))
                .errorHandler(ErrorHandlerFactory.errorHandlerNoWarnings)
                .parse(new StreamRDFBase() {
                    @Override
                    public void triple(Triple triple) {
                        triples.add(triple);
                    }
                });
        return triples;
    }
}
