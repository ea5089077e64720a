package org.climgraph.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.climgraph.model.Ids;

/** Says what the licences allow in place of a tuple that they refuse. */
final class Alternatives {
    private Alternatives() {}

    static Optional<String> refusal(Licence tuple, Schema schema) {
        Optional<String> unknown = unknownTerm(tuple, schema);
        if (unknown.isEmpty() && schema.licenses(tuple)) {
            return Optional.empty();
        }
        Licence reported = schema.reported(tuple);
        return Optional.of(reported + " is not licensed: " + unknown.orElse("") + to(reported, schema));
    }

    static Optional<String> unknownTerm(Licence tuple, Schema schema) {
        return Stream.of(tuple.subject(), tuple.object())
                .filter(type -> !schema.classes().contains(type))
                .map(type -> "the ontology has no class " + Ids.localName(type) + "; ")
                .findFirst()
                .or(() -> schema.properties().contains(tuple.property())
                        ? Optional.empty()
                        : Optional.of("the ontology has no property " + Ids.localName(tuple.property()) + "; "));
    }

    /** The licences nearest to a tuple that has none. */
    private static String to(Licence tuple, Schema schema) {
        String subject = Ids.localName(tuple.subject());
        String property = Ids.localName(tuple.property());
        if (schema.licenses(tuple.reversed())) {
            return "it is reversed; allowed is " + tuple.reversed();
        }
        List<Licence> ofSubject = schema.licences().stream()
                .filter(licence -> schema.isA(tuple.subject(), licence.subject()))
                .toList();
        String objects = names(withProperty(ofSubject, tuple).map(Licence::object));
        if (!objects.isEmpty()) {
            return "the object of " + subject + " " + property + " may be " + objects;
        }
        String subjects = names(withProperty(schema.licences(), tuple).map(Licence::subject));
        if (!subjects.isEmpty()) {
            return "the subject of " + property + " may be " + subjects;
        }
        return ofSubject.isEmpty()
                ? subject + " has no licences; a subject may be "
                        + names(schema.licences().stream().map(Licence::subject))
                : subject + " may have " + names(ofSubject.stream().map(Licence::property));
    }

    private static Stream<Licence> withProperty(List<Licence> licences, Licence tuple) {
        return licences.stream().filter(licence -> licence.property().equals(tuple.property()));
    }

    private static String names(Stream<String> iris) {
        return iris.map(Ids::localName).distinct().sorted().collect(joining(", "));
    }
}
