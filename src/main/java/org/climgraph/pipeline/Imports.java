package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.llm.CandidateSet;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Row;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Findings;
import org.climgraph.model.Ids;
import org.climgraph.model.Proposer;
import org.climgraph.rdf.Iris;
import org.climgraph.rdf.Paper;
import org.climgraph.store.Entry;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;

/**
 * Other people's candidates in a store. They are kept under the names that their file gives a paper, so they meet it
 * whichever comes first. Until then they have a graph of their own, in which none is accepted.
 */
final class Imports {
    private static final String PREFIX = "candidates/";
    private static final String DOI = "doi";
    private static final String TITLE = "title";
    private static final String FILE_NAME = "fileName";
    private static final String SOURCE = "source";
    private static final String SIZE = "candidates";
    private static final Document NO_TEXT = new Document("", "", null, "", List.of(), List.of(), List.of());

    private final Ledger ledger;
    private final Collection<Entry> entries;
    private final Map<String, List<Entry>> byName = new HashMap<>();

    Imports(Ledger ledger) {
        this(ledger, ledger.entries(PREFIX).values());
    }

    Imports(Ledger ledger, Collection<Entry> entries) {
        this.ledger = ledger;
        this.entries = entries;
        for (Entry entry : entries) {
            names(meta(entry, DOI), meta(entry, TITLE), meta(entry, FILE_NAME))
                    .forEach(name -> byName.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(entry));
        }
    }

    /** @param source the location of the file that the candidates came in */
    static Entry entry(Ledger ledger, String source, CandidateSet set) {
        return new Entry(
                PREFIX + Ids.hash(set.doi(), set.title(), set.fileName()) + "/" + source,
                ledger.put(Row.toBytes(set.rows())),
                Map.of(
                        DOI,
                        set.doi(),
                        TITLE,
                        set.title(),
                        FILE_NAME,
                        set.fileName(),
                        SOURCE,
                        source,
                        SIZE,
                        Integer.toString(set.rows().size())));
    }

    Collection<Entry> entries() {
        return entries;
    }

    static int size(Entry entry) {
        return Integer.parseInt(meta(entry, SIZE));
    }

    static String source(Entry entry) {
        return meta(entry, SOURCE);
    }

    /** A title or file name does not count where the two DOIs differ. */
    List<Entry> of(StoredPaper paper) {
        String doi = Objects.toString(paper.best().doi(), "");
        return entries.isEmpty()
                ? List.of()
                : paper.files().stream()
                        .flatMap(file -> names(doi, file.title(), file.name()))
                        .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
                        .filter(entry -> doi.isEmpty()
                                || meta(entry, DOI).isEmpty()
                                || meta(entry, DOI).equals(doi))
                        .distinct()
                        .sorted(Comparator.comparing(Entry::key))
                        .toList();
    }

    List<Candidate> candidates(StoredPaper paper, Analyser analyser) {
        return candidates(of(paper), analyser);
    }

    /** The candidates that no paper takes, by the id of the paper that they wait for. */
    SortedMap<String, List<Entry>> waiting(List<StoredPaper> papers) {
        Set<Entry> taken = new HashSet<>();
        papers.forEach(paper -> taken.addAll(of(paper)));
        return entries.stream()
                .filter(entry -> !taken.contains(entry))
                .collect(Collectors.groupingBy(Imports::paperId, TreeMap::new, Collectors.toList()));
    }

    /** Brings the graphs of the waiting candidates into line with the ledger's papers, and tells whether any went. */
    boolean deriveWaiting(Setup setup) {
        String prefix = setup.iris().base() + "graph/candidates/";
        Map<String, Entry> outdated = ledger.entries(Graphs.key(prefix));
        List<Entry> graphs = new ArrayList<>();
        waiting(entries.isEmpty() ? List.of() : new Catalogue(ledger).papers()).forEach((id, waiting) -> {
            String graph = prefix + Ids.hash(waiting.toString());
            if (outdated.remove(Graphs.key(graph)) == null) {
                graphs.add(graph(graph, id, waiting, setup));
            }
        });
        if (!graphs.isEmpty() || !outdated.isEmpty()) {
            ledger.commit(graphs, outdated.keySet());
        }
        return !outdated.isEmpty();
    }

    private Entry graph(String graph, String id, List<Entry> waiting, Setup setup) {
        Entry first = waiting.get(0);
        String doi = meta(first, DOI);
        String title = Stream.of(TITLE, FILE_NAME, DOI)
                .map(name -> meta(first, name))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow();
        Analyser analyser = setup.analyser();
        Findings findings = analyser.analyse(NO_TEXT, candidates(waiting, analyser), Inquiry.none());
        Paper paper = new Paper(id, title, doi.isEmpty() ? null : doi, List.of());
        Instant time = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        return Graphs.entry(
                ledger,
                graph,
                setup.writer().paper(paper, NO_TEXT, findings, time),
                Tally.of(findings).toMeta());
    }

    private List<Candidate> candidates(List<Entry> chosen, Analyser analyser) {
        return chosen.stream()
                .flatMap(entry -> {
                    Proposer proposer = new Proposer("import of " + Locations.name(source(entry)), null, null);
                    return Row.fromBytes(ledger.read(requireNonNull(entry.object()))).stream()
                            .map(row -> analyser.termNames().candidate(row, row.get("relation"), proposer));
                })
                .distinct()
                .toList();
    }

    private static String paperId(Entry entry) {
        String doi = meta(entry, DOI);
        return doi.isEmpty() ? "paper/" + Ids.hash(Ids.key(meta(entry, TITLE)), meta(entry, FILE_NAME)) : Iris.doi(doi);
    }

    private static Stream<String> names(String doi, String title, String fileName) {
        return Stream.of(
                        "doi:" + doi,
                        "title:" + Ids.key(title),
                        "file:" + fileName.replaceFirst("\\.\\p{Alpha}{2,4}$", ""))
                .filter(name -> name.indexOf(':') < name.length() - 1);
    }

    private static String meta(Entry entry, String name) {
        return requireNonNull(entry.meta().get(name));
    }
}
