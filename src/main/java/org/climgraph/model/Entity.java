package org.climgraph.model;

import java.util.List;

/**
 * A thing that papers name: one that a vocabulary lists, or one minted from a paper.
 *
 * @param id see {@link Ids}
 * @param type the IRI of its most specific class
 * @param names its label, then its aliases
 */
public record Entity(String id, String type, List<Name> names, List<Attribute> attributes) {
    public Entity {
        if (names.isEmpty()) {
            throw new IllegalArgumentException(id + " has no name");
        }
        names = List.copyOf(names);
        attributes = List.copyOf(attributes);
    }

    public String label() {
        return names.get(0).text();
    }

    public List<String> values(String property) {
        return attributes.stream()
                .filter(a -> a.property().equals(property))
                .map(Attribute::value)
                .toList();
    }
}
