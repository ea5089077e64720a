package org.climgraph.vocabulary;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Attribute;
import org.climgraph.model.Terms;

/** The terms that several importers write, or that identity rests on. */
final class Properties {
    /** The class of what has a place in a hierarchy and is never looked for in papers. */
    static final String CONCEPT = Terms.SKOS + "Concept";

    static final String INSTITUTION = Terms.cg("Institution");
    static final String DATASET = Terms.cg("Dataset");
    static final String VARIABLE = Terms.cg("Variable");
    static final String IDENTIFIER = Terms.cg("identifier");
    static final String DOI = Terms.cg("doi");
    static final String EXACT_MATCH = Terms.SKOS + "exactMatch";
    static final String BROADER = Terms.SKOS + "broader";
    static final String DEFINITION = Terms.SKOS + "definition";
    static final String PART_OF = Terms.DCTERMS + "isPartOf";

    private Properties() {}

    /** Adds a literal, unless it is blank. */
    static void addText(List<Attribute> attributes, String property, String text) {
        if (!text.isBlank()) {
            attributes.add(Attribute.text(property, StringUtils.normalizeSpace(text)));
        }
    }
}
