package org.climgraph.pipeline;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Triple;
import org.climgraph.extract.fact.Trials;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Proposer;
import org.climgraph.schema.Schema;

/**
 * Notes on a paper's ledger entry which parts of the schema its graph rests on. The notes of all papers stay in memory,
 * so a term is written as its number in the schema; a new schema derives every paper, and so every note, again.
 */
final class Footprint {
    /** Each candidate's subject class, property and object class. */
    static final String TUPLES = "rests.tuples";
    /** Each pair of classes that cues were tried on, then the properties whose cues took hold. */
    static final String TRIALS = "rests.trials";
    /** The properties that the graph has. */
    static final String PROPERTIES = "rests.properties";

    private static final String SOFTWARE = "rests.software";
    private static final Splitter ROWS = Splitter.on(' ').omitEmptyStrings();
    private static final Splitter TERMS = Splitter.on('.');

    private final List<String> terms;
    private final Map<String, String> numbers = new HashMap<>();

    Footprint(Schema schema) {
        terms = Stream.concat(schema.classes().stream(), schema.properties().stream())
                .toList();
        for (int i = 0; i < terms.size(); i++) {
            numbers.put(terms.get(i), Integer.toString(i, Character.MAX_RADIX));
        }
    }

    /** The notes on a paper that only the built-in rules have read. */
    Map<String, String> of(Findings findings, Trials trials, List<Triple> graph) {
        List<List<String>> tuples = findings.facts().stream()
                .map(Fact::candidate)
                .map(c -> List.of(c.subject().type(), c.property(), c.object().type()))
                .toList();
        List<List<String>> pairs = trials.byPair().entrySet().stream()
                .map(pair -> Stream.concat(
                                pair.getKey().stream(), pair.getValue().stream().sorted())
                        .toList())
                .toList();
        boolean rulesAlone = findings.facts().stream()
                .allMatch(fact -> fact.candidate().proposer().equals(Proposer.BUILT_IN));
        if (!rulesAlone || !Stream.concat(tuples.stream(), pairs.stream()).allMatch(numbers.keySet()::containsAll)) {
            return Map.of();
        }
        List<List<String>> properties = graph.stream()
                .map(triple -> triple.getPredicate().getURI())
                .distinct()
                .filter(numbers::containsKey)
                .map(List::of)
                .toList();
        return Map.of(
                TUPLES,
                write(tuples),
                TRIALS,
                write(pairs),
                PROPERTIES,
                write(properties),
                SOFTWARE,
                Software.version());
    }

    /** Whether the entry has notes, and this program would derive the same graph under the same schema. */
    static boolean isOn(Map<String, String> meta) {
        return Software.version().equals(meta.get(SOFTWARE));
    }

    /** The rows of one kind, still in numbers, so that a caller can remember its verdict on each. */
    static Stream<String> rows(Map<String, String> meta, String kind) {
        return ROWS.splitToStream(meta.getOrDefault(kind, ""));
    }

    List<String> terms(String row) {
        return TERMS.splitToStream(row)
                .map(number -> terms.get(Integer.parseInt(number, Character.MAX_RADIX)))
                .toList();
    }

    private String write(Collection<List<String>> rows) {
        return Set.copyOf(rows).stream()
                .map(row -> row.stream().map(numbers::get).collect(joining(".")))
                .sorted()
                .collect(joining(" "));
    }
}
