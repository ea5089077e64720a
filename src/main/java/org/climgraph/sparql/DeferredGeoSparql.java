package org.climgraph.sparql;

import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.geosparql.implementation.datatype.GeometryDatatype;
import org.apache.jena.sys.JenaSubsystemLifecycle;

/**
 * Keeps GeoSPARQL out of Jena's start, where its coordinate systems would slow every command. {@link Functions} loads it
 * for the first query that calls it. A program that sets {@code jena.geosparql.skip} itself is left alone.
 */
public final class DeferredGeoSparql implements JenaSubsystemLifecycle {
    private static final int JUST_BEFORE_GEOSPARQL = 99;

    @Override
    public void start() {
        if (System.getProperties().putIfAbsent("jena.geosparql.skip", "true") != null) {
            return;
        }
        // GeoSPARQL keeps the type mapper that it first sees. Given Jena's own, it would have every WKT literal parsed
        // when it is made, and literals made before and after it loaded would be unequal.
        TypeMapper shared = TypeMapper.getInstance();
        TypeMapper.setInstance(new TypeMapper());
        try {
            GeometryDatatype.registerDatatypes();
        } finally {
            TypeMapper.setInstance(shared);
        }
    }

    @Override
    public void stop() {}

    @Override
    public int level() {
        return JUST_BEFORE_GEOSPARQL;
    }
}
