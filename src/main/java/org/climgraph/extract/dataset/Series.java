package org.climgraph.extract.dataset;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;

/** Instruments that follow one another on a series of satellites give one dataset: Landsat TM, ETM+ and OLI. */
record Series(Kinds kinds) {

    void join(List<Group> groups) {
        for (Group first : List.copyOf(groups)) {
            Optional<Entity> series = groups.contains(first) ? calledAfter(first) : Optional.empty();
            series.ifPresent(entity -> join(first, entity, groups));
        }
    }

    private void join(Group first, Entity series, List<Group> groups) {
        List<Group> others = groups.stream()
                .filter(group -> !group.equals(first) && seriesOf(group).contains(series))
                .toList();
        // Two instruments on the same satellites measure different things.
        if (others.stream().anyMatch(other -> Collections.disjoint(satellites(first), satellites(other)))) {
            others.forEach(first::absorb);
            groups.removeAll(others);
            first.standFor(series);
        }
    }

    /** The series whose name the paper gives with the instrument. */
    private Optional<Entity> calledAfter(Group group) {
        return seriesOf(group).stream()
                .filter(series -> group.names().stream()
                        .anyMatch(name -> Ids.key(name.text()).startsWith(Ids.key(series.label()))))
                .findFirst();
    }

    private List<Entity> seriesOf(Group group) {
        return satellites(group).stream()
                .flatMap(id -> kinds.vocabulary().entity(id).stream())
                .flatMap(satellite -> satellite.values(Terms.SKOS + "broader").stream())
                .flatMap(id -> kinds.vocabulary().entity(id).stream())
                .toList();
    }

    private List<String> satellites(Group group) {
        Entity entity = group.name().entity();
        if (entity == null || group.isBare()) {
            return List.of();
        }
        return kinds.is(group.name(), "Platform") ? List.of(entity.id()) : entity.values(Terms.cg("mountedOn"));
    }
}
