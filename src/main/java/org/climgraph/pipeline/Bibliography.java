package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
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

    private static final String ORIGIN = "origin";
    private static final String JOINS = "joins";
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

    Entry graph(Setup setup, List<StoredPaper> papers) {
        Map<String, String> joins = joins(papers);
        Set<String> origins = new TreeSet<>();
        shelves.forEach(entry -> origins.add(requireNonNull(entry.meta().get(ORIGIN))));
        return Graphs.entry(
                ledger,
                setup.iris().bibliographyGraph(),
                new BibliographyWriter(setup.writer(), works, joins).write(origins),
                Map.of(JOINS, Ids.hash(joins.toString())));
    }

    /** Whether the ledger's graph holds for these papers too. One with a DOI meets its work at that IRI anyway. */
    boolean holdsFor(Setup setup, List<StoredPaper> papers) {
        String joins = Ids.hash(joins(papers).toString());
        return ledger.entry(Graphs.key(setup.iris().bibliographyGraph()))
                .filter(graph -> joins.equals(graph.meta().get(JOINS)))
                .isPresent();
    }

    /** The papers that have a work. */
    List<StoredPaper> recorded(List<StoredPaper> papers) {
        Set<String> known = new HashSet<>(joins(papers).values());
        works.forEach(work -> known.add(work.doi()));
        return papers.stream()
                .filter(paper -> known.contains(paper.id())
                        || known.contains(paper.best().doi()))
                .toList();
    }

    /** A paper that shows no DOI is the work that it was downloaded for, or the only work of its title. */
    private SortedMap<String, String> joins(List<StoredPaper> papers) {
        Map<String, String> byId = new HashMap<>();
        SetMultimap<String, String> byTitle = HashMultimap.create();
        for (Work work : works) {
            byId.put(work.id(), work.identity());
            byTitle.put(Ids.key(work.title()), work.identity());
        }
        SetMultimap<String, String> claimants = HashMultimap.create();
        for (StoredPaper paper : papers) {
            String doi = paper.best().doi();
            String title = Ids.key(paper.best().title());
            Optional<String> titled =
                    title.length() >= DISTINCTIVE_TITLE && byTitle.get(title).size() == 1
                            ? byTitle.get(title).stream().findFirst()
                            : Optional.empty();
            Optional.ofNullable(doi)
                    .or(() -> PdfFolder.workOf(paper.best().name()).map(byId::get))
                    .or(() -> titled)
                    .ifPresent(identity -> claimants.put(identity, doi == null ? paper.id() : ""));
        }
        SortedMap<String, String> joins = new TreeMap<>();
        claimants.asMap().forEach((identity, ids) -> {
            if (ids.size() == 1 && !ids.contains("")) {
                joins.put(identity, ids.iterator().next());
            }
        });
        return joins;
    }
}
