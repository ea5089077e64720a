package org.climgraph.link;

import java.util.List;
import org.climgraph.model.Entity;
import org.jspecify.annotations.Nullable;

/**
 * What some words stand for.
 *
 * @param doubt why a curator should look at it, if so
 * @param options the listed entities that the words might be instead
 */
record Link(@Nullable Entity entity, @Nullable String doubt, List<Entity> options) {
    static final Link NONE = new Link(null, null, List.of());

    static Link to(Entity entity) {
        return new Link(entity, null, List.of());
    }

    static Link open(String doubt, List<Entity> options) {
        return new Link(null, doubt, options);
    }
}
