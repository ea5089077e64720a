package org.climgraph.server.web;

import static org.climgraph.model.Terms.cg;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Terms;
import org.climgraph.server.Site;

/** The rows of an answer, with names as links and each quotation on a line of its own. */
record AnswerTable(Site site, List<String> variables) {
    private static final String QUOTATION = "quotation";
    private static final Pattern ACRONYM = Pattern.compile("\\b(doi|iri|url|wkt)\\b");

    /** "otherVariable" becomes "Other variable". */
    static String caption(String variable) {
        String words = String.join(" ", StringUtils.splitByCharacterTypeCamelCase(variable));
        return StringUtils.capitalize(ACRONYM.matcher(words.toLowerCase(Locale.ROOT))
                .replaceAll(word -> word.group().toUpperCase(Locale.ROOT)));
    }

    List<String> headings() {
        return columns().map(AnswerTable::caption).toList();
    }

    List<?> rows(List<Binding> rows) {
        return site.read(graph -> rows.stream().map(row -> row(row, graph)).toList());
    }

    /** Where there is a quotation, its source stands under it. */
    private Stream<String> columns() {
        boolean quoted = variables.contains(QUOTATION);
        return variables.stream()
                .filter(name ->
                        !quoted || !List.of(QUOTATION, "paper", "page", "doi").contains(name));
    }

    private Map<String, Object> row(Binding row, Graph graph) {
        List<Map<String, Object>> cells =
                columns().map(name -> cell(name, row, graph)).toList();
        Map<String, Object> shown = new HashMap<>(Map.of("cells", cells, "width", cells.size()));
        if (variables.contains(QUOTATION)) {
            Map<String, Object> source = new HashMap<>();
            Stream.of(QUOTATION, "page").forEach(name -> source.put(name, Queries.text(row, name)));
            Stream.of("paper", "doi").forEach(name -> source.put(name, cell(name, row, graph)));
            evidence(row, graph).ifPresent(evidence -> source.put("evidence", evidence));
            shown.put("source", source);
        }
        return shown;
    }

    /** A name becomes a link if only one thing has it. */
    private Map<String, Object> cell(String name, Binding row, Graph graph) {
        Node value = row.get(name);
        if (value != null && value.isLiteral()) {
            List<Thing> named =
                    new Thing(site, graph, value).holders(RDFS.label.getURI()).toList();
            value = named.size() == 1 ? named.get(0).node() : value;
        }
        return Map.of("caption", caption(name), "value", value == null ? List.of() : value);
    }

    /** A sentence may state several facts, so this is the evidence of the row's paper whose two ends the row names. */
    private Optional<Node> evidence(Binding row, Graph graph) {
        Node quotation = row.get(QUOTATION);
        if (quotation == null) {
            return Optional.empty();
        }
        Set<String> cells =
                variables.stream().map(name -> Queries.text(row, name)).collect(Collectors.toSet());
        return new Thing(site, graph, quotation)
                .holders(Terms.PROV + "value")
                .filter(evidence -> isNamed(evidence, Terms.PROV + "wasQuotedFrom", cells))
                .filter(evidence -> !row.contains("page") || isNamed(evidence, cg("page"), cells))
                .filter(evidence -> evidence.holders(Terms.PROV + "wasDerivedFrom")
                        .anyMatch(claim -> isNamed(claim, RDF.subject.getURI(), cells)
                                && isNamed(claim, RDF.object.getURI(), cells)))
                .map(Thing::node)
                .min(Comparator.comparing(Node::getURI));
    }

    private static boolean isNamed(Thing thing, String property, Set<String> cells) {
        return thing.values(property).stream().anyMatch(value -> cells.contains(value.label()));
    }
}
