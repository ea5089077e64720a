package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.climgraph.model.Entity;

/** Looks ids and names up in several sources, before things with two ids are joined. */
final class Listings {
    /** Curated labels win, and a CMIP6 import is fresher than the extract in the jar. The rest follow by name. */
    private static final List<String> LABEL_ORDER = List.of("cmip6", Starter.PREFIX, "geonames", "ror", "gcmd");

    private final List<Source> sources;
    private final NameIndex index;

    /** One source's word on one id. */
    record Description(Source source, Entity entity) {}

    Listings(List<Source> unordered) {
        sources = unordered.stream()
                .sorted(Comparator.comparingInt(
                                (Source source) -> Starter.isCurated(source) ? -1 : source.rank(LABEL_ORDER))
                        .thenComparing(Source::name))
                .toList();
        index = new NameIndex(sources.stream().map(Source::table).toList());
    }

    List<Source> sources() {
        return sources;
    }

    NameIndex index() {
        return index;
    }

    /** In the order of the sources, and then of the ids. */
    List<Description> descriptions(List<String> ids) {
        List<Description> descriptions = new ArrayList<>();
        for (Source source : sources) {
            for (String id : ids) {
                source.table().find(id).ifPresent(entity -> descriptions.add(new Description(source, entity)));
            }
        }
        return descriptions;
    }

    boolean has(String id) {
        return sources.stream().anyMatch(source -> source.table().row(id) >= 0);
    }

    Optional<Listing> of(String id) {
        List<Description> descriptions = descriptions(List.of(id));
        return descriptions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Listing(
                        Merge.sources(
                                descriptions.stream().map(Description::entity).toList()),
                        descriptions.stream().map(Description::source).toList()));
    }
}
