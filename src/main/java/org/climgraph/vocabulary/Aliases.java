package org.climgraph.vocabulary;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.climgraph.model.Correction;
import org.climgraph.model.Decisions;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** The names that curators gave to entities, as a vocabulary. */
public final class Aliases {
    public static final String NAME = "curation";

    private Aliases() {}

    public static Optional<Source> of(Decisions decisions) {
        List<Entity> entities = decisions.inForce(Correction.OfName.class).stream()
                .map(Map.Entry::getKey)
                .map(Aliases::entity)
                .toList();
        return entities.isEmpty()
                ? Optional.empty()
                : Optional.of(new Source(
                        NAME, "1", "https://rightsstatements.org/vocab/UND/1.0/", Terms.cg("Decision"), entities));
    }

    private static Entity entity(Correction.OfName correction) {
        Entity target = correction.target();
        List<Name> names = List.of(target.names().get(0), Name.of(correction.alias()));
        return new Entity(target.id(), target.type(), names, List.of());
    }
}
