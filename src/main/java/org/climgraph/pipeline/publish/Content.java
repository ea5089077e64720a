package org.climgraph.pipeline.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.util.NodeUtils;

/** A graph's triples as an update writes them. */
record Content(String base, List<Triple> triples) {
    /** Virtuoso compiles each triple to SQL, and refuses a few thousand at once. */
    private static final int TRIPLES_PER_REQUEST = 500;
    /** Even at three bytes each, this is below the megabyte that proxies commonly allow. */
    private static final int CHARACTERS_PER_REQUEST = 250_000;

    private static final Pattern UNSAFE_IN_IRI = Pattern.compile("[\\x00-\\x20<>\"{}|\\\\^`]");

    static String iri(String iri) {
        return "<"
                + UNSAFE_IN_IRI
                        .matcher(iri)
                        .replaceAll(unsafe ->
                                URLEncoder.encode(unsafe.group(), UTF_8).replace("+", "%20"))
                + ">";
    }

    String version() {
        Hasher hasher = Hashing.sha256().newHasher();
        triples.forEach(triple -> hasher.putString(triple.toString(), UTF_8));
        return hasher.hash().toString();
    }

    List<Content> slices(int size) {
        return Lists.partition(triples, size).stream()
                .map(slice -> new Content(base, slice))
                .toList();
    }

    /** The triples in pieces of a size that any store takes. */
    List<String> pieces() {
        List<String> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        int count = 0;
        for (Triple triple : triples) {
            String line = term(triple.getSubject()) + " " + term(triple.getPredicate()) + " " + term(triple.getObject())
                    + " .\n";
            if (count == TRIPLES_PER_REQUEST
                    || (count > 0 && piece.length() + line.length() > CHARACTERS_PER_REQUEST)) {
                pieces.add(piece.toString());
                piece.setLength(0);
                count = 0;
            }
            piece.append(line);
            count++;
        }
        pieces.add(piece.toString());
        return pieces;
    }

    /** How many triples are left in a store that takes two spellings of a number or date for one value. */
    long fewestTriples() {
        return triples.stream()
                .map(triple -> isValue(triple.getObject())
                        ? Triple.create(triple.getSubject(), triple.getPredicate(), Node.ANY)
                        : triple)
                .distinct()
                .count();
    }

    private static boolean isValue(Node node) {
        return node.isLiteral() && !NodeUtils.isSimpleString(node) && !NodeUtils.isLangString(node);
    }

    private String term(Node node) {
        if (node.isLiteral()) {
            // Some parsers expand \\u before they look for strings, so text with those two characters could end one.
            return NodeFmtLib.strNT(node).replace("\\\\u", "\\\\\\u0075").replace("\\\\U", "\\\\\\u0055");
        }
        // A blank node would be another one in each request.
        return iri(node.isBlank() ? base + "genid/" + node.getBlankNodeLabel() : node.getURI());
    }
}
