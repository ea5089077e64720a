package org.climgraph.vocabulary;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.climgraph.model.Terms;

/** Which classes can describe one thing, and which source then gives its IRI. */
final class IriOrder {
    private static final String ANY = Terms.cg("*");

    private final Map<String, String> families = new HashMap<>();
    private final Map<String, List<String>> orders = new HashMap<>();

    IriOrder() {
        for (String[] cells : Bundled.rows("identity.tsv")) {
            for (String name : cells[0].split(" ", -1)) {
                families.put(Terms.cg(name), cells[0]);
                orders.put(Terms.cg(name), List.of(cells[1].split(" ", -1)));
            }
        }
    }

    boolean alike(String type, String other) {
        return families.getOrDefault(type, type).equals(families.getOrDefault(other, other));
    }

    /** The listing whose id the thing takes. */
    Listing first(Collection<Listing> listings) {
        return Collections.min(listings, Comparator.comparingInt(this::rank).thenComparing(Listing::id));
    }

    private int rank(Listing listing) {
        List<String> order = orders.getOrDefault(listing.entity().type(), orders.getOrDefault(ANY, List.of()));
        return listing.sources().stream()
                .mapToInt(source -> source.rank(order))
                .min()
                .orElseThrow();
    }
}
