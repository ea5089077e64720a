package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.climgraph.corpus.PdfFolder;
import org.climgraph.corpus.Work;
import org.climgraph.corpus.Works;
import org.climgraph.model.Ids;
import org.climgraph.rdf.BibliographyWriter;
import org.climgraph.store.Entry;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;

/** The OpenAlex works of a store, imported and discovered, and the graph that follows from them and the papers. */
final class Bibliography {
    static final String PREFIX = "openalex/";
    static final String IMPORTED = PREFIX + "imported";
    static final String DISCOVERED = PREFIX + "discovered";

    /** The key of the signs by which a change of papers shows that it may join a paper to a work, or part them. */
    static final String SIGNS = "bibliography";

    private static final String ORIGIN = "origin";
    /** Shorter titles, such as "The global carbon cycle", are used again and again. */
    private static final int DISTINCTIVE_TITLE = 30;

    private final Ledger ledger;
    private final Collection<Entry> shelves;
    private final List<Work> works;

    /** The works in the ledger, but with these entries in place of those of their keys. */
    Bibliography(Ledger ledger, List<Entry> replacements) {
        SortedMap<String, Entry> entries = new TreeMap<>(ledger.entries(PREFIX));
        replacements.forEach(entry -> entries.put(entry.key(), entry));
        Works all = new Works();
        entries.values().forEach(entry -> all.addAll(works(ledger, entry).list()));
        this.ledger = ledger;
        this.shelves = entries.values();
        this.works = all.list();
    }

    static boolean isIn(Ledger ledger) {
        return !ledger.entries(PREFIX).isEmpty();
    }

    static Entry entry(Ledger ledger, String key, Works works, String origin) {
        return new Entry(key, ledger.put(works.toBytes()), Map.of(ORIGIN, origin));
    }

    static Works works(Ledger ledger, Entry entry) {
        return Works.fromBytes(ledger.read(requireNonNull(entry.object())));
    }

    /** The entries of the graph and of its signs. */
    List<Entry> entries(Setup setup, List<StoredPaper> papers) {
        SetMultimap<String, String> claimants = claimants(papers);
        Set<String> origins = new TreeSet<>();
        shelves.forEach(entry -> origins.add(requireNonNull(entry.meta().get(ORIGIN))));
        Set<String> signs = new TreeSet<>();
        works.forEach(work -> signs.addAll(List.of(work.id(), Ids.key(work.title()))));
        claimants.forEach((identity, id) -> signs.add(id.isEmpty() ? "" : identity));
        return List.of(
                Graphs.entry(
                        ledger,
                        setup.iris().bibliographyGraph(),
                        new BibliographyWriter(setup.writer(), works, joins(claimants)).write(origins),
                        Map.of()),
                new Entry(SIGNS, ledger.put(String.join("\n", signs).getBytes(StandardCharsets.UTF_8)), Map.of()));
    }

    /**
     * Whether the graph may change as these papers come or go, told without reading the works. A paper with a DOI meets
     * its work at that IRI anyway, and matters only if a paper with none claims the same work.
     */
    static boolean isTouchedBy(Ledger ledger, Collection<StoredPaper> papers) {
        Set<String> wanted = new HashSet<>();
        for (StoredPaper paper : papers) {
            StoredFile best = paper.best();
            String doi = best.doi();
            if (doi != null) {
                wanted.add(doi);
            } else {
                PdfFolder.workOf(best.name()).ifPresent(wanted::add);
                distinctiveTitle(paper).ifPresent(wanted::add);
            }
        }
        return !wanted.isEmpty()
                && ledger.entry(SIGNS)
                        .map(signs -> new String(ledger.read(requireNonNull(signs.object())), StandardCharsets.UTF_8))
                        .map(signs -> signs.lines().anyMatch(wanted::contains))
                        .orElse(true);
    }

    /** The papers that have a work. */
    List<StoredPaper> recorded(List<StoredPaper> papers) {
        Set<String> known = new HashSet<>(joins(claimants(papers)).values());
        works.forEach(work -> known.add(work.doi()));
        return papers.stream()
                .filter(paper -> known.contains(paper.id())
                        || known.contains(paper.best().doi()))
                .toList();
    }

    /**
     * By a work's identity, the ids of the papers that claim to be it, and "" for one that has its DOI. A paper that
     * shows no DOI is the work that it was downloaded for, or the only work of its title.
     */
    private SetMultimap<String, String> claimants(List<StoredPaper> papers) {
        Map<String, String> byId = new HashMap<>();
        SetMultimap<String, String> byTitle = HashMultimap.create();
        for (Work work : works) {
            byId.put(work.id(), work.identity());
            byTitle.put(Ids.key(work.title()), work.identity());
        }
        SetMultimap<String, String> claimants = HashMultimap.create();
        for (StoredPaper paper : papers) {
            String doi = paper.best().doi();
            Optional<String> titled = distinctiveTitle(paper)
                    .map(byTitle::get)
                    .filter(identities -> identities.size() == 1)
                    .map(identities -> identities.iterator().next());
            Optional.ofNullable(doi)
                    .or(() -> PdfFolder.workOf(paper.best().name()).map(byId::get))
                    .or(() -> titled)
                    .ifPresent(identity -> claimants.put(identity, doi == null ? paper.id() : ""));
        }
        return claimants;
    }

    private static Optional<String> distinctiveTitle(StoredPaper paper) {
        return Optional.of(Ids.key(paper.best().title())).filter(title -> title.length() >= DISTINCTIVE_TITLE);
    }

    private static SortedMap<String, String> joins(SetMultimap<String, String> claimants) {
        SortedMap<String, String> joins = new TreeMap<>();
        claimants.asMap().forEach((identity, ids) -> {
            if (ids.size() == 1 && !ids.contains("")) {
                joins.put(identity, ids.iterator().next());
            }
        });
        return joins;
    }
}
