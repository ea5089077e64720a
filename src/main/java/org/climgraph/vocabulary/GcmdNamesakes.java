package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.GcmdFiles.Concept;

/** Settles the concepts of one scheme that share a class and a label: one thing filed twice, or different things. */
final class GcmdNamesakes {
    /** The concept that says most, and is no mere heading, stands for the thing. */
    private static final Comparator<Filed> FULLEST_FIRST = Comparator.comparing(
                    (Filed filed) -> filed.concept.longName.isEmpty())
            .thenComparing(filed -> filed.concept.category);

    private GcmdNamesakes() {}

    /** @param top the first label of its path */
    record Filed(Entity entity, Concept concept, String top) {
        /** Jason under the sea is not Jason in space. */
        private String key() {
            return entity.type() + Ids.key(entity.label()) + (entity.type().equals(Terms.cg("Platform")) ? top : "");
        }

        /** The key of what its label stands for, or the empty string. */
        private String meaning() {
            String spelt = concept.longName.isEmpty() && concept.category ? concept.label : concept.longName;
            String key = Ids.key(Gcmd.withoutAcronym(spelt, entity.label()).replaceFirst(" Satellites$", ""));
            return key.equals(Ids.key(entity.label())) ? "" : key;
        }
    }

    static List<Entity> settle(List<Filed> all) {
        List<Entity> entities = new ArrayList<>();
        Map<String, List<Filed>> namesakes = new LinkedHashMap<>();
        for (Filed filed : all) {
            if (filed.entity.type().equals(Properties.CONCEPT)) {
                entities.add(filed.entity);
            } else {
                namesakes
                        .computeIfAbsent(fuller(filed, all).key(), key -> new ArrayList<>())
                        .add(filed);
            }
        }
        for (List<Filed> group : namesakes.values()) {
            long meanings = group.stream()
                    .map(Filed::meaning)
                    .filter(meaning -> !meaning.isEmpty())
                    .distinct()
                    .count();
            entities.addAll(
                    meanings > 1 ? group.stream().map(GcmdNamesakes::spelledOut).toList() : fileOnce(group));
        }
        return entities;
    }

    /** A provider with no long name may repeat the name of one beside it, without that one's address. */
    private static Filed fuller(Filed bare, List<Filed> all) {
        if (!bare.entity.type().equals(Properties.INSTITUTION) || !bare.concept.longName.isEmpty()) {
            return bare;
        }
        String start = bare.entity.label() + ",";
        List<Filed> fuller = all.stream()
                .filter(other ->
                        other.concept.longName.startsWith(start) && other.concept.parent.equals(bare.concept.parent))
                .toList();
        return fuller.stream().map(Filed::key).distinct().count() == 1 ? fuller.get(0) : bare;
    }

    /** One concept is the thing and has the names of all. The others keep their places as plain concepts. */
    private static List<Entity> fileOnce(List<Filed> group) {
        Entity first = Collections.min(group, FULLEST_FIRST).entity;
        List<Entity> entities = new ArrayList<>();
        List<Entity> rows = new ArrayList<>(List.of(first));
        for (Filed filed : group) {
            Entity other = filed.entity;
            if (!other.id().equals(first.id())) {
                entities.add(new Entity(other.id(), Properties.CONCEPT, other.names(), other.attributes()));
                // The series ALOS holds ALOS-2 too, so it is not its first satellite.
                if (!first.values(Properties.BROADER).contains(other.id())) {
                    List<Attribute> match = List.of(Attribute.link(Properties.EXACT_MATCH, other.id()));
                    rows.add(new Entity(first.id(), first.type(), other.names(), match));
                }
            }
        }
        entities.add(Merge.rows(rows));
        return entities;
    }

    /** The long name becomes the label, and the acronym a code. */
    private static Entity spelledOut(Filed filed) {
        Entity entity = filed.entity;
        if (filed.meaning().isEmpty()) {
            return entity;
        }
        List<Name> names = new ArrayList<>(entity.names());
        Collections.swap(names, 0, 1);
        Attribute code = Attribute.text(Properties.IDENTIFIER, entity.label());
        return new Entity(
                entity.id(),
                entity.type(),
                names,
                Stream.concat(entity.attributes().stream(), Stream.of(code)).toList());
    }
}
