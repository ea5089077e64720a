package org.climgraph.extract.llm;

import com.google.common.base.CaseFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.climgraph.llm.Row;
import org.climgraph.model.Candidate;
import org.climgraph.model.Ids;
import org.climgraph.model.Proposer;
import org.climgraph.model.Terms;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;

/**
 * Turns the names that a model or another system gives to classes and properties into IRIs. Names are resolved each
 * time a graph is derived, so a relation that was unknown counts as soon as the ontology has it.
 */
public final class TermNames {
    private static final String UNKNOWN = Terms.cg("Unknown");

    private final Schema schema;
    private final Map<String, String> classes;
    private final Map<String, String> properties;

    public TermNames(Schema schema) {
        this.schema = schema;
        this.classes = index(schema, schema.classes());
        this.properties = index(schema, schema.properties());
    }

    /** A proposal that is not yet placed in its paper. An end with no type gets a licensed one, which linking may correct. */
    public Candidate candidate(Row row, String relation, Proposer proposer) {
        String property =
                Objects.requireNonNullElse(properties.get(Ids.key(Ids.localName(relation))), unknown(relation, false));
        Optional<String> subject = type(row.get("subjectType"));
        Optional<String> object = type(row.get("objectType"));
        Licence fitting = schema.licences().stream()
                .filter(licence -> !SummaryStage.covers(licence)
                        && licence.property().equals(property)
                        && schema.licenses(
                                subject.orElse(licence.subject()), property, object.orElse(licence.object())))
                .findFirst()
                .orElse(new Licence(UNKNOWN, property, UNKNOWN));
        return new Candidate(
                new Candidate.End(shown(row.get("subject")), subject.orElse(fitting.subject()), null, null),
                property,
                new Candidate.End(shown(row.get("object")), object.orElse(fitting.object()), null, null),
                shown(row.get("quotation")),
                null,
                List.of(),
                proposer,
                Proposals.CONFIDENCE,
                false);
    }

    /** Words that were left out still get a mark, so that the rejection can be read. */
    public static String shown(String words) {
        return words.isBlank() ? "?" : words;
    }

    /** Only a summary may speak of its paper: elsewhere a second paper would be minted from the words. */
    private Optional<String> type(String name) {
        return Optional.of(name)
                .filter(words -> !words.isBlank())
                .map(words ->
                        Objects.requireNonNullElse(classes.get(Ids.key(Ids.localName(words))), unknown(words, true)))
                .map(type -> schema.isA(type, Terms.cg("Paper")) ? UNKNOWN : type);
    }

    private static String unknown(String name, boolean isClass) {
        String words = Ids.localName(name)
                .replaceAll("(?<=[a-z])(?=[A-Z])", "_")
                .replaceAll("[^\\p{L}\\p{N}]+", "_")
                .replaceAll("^_|_$", "")
                .toLowerCase(Locale.ROOT);
        CaseFormat format = isClass ? CaseFormat.UPPER_CAMEL : CaseFormat.LOWER_CAMEL;
        return Terms.cg(CaseFormat.LOWER_UNDERSCORE.to(format, words.isEmpty() ? "unknown" : words));
    }

    /** Local names before labels, and licensed terms before their namesakes in other ontologies. */
    private static Map<String, String> index(Schema schema, Set<String> terms) {
        List<String> ranked = Stream.of(
                        schema.licences().stream().flatMap(Licence::terms),
                        terms.stream().filter(term -> term.startsWith(Terms.CG)),
                        terms.stream())
                .flatMap(Function.identity())
                .filter(terms::contains)
                .toList();
        Map<String, String> byKey = new HashMap<>();
        ranked.forEach(term -> byKey.putIfAbsent(Ids.key(Ids.localName(term)), term));
        ranked.forEach(term -> byKey.putIfAbsent(Ids.key(schema.label(term)), term));
        ranked.forEach(term -> schema.annotations(term, Terms.cg("alsoSpelt"))
                .forEach(name -> byKey.putIfAbsent(Ids.key(name), term)));
        return byKey;
    }
}
