package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/**
 * Reads curated lists, whose format docs/vocabulary.md describes. A list refers to a thing by class and name; where that
 * is a place that GeoNames lists, the reference leads to its IRI.
 */
final class Lexicon {
    private static final String ID = "id=";
    private static final String CONTAINS = Terms.cg("contains");

    /** Places by the id that would be minted for them. */
    private final Map<String, Entity> places = new HashMap<>();

    /** Lets lists refer to the place by its class and label. */
    void know(Entity place) {
        places.put(Ids.mint(place.type(), place.label()), place);
    }

    /** The entities of the files, given by name. */
    List<Entity> read(SortedMap<String, String> files) {
        List<Entity> rows = new ArrayList<>();
        files.forEach((file, text) -> parse(file, text, rows));
        for (Entity row : rows) {
            for (Attribute attribute : row.attributes()) {
                if (attribute.property().equals(Places.GEONAMES_ID)) {
                    places.put(row.id(), new Entity(Places.iri(attribute.value()), row.type(), row.names(), List.of()));
                }
            }
        }
        List<Entity> entities = new ArrayList<>();
        List<Entity> members = new ArrayList<>();
        for (Entity row : rows) {
            String id = resolve(row.id());
            List<Attribute> attributes = new ArrayList<>();
            for (Attribute attribute : row.attributes()) {
                if (attribute.property().equals(CONTAINS)) {
                    members.add(member(attribute.value(), row));
                } else if (attribute.datatype() == null) {
                    attributes.add(Attribute.link(attribute.property(), resolve(attribute.value())));
                } else {
                    attributes.add(attribute);
                }
            }
            entities.add(new Entity(id, row.type(), row.names(), attributes));
        }
        entities.addAll(members);
        return entities;
    }

    private String resolve(String minted) {
        Entity place = places.get(minted);
        return place == null ? minted : place.id();
    }

    private Entity member(String minted, Entity region) {
        Entity place = places.get(minted);
        if (place == null) {
            throw new InputException(region.label() + " contains " + minted + ", which GeoNames does not list");
        }
        Attribute parent = Attribute.link(Places.PARENT, resolve(region.id()));
        return new Entity(place.id(), place.type(), place.names().subList(0, 1), List.of(parent));
    }

    private static void parse(String file, String text, List<Entity> rows) {
        String type = "";
        String[] lines = text.split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            String line = lines[i].strip();
            try {
                if (line.startsWith("[") && line.endsWith("]")) {
                    type = Terms.cg(line.substring(1, line.length() - 1));
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    rows.add(row(type, line.split("\t", -1)));
                }
            } catch (IllegalArgumentException e) {
                throw new InputException(file + ", line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
    }

    private static Entity row(String type, String[] cells) {
        if (type.isEmpty() || cells.length > 3) {
            throw new IllegalArgumentException("expected label, aliases and attributes, below a [Class] line");
        }
        List<Name> names = new ArrayList<>(List.of(name(cells[0].strip())));
        for (String alias : items(cells, 1)) {
            names.add(name(alias));
        }
        String id = Ids.mint(type, names.get(0).text());
        List<Attribute> attributes = new ArrayList<>();
        for (String item : items(cells, 2)) {
            if (item.startsWith(ID)) {
                id = reference(item.substring(ID.length()));
            } else {
                attributes.add(attribute(item));
            }
        }
        return new Entity(id, type, names, attributes);
    }

    private static List<String> items(String[] cells, int column) {
        List<String> items = new ArrayList<>();
        if (column < cells.length) {
            for (String item : cells[column].split("\\|", -1)) {
                if (!item.isBlank()) {
                    items.add(item.strip());
                }
            }
        }
        return items;
    }

    private static Name name(String written) {
        boolean ambiguous = written.startsWith("?");
        String text = written.substring(ambiguous ? 1 : 0);
        int at = text.lastIndexOf('@');
        boolean tagged = at > 0 && text.substring(at + 1).matches("[a-z]{2,3}(-\\w+)*");
        if (text.isEmpty()) {
            throw new IllegalArgumentException("a name is empty");
        }
        return new Name(tagged ? text.substring(0, at) : text, tagged ? text.substring(at + 1) : "", ambiguous);
    }

    private static Attribute attribute(String item) {
        int equals = item.indexOf('=');
        if (equals < 1) {
            throw new IllegalArgumentException("expected property=value, but found " + item);
        }
        String property = property(item.substring(0, equals));
        String value = item.substring(equals + 1);
        if (value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")) {
            return Attribute.text(property, value.substring(1, value.length() - 1));
        }
        return Attribute.link(property, reference(value));
    }

    private static String property(String name) {
        int local = name.indexOf(':') + 1;
        return switch (name.substring(0, local)) {
            case "", "cg:" -> Terms.cg(name.substring(local));
            case "skos:" -> Terms.SKOS + name.substring(local);
            case "gn:" -> Terms.GN + name.substring(local);
            default -> throw new IllegalArgumentException("unknown prefix in " + name);
        };
    }

    private static String reference(String value) {
        int colon = value.indexOf(':');
        if (colon < 1) {
            throw new IllegalArgumentException("expected Class:Label or \"text\", but found " + value);
        }
        return Ids.mint(value.substring(0, colon), value.substring(colon + 1));
    }
}
