package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;

/**
 * One place where a paper refers to a dataset.
 *
 * @param phrase the name with the words around it that belong to it
 * @param names the name, then those that the paper gives with it
 * @param descriptions the phrases of the clause that say what the dataset holds
 * @param bare whether an instrument or project is named with no word for data
 */
record Reference(Clause clause, Span phrase, Form form, List<Mention> names, List<Span> descriptions, boolean bare) {
    static final String DATASET = Terms.cg("Dataset");

    static Reference to(Clause clause, Span phrase, Form form, Mention name) {
        return new Reference(clause, phrase, form, List.of(name), List.of(), false);
    }

    /** Words as the name of a dataset, not yet linked. */
    static Mention name(Span span, String text) {
        return new Mention(span, span.of(text), span.of(text).replaceAll("\\s+", " "), DATASET, null);
    }

    static String key(Mention name) {
        Entity entity = name.entity();
        return entity != null ? entity.id() : Ids.mint(DATASET, name.name());
    }

    Mention name() {
        return names.get(0);
    }

    Reference alsoNamed(List<Mention> others) {
        List<Mention> all = new ArrayList<>(names);
        all.addAll(others);
        Span whole = others.stream().map(Mention::span).reduce(phrase, Span::union);
        return new Reference(clause, whole, form, all, descriptions, bare);
    }

    Reference headed() {
        return new Reference(clause, phrase, form, names, descriptions, false);
    }

    Reference describedAs(Span description) {
        List<Span> all = new ArrayList<>(descriptions);
        all.add(description);
        return new Reference(clause, phrase, form, names, all, bare);
    }

    /** Whether only commas, conjunctions and brackets lie between this reference and a later one. */
    boolean isListedWith(Reference later) {
        String gap = clause.between(phrase.end(), later.phrase.start());
        return Wording.LIST_GAP.isAllOf(
                        gap.replaceAll("[(（\\[][^)）\\]]*[)）\\]]|[)）]", "").strip())
                || gap.isBlank();
    }

    int distanceTo(Span other) {
        return Math.max(0, Math.max(phrase.start() - other.end(), other.start() - phrase.end()));
    }
}
