package org.climgraph.extract.llm;

/**
 * Turns the names that a model or another system gives to classes and properties into IRIs. Names are resolved each
 * time a graph is derived, so a relation that was unknown counts as soon as the ontology has it.
 */
public final class TermNames {
    private final Map<String, String> classes;
    private final Map<String, String> properties;

    public TermNames(Schema schema) {
        this.classes = index(schema, schema.classes());
        this.properties = index(schema, schema.properties());
        // Only a summary may speak of its paper: elsewhere a second paper would be minted from the words.
        classes.values().removeIf(type -> schema.isA(type, Terms.cg("Paper")));
    }

    /** A proposal that is not yet placed in its paper. */
    public Candidate candidate(Row row, String relation, Proposer proposer) {
        return new Candidate(
                end(row.get("subject"), row.get("subjectType")),
                Objects.requireNonNullElse(properties.get(Ids.key(Ids.localName(relation))), unknown(relation, false)),
                end(row.get("object"), row.get("objectType")),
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

    private Candidate.End end(String words, String type) {
        String iri = classes.get(Ids.key(Ids.localName(type)));
        if (iri == null) {
            iri = unknown(type, true);
        }
        return new Candidate.End(shown(words), iri.equals(Terms.cg("Paper")) ? Terms.cg("Unknown") : iri, null, null);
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
                        schema.licences().stream().flatMap(l -> Stream.of(l.subject(), l.property(), l.object())),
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
