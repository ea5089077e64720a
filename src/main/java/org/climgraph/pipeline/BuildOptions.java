package org.climgraph.pipeline;

import org.climgraph.rdf.Iris;
import org.climgraph.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a build changes in a store's setup. Any change derives every paper again, in one commit.
 *
 * @param base null to keep the store's base IRI
 * @param schema null to keep the store's schema
 * @param refresh whether to take up this program's schema, starter vocabulary, rules and readers
 */
public record BuildOptions(@Nullable Iris base, @Nullable Schema schema, boolean refresh) {
    public static final BuildOptions DEFAULT = new BuildOptions(null, null, false);

    /** The setup that is asked for, which is the very same object if nothing differs. */
    Setup appliedTo(Setup current) {
        Setup setup = refresh ? current.refreshed() : current;
        if (base != null && !base.equals(setup.iris())) {
            setup = setup.withBase(base);
        }
        if (schema != null && !schema.version().equals(setup.schema().version())) {
            setup = setup.withSchema(schema);
        }
        return setup;
    }
}
