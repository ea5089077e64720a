package org.climgraph.vocabulary.esgf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Ids;
import org.climgraph.vocabulary.Bundled;

/** Turns a facet as it is written into its codes, spelt one way. */
final class Codes {
    private static final Set<Facet> IN_ONE_STRING =
            EnumSet.of(Facet.ACTIVITY, Facet.MODEL_TYPE, Facet.REALM, Facet.FORCING);
    private static final Pattern REMARK = Pattern.compile("\\(.*");

    private record Rule(Facet facet, Pattern written, String code) {}

    private record Written(Facet facet, String text) {}

    private final List<Rule> rules = Bundled.rows("esgf/codes.tsv").stream()
            .map(cells ->
                    new Rule(Facet.valueOf(cells[0]), Pattern.compile(cells[1]), cells.length > 2 ? cells[2] : ""))
            .toList();
    private final Map<Written, List<String>> known = new HashMap<>();

    List<String> of(Profile profile, Facet facet) {
        List<String> codes = of(facet, profile.get(facet));
        if (codes.isEmpty() && facet == Facet.FREQUENCY) {
            return of(Facet.TABLE, profile.get(Facet.TABLE));
        } else if (codes.isEmpty() && facet == Facet.RESOLUTION) {
            return of(Facet.GRID, profile.get(Facet.DOMAIN));
        }
        return codes;
    }

    List<String> of(Facet facet, String text) {
        return known.computeIfAbsent(new Written(facet, text), this::split);
    }

    private List<String> split(Written written) {
        List<String> parts = new ArrayList<>();
        for (String value : written.text().split(Listing.SEPARATOR, -1)) {
            if (IN_ONE_STRING.contains(written.facet())) {
                parts.addAll(Arrays.asList(REMARK.matcher(value).replaceAll("").split("[\\s,]+", -1)));
            } else {
                parts.add(value);
            }
        }
        return parts.stream()
                .map(part -> respelt(written.facet(), part))
                .filter(code -> !Ids.key(code).isEmpty())
                .distinct()
                .toList();
    }

    private String respelt(Facet facet, String code) {
        for (Rule rule : rules) {
            Matcher matcher = rule.written().matcher(code);
            if (rule.facet() == facet && matcher.matches()) {
                StringBuilder respelt = new StringBuilder();
                matcher.appendReplacement(respelt, rule.code());
                return respelt.toString();
            }
        }
        return code;
    }
}
