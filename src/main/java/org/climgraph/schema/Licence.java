package org.climgraph.schema;

import java.util.Comparator;
import java.util.stream.Stream;
import org.climgraph.model.Ids;

/** A tuple of subject class, property and object class, as IRIs. The shapes list those that may be asserted. */
public record Licence(String subject, String property, String object) implements Comparable<Licence> {
    private static final Comparator<Licence> ORDER = Comparator.comparing(Licence::subject)
            .thenComparing(Licence::property)
            .thenComparing(Licence::object);

    /** With its two classes exchanged. */
    public Licence reversed() {
        return new Licence(/* subject= */ object, property, /* object= */ subject);
    }

    public Stream<String> terms() {
        return Stream.of(subject, property, object);
    }

    @Override
    public int compareTo(Licence other) {
        return ORDER.compare(this, other);
    }

    /** The three local names, as messages give them. */
    @Override
    public String toString() {
        return Ids.localName(subject) + " " + Ids.localName(property) + " " + Ids.localName(object);
    }
}
