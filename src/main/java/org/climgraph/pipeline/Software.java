package org.climgraph.pipeline;

import java.util.Objects;

/** This program, as provenance names it. */
public final class Software {
    private Software() {}

    /** The release, which only a jar's manifest states. */
    public static String version() {
        return Objects.requireNonNullElse(Software.class.getPackage().getImplementationVersion(), "development");
    }
}
