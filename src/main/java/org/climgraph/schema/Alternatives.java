package org.climgraph.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.climgraph.model.Ids;

/** Says what the licences allow in place of a tuple that they refuse. */
final class Alternatives {
    private Alternatives() {}

    /** The licences nearest to a tuple that has none. */
    static String to(Licence tuple, Schema schema) {
        String subject = Ids.localName(tuple.subject());
        String property = Ids.localName(tuple.property());
        if (schema.licenses(tuple.object(), tuple.property(), tuple.subject())) {
            return "it is reversed; allowed is " + new Licence(tuple.object(), tuple.property(), tuple.subject());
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
