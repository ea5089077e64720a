package org.climgraph.schema;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;

/** Terms and lists of them, as messages and generated files write them. */
final class Wording {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z]\\w*");
    private static final Pattern WORD_BREAK = Pattern.compile("(?<=[a-z])(?=[A-Z])|_");

    private Wording() {}

    /** "A, B or C". */
    static String series(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    static String indefinite(String noun) {
        return (noun.matches("(?is)[aeiou].*") ? "an " : "a ") + noun;
    }

    /** The lower-case words of a label, or of a name in camel case. */
    static List<String> words(String label) {
        return Pattern.compile("[^\\p{L}\\p{N}-]+")
                .splitAsStream(WORD_BREAK.matcher(label).replaceAll(" ").toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** A term in Turtle, for a file that declares {@code cg:}. */
    static String turtle(String iri) {
        String name = Ids.localName(iri);
        return iri.equals(Terms.cg(name)) && PLAIN_NAME.matcher(name).matches()
                ? "cg:" + name
                : NodeFmtLib.strNT(NodeFactory.createURI(iri));
    }

    static String quoted(String text) {
        return NodeFmtLib.strNT(NodeFactory.createLiteralString(text));
    }

    /** A resource of this package, filled in. */
    static String fill(String template, Map<String, ?> values) {
        return Template.TEXT.fill(Wording.class, template, values);
    }
}
