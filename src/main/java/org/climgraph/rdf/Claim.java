package org.climgraph.rdf;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Candidate;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;

/** What a paper asserts, however often it says so: a triple of ids and its qualifiers, in a fixed order. */
public record Claim(String subject, String property, String object, List<Attribute> qualifiers) {
    /** A paper's claims in the order of its text, each with the accepted facts that state it. */
    public static Map<Claim, List<Fact>> in(Findings findings) {
        return in(findings.facts());
    }

    static Map<Claim, List<Fact>> in(List<Fact> facts) {
        return facts.stream()
                .filter(Fact::accepted)
                .collect(Collectors.groupingBy(fact -> of(fact.candidate()), LinkedHashMap::new, Collectors.toList()));
    }

    private static Claim of(Candidate accepted) {
        return new Claim(
                requireNonNull(accepted.subject().entity()).id(),
                accepted.property(),
                requireNonNull(accepted.object().entity()).id(),
                accepted.qualifiers().stream()
                        .distinct()
                        .sorted(Comparator.comparing(Attribute::property).thenComparing(Attribute::value))
                        .toList());
    }

    String key() {
        return Stream.concat(
                        Stream.of(subject, property, object),
                        qualifiers.stream().flatMap(qualifier -> Stream.of(qualifier.property(), qualifier.value())))
                .collect(Collectors.joining("\0"));
    }
}
