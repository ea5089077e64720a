package org.climgraph.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** Names the things and graphs of a store under its base IRI. */
public record Iris(String base) {
    private static final Pattern UNSAFE_IN_PATH = Pattern.compile("[^A-Za-z0-9._~!$&'()*+,;=:@/-]");
    private static final Pattern SLASH_BEFORE_DOT_SEGMENT = Pattern.compile("/(?=\\.\\.?(/|$))");
    private static final Pattern UNSAFE_IN_IRI =
            Pattern.compile("[\\p{C}\\p{Z}<>\"{}|\\\\^`\\x{FFF0}-\\x{FFFF}]|%(?!\\p{XDigit}{2})");
    private static final HexFormat PERCENT = HexFormat.of().withPrefix("%").withUpperCase();

    public Iris {
        if (!isBase(base)) {
            throw new InputException("the base IRI '" + base + "' must be absolute and end in / or #,"
                    + " like https://example.org/kg/");
        }
    }

    /** The IRI of a DOI, which may itself hold any character. */
    public static String doi(String doi) {
        // Parsers resolve /./ and /../ away, which would give another paper's IRI.
        String path = escape(UNSAFE_IN_PATH, doi);
        return "https://doi.org/"
                + (path.contains("/.") ? SLASH_BEFORE_DOT_SEGMENT.matcher(path).replaceAll("%2F") : path);
    }

    /** The IRI of an id. */
    public String of(String id) {
        String iri = Ids.iri(base, id);
        // The ontology's terms have a #, which only a path must escape.
        return isPlain(iri.replace('#', '/')) ? iri : escape(UNSAFE_IN_IRI, iri);
    }

    public String paperGraph(String paperId) {
        return base + "graph/paper/" + Ids.hash(paperId);
    }

    public String vocabularyGraph(String sourceName) {
        return base + "graph/vocabulary/" + escape(UNSAFE_IN_PATH, sourceName);
    }

    public String bibliographyGraph() {
        return base + "graph/openalex";
    }

    public String curationGraph() {
        return base + "graph/curation";
    }

    public String ontologyGraph() {
        return base + "graph/ontology";
    }

    Node node(String id) {
        return NodeFactory.createURI(of(id));
    }

    /** The node of a kind of record, the same wherever the same parts describe it. */
    Node hashed(String kind, String... parts) {
        return NodeFactory.createURI(base + kind + "/" + Ids.hash(parts));
    }

    private static String escape(Pattern unsafe, String text) {
        if (isPlain(text)) {
            return text;
        }
        return unsafe.matcher(text)
                .replaceAll(match -> PERCENT.formatHex(match.group().getBytes(UTF_8)));
    }

    /** Whether it is safe anywhere. Most ids are, and this spares them the slower patterns. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!((c >= 'a' && c <= 'z') || (c >= '-' && c <= ':') || (c >= 'A' && c <= 'Z'))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBase(String base) {
        try {
            return new URI(base).isAbsolute() && (base.endsWith("/") || base.endsWith("#"));
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
