package org.climgraph.store;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.jena.atlas.io.StringWriterI;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.out.NodeFormatter;
import org.apache.jena.riot.out.NodeFormatterNT;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.riot.system.StreamRDFBase;

/** Named graphs as the ledger keeps them: sorted N-Triples under the key {@code graph/<IRI>}. */
public final class Graphs {
    private static final String PREFIX = "graph/";
    private static final String TRIPLES = "triples";

    private Graphs() {}

    public static String key(String graphIri) {
        return PREFIX + graphIri;
    }

    /** Puts the triples in the ledger and gives the entry to commit. Their count is added to the meta as "triples". */
    public static Entry entry(Ledger ledger, String graphIri, Collection<Triple> triples, Map<String, String> meta) {
        NodeFormatter formatter = new NodeFormatterNT();
        List<String> lines = triples.stream()
                .map(triple -> line(formatter, triple))
                .sorted()
                .distinct()
                .toList();
        Map<String, String> counted = new HashMap<>(meta);
        counted.put(TRIPLES, Integer.toString(lines.size()));
        return new Entry(key(graphIri), ledger.put(String.join("", lines).getBytes(StandardCharsets.UTF_8)), counted);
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

    private static String line(NodeFormatter formatter, Triple triple) {
        StringWriterI line = new StringWriterI();
        formatter.format(line, triple.getSubject());
        line.print(' ');
        formatter.format(line, triple.getPredicate());
        line.print(' ');
        formatter.format(line, triple.getObject());
        line.print(" .\n");
        return line.toString();
    }

    private static List<Triple> parse(Entry entry, byte[] content) {
        // Blank nodes are the same at every reading of a graph, and are never shared between graphs.
        UUID scope = UUID.nameUUIDFromBytes(entry.key().getBytes(StandardCharsets.UTF_8));
        List<Triple> triples = new ArrayList<>();
        RDFParser.source(new ByteArrayInputStream(content))
                .forceLang(Lang.NTRIPLES)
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
