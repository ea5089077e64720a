package org.climgraph.vocabulary;

import java.util.Comparator;
import java.util.List;
import org.climgraph.model.Entity;

/**
 * What sources say under one id.
 *
 * @param entity their descriptions, merged
 * @param sources those whose labels win first
 */
record Listing(Entity entity, List<Source> sources) {
    String id() {
        return entity.id();
    }

    /** A register lists each thing once, so two ids in one are two things. The whole starter is one register. */
    List<String> registers() {
        return sources.stream()
                .map(source -> Starter.holds(source) ? Starter.PREFIX : source.name())
                .distinct()
                .sorted(Comparator.comparing(register -> !register.equals(Starter.PREFIX)))
                .toList();
    }
}
