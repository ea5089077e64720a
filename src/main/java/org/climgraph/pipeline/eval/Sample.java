package org.climgraph.pipeline.eval;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Spreadsheets;
import org.climgraph.store.Store;

/**
 * Facts drawn from a store for people to label: equally many of each property, and refused ones of each gate among them.
 *
 * @param except the local names of properties to leave out
 */
public record Sample(int accepted, int refused, long seed, Set<String> except) {
    static final String ID = "id";
    static final String ANSWER = "correct";
    private static final List<String> COLUMNS = List.of(
            ID,
            ANSWER,
            "subject",
            "property",
            "object",
            "quotation",
            "subject link",
            "object link",
            "paper",
            "page",
            "note");

    public Sample {
        if (accepted < 1 || refused < 0) {
            throw new InputException("a sample needs 1 or more accepted facts, and 0 or more refused ones");
        }
    }

    /** Writes CSV that shows neither verdict nor confidence, so that they cannot sway the reader. */
    public void write(Store store, Appendable out) throws IOException {
        List<List<String>> rows = StoredFact.read(
                store,
                graph -> Stream.concat(
                                draw(StoredFact.claims(graph, except), StoredFact::name, accepted),
                                draw(
                                        StoredFact.refusals(graph, except),
                                        fact -> String.valueOf(fact.refusedBy()),
                                        refused))
                        .sorted(Comparator.comparing(StoredFact::id))
                        .map(Sample::row)
                        .toList());
        if (rows.isEmpty()) {
            throw new InputException(store.folder() + ": the store has no facts to draw");
        }
        CSVFormat.DEFAULT.printRecord(out, COLUMNS.toArray());
        for (List<String> row : rows) {
            CSVFormat.DEFAULT.printRecord(
                    out,
                    row.stream()
                            .map(StringUtils::normalizeSpace)
                            .map(Spreadsheets::inert)
                            .toArray());
        }
    }

    /** One from each stratum in turn. A fact's lot depends on itself and the seed, so a rebuilt store gives much the same sample. */
    private Stream<StoredFact> draw(List<StoredFact> facts, Function<StoredFact, String> stratum, int size) {
        SortedMap<String, StoredFact> byLot = new TreeMap<>();
        facts.forEach(fact -> byLot.put(Ids.hash(Long.toString(seed), fact.id()), fact));
        Multiset<String> taken = HashMultiset.create();
        SortedMap<Integer, List<StoredFact>> rounds = new TreeMap<>();
        byLot.values()
                .forEach(fact -> rounds.computeIfAbsent(taken.add(stratum.apply(fact), 1), round -> new ArrayList<>())
                        .add(fact));
        return rounds.values().stream().flatMap(List::stream).limit(size);
    }

    private static List<String> row(StoredFact fact) {
        return List.of(
                fact.id(),
                "",
                fact.words(RDF.subject),
                fact.name(),
                fact.words(RDF.object),
                fact.quotation(),
                fact.entity(RDF.subject).map(Sample::shown).orElse(""),
                fact.entity(RDF.object).map(Sample::shown).orElse(""),
                shown(fact.paper()),
                fact.evidence()
                        .map(evidence -> StoredFact.text(evidence, StoredFact.cg("page")))
                        .orElse(""),
                "");
    }

    private static String shown(Resource thing) {
        return StoredFact.text(thing, RDFS.label) + " <" + thing.getURI() + ">";
    }
}
