package org.climgraph.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.climgraph.fetch.Classpath;
import org.climgraph.store.QueryText;
import org.climgraph.store.Store;

/** Tells whether a parameter that found no rows is a name in the store, and if not, which name is nearest. */
final class Spelling {
    private static final int MOST_SLIPS = 2;

    private Spelling() {}

    static Optional<String> hint(Store store, String value) {
        String typed = value.strip();
        if (typed.matches("-?\\d*|<?https?://.*")) {
            return Optional.empty();
        }
        List<String> names = store.query(
                new QueryText("names", Classpath.text(Spelling.class, "names.rq"))
                        .parse(Map.of("length", Integer.toString(typed.length()))),
                answer -> answer.rowSet().stream()
                        .map(row -> row.get("name").getLiteralLexicalForm())
                        .toList());
        ToIntFunction<String> slips = name -> LevenshteinDistance.getDefaultInstance()
                .apply(name.toLowerCase(Locale.ROOT), typed.toLowerCase(Locale.ROOT));
        Optional<String> nearest =
                names.stream().min(Comparator.comparingInt(slips)).filter(name -> slips.applyAsInt(name) <= MOST_SLIPS);
        return nearest.filter(typed::equalsIgnoreCase).isPresent()
                ? Optional.empty()
                : Optional.of("nothing in the store is named '" + typed + "'"
                        + nearest.map(name -> "; did you mean '" + name + "'?").orElse(""));
    }
}
