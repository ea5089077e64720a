package org.climgraph.sparql;

import org.apache.jena.geosparql.geof.nontopological.filter_functions.DistanceFF;
import org.apache.jena.geosparql.implementation.function_registration.Egenhofer;
import org.apache.jena.geosparql.implementation.function_registration.GeometryProperty;
import org.apache.jena.geosparql.implementation.function_registration.NonTopological;
import org.apache.jena.geosparql.implementation.function_registration.RCC8;
import org.apache.jena.geosparql.implementation.function_registration.Relate;
import org.apache.jena.geosparql.implementation.function_registration.SimpleFeatures;
import org.apache.jena.geosparql.implementation.function_registration.Spatial;
import org.apache.jena.geosparql.implementation.registry.SRSRegistry;
import org.apache.jena.sparql.expr.ExprEvalException;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.function.FunctionBase3;
import org.apache.jena.sparql.function.FunctionFactory;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.jspecify.annotations.Nullable;

/** GeoSPARQL's functions, loaded with this class. With no EPSG database at hand, they use no file and no network. */
final class SpatialFunctions {
    private static final FunctionRegistry ALL = load();

    private SpatialFunctions() {}

    static @Nullable FunctionFactory get(String iri) {
        return ALL.isRegistered(iri) ? ALL.get(iri) : null;
    }

    private static FunctionRegistry load() {
        SRSRegistry.setupDefaultSRS();
        FunctionRegistry registry = new FunctionRegistry();
        NonTopological.loadFilterFunctions(registry);
        SimpleFeatures.loadFilterFunctions(registry);
        Egenhofer.loadFilterFunctions(registry);
        RCC8.loadFilterFunctions(registry);
        Relate.loadRelateFunction(registry);
        GeometryProperty.loadFilterFunctions(registry);
        Spatial.loadFilterFunctions(registry);
        registry.put(Functions.GEOF + "distance", unused -> new Distance());
        return registry;
    }

    /** Jena's {@code geof:distance} is planar, and has no value for a length between longitudes and latitudes. */
    private static final class Distance extends FunctionBase3 {
        private final FunctionBase3 onTheGlobe = new org.apache.jena.geosparql.spatial.filter_functions.DistanceFF();
        private final FunctionBase3 planar = new DistanceFF();

        @Override
        public NodeValue exec(NodeValue from, NodeValue to, NodeValue unit) {
            try {
                return onTheGlobe.exec(from, to, unit);
            } catch (ExprEvalException notALength) {
                return planar.exec(from, to, unit);
            }
        }
    }
}
