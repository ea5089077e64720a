package org.climgraph.store;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.jena.graph.Triple;

/** Named graphs as the ledger keeps them: sorted Turtle under the key {@code graph/<IRI>}. */
public final class Graphs {
    private static final String PREFIX = "graph/";
    private static final String TRIPLES = "triples";

    private Graphs() {}

    public static String key(String graphIri) {
        return PREFIX + graphIri;
    }

    /** Puts the triples in the ledger and gives the entry to commit. Their count is added to the meta as "triples". */
    public static Entry entry(Ledger ledger, String graphIri, Collection<Triple> triples, Map<String, String> meta) {
        GraphText text = new GraphText(triples);
        Map<String, String> counted = new HashMap<>(meta);
        counted.put(TRIPLES, Integer.toString(text.size()));
        return new Entry(key(graphIri), ledger.put(text.toBytes()), counted);
    }

    /** The triples of a graph's entry, in sorted order. */
    public static List<Triple> triples(Ledger ledger, Entry entry) {
        return GraphText.read(ledger.read(object(entry)), entry.key());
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
}
