package org.climgraph.schema;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import org.climgraph.fetch.Classpath;

/** Fills in a Mustache resource so that a paper's or an ontology's words stay text in the format at hand. */
public enum Template {
    /** On one line, so that words neither break the layout nor drive the terminal. */
    TEXT,
    MARKDOWN,
    HTML;

    /** Uses the resource {@code name.mustache} beside the owner. */
    public String fill(Class<?> owner, String name, Object values) {
        return Mustache.compiler()
                .withEscaper(this::escape)
                .emptyStringIsFalse(true)
                .zeroIsFalse(true)
                .compile(Classpath.text(owner, name + ".mustache"))
                .execute(values);
    }

    private String escape(String text) {
        String line = text.replaceAll("[\\p{Cc}\\s]+", " ");
        return switch (this) {
            case TEXT -> line;
            case MARKDOWN -> line.replaceAll("[\\\\`*_\\[\\]<>|#&~$@!]", "\\\\$0");
            case HTML -> Escapers.HTML.escape(line);
        };
    }
}
