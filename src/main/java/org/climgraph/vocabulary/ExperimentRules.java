package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** Reads families and forcings off experiment codes, since CMIP's vocabularies state neither. */
final class ExperimentRules {
    private static final String IN_FAMILY = "inFamily";
    private static final String FAMILY = Terms.cg("ExperimentFamily");

    private record Rule(Pattern code, String property, String name) {}

    private final List<Rule> rules = Bundled.rows("experiment-rules.tsv").stream()
            .map(cells -> new Rule(Pattern.compile(cells[0]), cells[1], cells[2]))
            .toList();
    private final SortedSet<String> families = new TreeSet<>();

    /** The forcings are the starter's. */
    List<Attribute> links(String code) {
        List<Attribute> links = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule.code.matcher(code).matches()) {
                boolean family = rule.property.equals(IN_FAMILY);
                links.add(Attribute.link(Terms.cg(rule.property), Ids.mint(family ? FAMILY : "Forcing", rule.name)));
                if (family) {
                    families.add(rule.name);
                }
            }
        }
        return links;
    }

    /** The families to which {@link #links} has led. */
    List<Entity> families() {
        return families.stream()
                .map(name -> new Entity(Ids.mint(FAMILY, name), FAMILY, List.of(new Name(name, "", true)), List.of()))
                .toList();
    }
}
