package org.climgraph.sparql;

import java.util.Set;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.function.FunctionFactory;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.jspecify.annotations.Nullable;

/** The functions that a query may call: Jena's and GeoSPARQL's, but none that loads a class, sleeps or prints. */
final class Functions extends FunctionRegistry {
    static final String GEOF = "http://www.opengis.net/def/function/geosparql/";

    private static final String JENA_SPATIAL = "http://jena.apache.org/function/spatial#";
    private static final Set<String> UNSAFE = Set.of("wait", "print", "eval", "context", "execTime");

    @Override
    public @Nullable FunctionFactory get(String iri) {
        if (iri.startsWith(GEOF) || iri.startsWith(JENA_SPATIAL)) {
            return SpatialFunctions.get(iri);
        }
        FunctionRegistry jenas = FunctionRegistry.get();
        // Jena's registry loads its own library on demand, into a map that is not thread-safe.
        synchronized (jenas) {
            if (iri.startsWith(ARQConstants.ARQFunctionLibraryURI)) {
                String name = iri.substring(ARQConstants.ARQFunctionLibraryURI.length());
                return name.matches("[a-z][A-Za-z0-9]*") && !UNSAFE.contains(name) ? jenas.get(iri) : null;
            }
            return iri.startsWith("http://www.w3.org/") ? jenas.get(iri) : null;
        }
    }
}
