package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;

/** Makes one entity of several descriptions of it. The first gives the class and the label. */
final class Merge {
    private Merge() {}

    /** Rows of one source, whose attributes add up. */
    static Entity rows(List<Entity> rows) {
        Set<Attribute> attributes = new LinkedHashSet<>();
        for (Entity row : rows) {
            attributes.addAll(row.attributes());
        }
        return merged(rows, attributes);
    }

    /**
     * Links and codes add up, but other literals come from one source, so that a city has one population. So do a region's
     * parents, since GeoNames gives the country of its centre, which need not hold all of it.
     */
    static Entity sources(List<Entity> descriptions) {
        if (descriptions.size() == 1) {
            return descriptions.get(0);
        }
        boolean region = descriptions.get(0).type().equals(Places.REGION);
        Set<Attribute> attributes = new LinkedHashSet<>();
        Set<String> settled = new HashSet<>();
        for (Entity description : descriptions) {
            for (Attribute attribute : description.attributes()) {
                boolean adds = attribute.property().equals(Properties.IDENTIFIER)
                        || (attribute.datatype() == null
                                && !(region && attribute.property().equals(Places.PARENT)));
                if (adds || !settled.contains(attribute.property())) {
                    attributes.add(attribute);
                }
            }
            description.attributes().forEach(attribute -> settled.add(attribute.property()));
        }
        return merged(descriptions, attributes);
    }

    private static Entity merged(List<Entity> descriptions, Set<Attribute> attributes) {
        List<Name> names = new ArrayList<>();
        for (Entity description : descriptions) {
            List<Name> earlier = List.copyOf(names);
            for (Name name : description.names()) {
                if (!hasText(names, name.text())) {
                    names.add(judgedBy(earlier, name));
                }
            }
        }
        Entity first = descriptions.get(0);
        return new Entity(first.id(), first.type(), names, List.copyOf(attributes));
    }

    private static boolean hasText(List<Name> names, String text) {
        for (Name name : names) {
            if (name.text().equals(text)) {
                return true;
            }
        }
        return false;
    }

    /** An earlier description's word on whether "precipitation" is ambiguous holds for "Precipitation" too. */
    private static Name judgedBy(List<Name> earlier, Name name) {
        for (Name other : earlier) {
            if (other.text().regionMatches(true, 0, name.text(), 0, 1)
                    && other.text().substring(1).equals(name.text().substring(1))) {
                return new Name(name.text(), name.language(), other.ambiguous());
            }
        }
        return name;
    }
}
