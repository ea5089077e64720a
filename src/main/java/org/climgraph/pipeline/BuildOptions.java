package org.climgraph.pipeline;

import org.climgraph.llm.Models;
import org.climgraph.rdf.Iris;
import org.climgraph.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a build changes in a store's setup. Any change derives every paper again, in one commit.
 *
 * @param base null to keep the store's base IRI
 * @param schema null to keep the store's schema
 * @param refresh whether to take up this program's schema, starter vocabulary, rules and readers
 * @param models null to call no language model; stored replies are used either way
 */
public record BuildOptions(
        @Nullable Iris base,
        @Nullable Schema schema,
        boolean refresh,
        @Nullable Models models) {
    public static final BuildOptions DEFAULT = new BuildOptions(null, null, false);

    public BuildOptions(@Nullable Iris base, @Nullable Schema schema, boolean refresh) {
        this(base, schema, refresh, null);
    }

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
