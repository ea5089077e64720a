package org.climgraph.vocabulary;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** Gives a GCMD concept its class by where it is filed, since a scheme's name misleads: CESM is among the platforms. */
final class GcmdBranches {
    private record Rule(String scheme, Pattern path, String type) {}

    private final List<Rule> rules = Bundled.rows("gcmd-branches.tsv").stream()
            .map(cells -> new Rule(
                    cells[0],
                    Pattern.compile(cells[1], Pattern.CASE_INSENSITIVE),
                    cells[2].equals("Concept") ? Properties.CONCEPT : Terms.cg(cells[2])))
            .toList();
    private final List<String> quantityWords = Schema.builtIn().annotations(Properties.VARIABLE, Terms.cg("headWord"));

    /** @param path the labels from the top down to the concept's own */
    String type(String scheme, List<String> path, String longName) {
        String written = String.join(" > ", path) + ": " + longName;
        String type = rules.stream()
                .filter(rule -> (rule.scheme.equals("*") || rule.scheme.equals(scheme))
                        && rule.path.matcher(written).find())
                .map(Rule::type)
                .findFirst()
                .orElse(Properties.CONCEPT);
        return !type.equals(Properties.VARIABLE) || isQuantity(path.get(path.size() - 1)) ? type : Properties.CONCEPT;
    }

    /** SOIL TEMPERATURE is one; SOILS is a topic, and a bare TEMPERATURE has its meaning from its branch. */
    private boolean isQuantity(String label) {
        String words = label.replaceFirst(" \\(.*", "").toLowerCase(Locale.ROOT);
        return quantityWords.contains(StringUtils.substringAfterLast(words, ' '));
    }

    /** The classes of the things for which a source's plain concepts can stand. */
    static Set<String> matchedClasses(Source source) {
        return Bundled.rows("gcmd-matches.tsv").stream()
                .filter(cells -> source.name().startsWith("gcmd-" + cells[0]))
                .flatMap(cells -> Arrays.stream(cells[1].split(" ")))
                .map(Terms::cg)
                .collect(Collectors.toSet());
    }
}
