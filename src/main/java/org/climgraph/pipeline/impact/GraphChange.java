package org.climgraph.pipeline.impact;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Triple;
import org.climgraph.model.Terms;

/** One graph as it is and as it would be. The stamps of version and time, which always change, are left as they are. */
public record GraphChange(List<Triple> kept, List<Triple> removed, List<Triple> added) {
    private static final Set<String> STAMPS = Set.of(Terms.cg("ontologyVersion"), Terms.PROV + "endedAtTime");

    public static GraphChange none(List<Triple> graph) {
        return new GraphChange(graph, List.of(), List.of());
    }

    public static GraphChange between(List<Triple> before, List<Triple> after) {
        Set<Triple> derived = new HashSet<>(after);
        Set<Object> stamped = new HashSet<>();
        List<Triple> kept = new ArrayList<>();
        List<Triple> removed = new ArrayList<>();
        for (Triple triple : before) {
            boolean stamp = isStamp(triple);
            if (stamp) {
                stamped.add(triple.getSubject());
            }
            (stamp || derived.contains(triple) ? kept : removed).add(triple);
        }
        kept.forEach(derived::remove);
        derived.removeIf(triple -> isStamp(triple) && stamped.contains(triple.getSubject()));
        return new GraphChange(kept, removed, List.copyOf(derived));
    }

    boolean isEmpty() {
        return removed.isEmpty() && added.isEmpty();
    }

    private static boolean isStamp(Triple triple) {
        return STAMPS.contains(triple.getPredicate().getURI());
    }
}
