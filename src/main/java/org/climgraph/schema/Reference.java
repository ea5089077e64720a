package org.climgraph.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.RIOT;
import org.climgraph.model.Ids;
import org.topbraid.shacl.vocabulary.SH;

/** The reference pages of a schema, in Markdown with Mermaid diagrams. */
public final class Reference {
    private final Schema schema;

    private Reference(Schema schema) {
        this.schema = schema;
    }

    /** Each file's name and text. {@code integrity.ttl} has the integrity shapes in full, for other validators. */
    public static Map<String, String> pages(Schema schema) {
        Reference reference = new Reference(schema);
        List<String> terms = List.copyOf(OwnTerms.of(schema));
        Map<String, Object> values = Map.of(
                "version", schema.version(),
                "classes",
                        terms.stream()
                                .filter(schema.classes()::contains)
                                .map(reference::type)
                                .toList(),
                "properties",
                        terms.stream()
                                .filter(schema.properties()::contains)
                                .map(reference::property)
                                .toList(),
                "subjects",
                        schema.licences().stream()
                                .map(Licence::subject)
                                .distinct()
                                .map(reference::subject)
                                .toList());
        return Map.of(
                "README.md", Template.MARKDOWN.fill(Reference.class, "reference-index.md", values),
                "classes.md", Template.MARKDOWN.fill(Reference.class, "reference-classes.md", values),
                "properties.md", Template.MARKDOWN.fill(Reference.class, "reference-properties.md", values),
                "integrity.ttl",
                        RDFWriter.source(Validation.integrityShapes(schema).setNsPrefix("sh", SH.NS))
                                .format(RDFFormat.TURTLE_PRETTY)
                                .set(RIOT.symTurtleDirectiveStyle, "at")
                                .asString());
    }

    private Map<String, Object> type(String iri) {
        return entry(
                iri,
                Map.of(
                        "Below", names(schema.superClasses(iri).stream().filter(other -> !other.equals(iri))),
                        "Above",
                                names(schema.classes().stream()
                                        .filter(other -> !other.equals(iri) && schema.isA(other, iri))),
                        "Subject of", properties(licence -> schema.isA(iri, licence.subject())),
                        "Object of", properties(licence -> schema.isA(iri, licence.object())),
                        "Head words", String.join(", ", schema.annotations(iri, Alignment.HEAD_WORD.getURI()))));
    }

    private Map<String, Object> property(String iri) {
        return entry(
                iri,
                Map.of(
                        "Domain", limits(iri, End.SUBJECT),
                        "Range", limits(iri, End.OBJECT),
                        "Licences",
                                schema.licences().stream()
                                        .filter(licence -> licence.property().equals(iri))
                                        .map(licence ->
                                                schema.name(licence.subject()) + " → " + schema.name(licence.object()))
                                        .collect(joining(", ")),
                        "Cues", String.join("; ", schema.annotations(iri, Alignment.CUE.getURI()))));
    }

    private Map<String, Object> entry(String iri, Map<String, String> details) {
        return Map.of(
                "name", schema.name(iri),
                "iri", iri,
                "definition", schema.definition(iri),
                "details",
                        details.entrySet().stream()
                                .filter(detail -> !detail.getValue().isEmpty())
                                .sorted(Map.Entry.comparingByKey())
                                .map(detail -> Map.of("key", detail.getKey(), "value", detail.getValue()))
                                .toList());
    }

    /** One diagram for each subject class, since all licences in one would be a tangle. */
    private Map<String, Object> subject(String iri) {
        List<Licence> licences = schema.licences().stream()
                .filter(licence -> licence.subject().equals(iri))
                .toList();
        List<String> edges = licences.stream()
                .map(Licence::object)
                .distinct()
                .map(object -> node(iri) + " -- \""
                        + plain(properties(licence ->
                                licences.contains(licence) && licence.object().equals(object)))
                        + "\" --> " + node(object))
                .toList();
        return Map.of("name", schema.name(iri), "edges", edges);
    }

    private String node(String iri) {
        return "c" + Ids.hash(iri).substring(0, 6) + "[\"" + plain(schema.name(iri)) + "\"]";
    }

    private static String plain(String text) {
        return text.replaceAll("[^\\p{L}\\p{N},() -]", " ");
    }

    private String limits(String property, End end) {
        return names(end.limits(schema.ontology(), property).stream().flatMap(List::stream));
    }

    private String properties(Predicate<Licence> wanted) {
        return names(schema.licences().stream().filter(wanted).map(Licence::property));
    }

    private String names(Stream<String> iris) {
        return iris.map(schema::name).distinct().sorted().collect(joining(", "));
    }
}
