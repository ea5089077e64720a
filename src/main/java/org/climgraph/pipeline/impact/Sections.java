package org.climgraph.pipeline.impact;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.schema.Licence;
import org.climgraph.schema.OntologyCheck.Problem;
import org.climgraph.schema.Report;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaChange;
import org.climgraph.schema.Violation;

/** Lays an impact out as sections of items with examples, which every format prints alike. */
record Sections(Impact impact, int examples) {
    private static final int ITEMS_PER_EXAMPLE = 10;

    Map<String, Object> page() {
        SchemaChange change = impact.change();
        Impact.Facts facts = impact.facts();
        Impact.Papers papers = impact.papers();
        Stream<Map<String, Object>> sections = Stream.of(
                lines(
                        "Problems in the new schema",
                        impact.problems().stream().map(Problem::message).toList()),
                lines("Papers that could not be derived", impact.failures()),
                lines("Licences removed", names(change.licences().removed(), change.before())),
                lines("Licences added", names(change.licences().added(), change.after())),
                lines(
                        "Axioms removed",
                        change.axioms().removed().stream().sorted().toList()),
                lines("Axioms added", change.axioms().added().stream().sorted().toList()),
                lines(
                        "Constraints removed",
                        change.shapes().removed().stream().sorted().toList()),
                lines(
                        "Constraints added",
                        change.shapes().added().stream().sorted().toList()),
                findings("Facts lost", facts.lost(), "Now: "),
                findings("Facts gained", facts.gained(), "Before: "),
                findings("Facts that still need a model's verdict", facts.awaiting(), "Now: "),
                violations("New SHACL violations", impact.newViolations()),
                violations("SHACL violations gone", impact.goneViolations()),
                lines("Inconsistent under the new ontology, says HermiT", impact.contradictions()),
                lines(
                        "Saved queries whose answers change"
                                + (papers.queried() < papers.all() ? ", on " + count(papers.queried(), "paper") : ""),
                        impact.answers().stream().map(Sections::answer).toList()),
                lines(
                        "Saved queries that may change on the other papers, which --exhaustive would tell",
                        impact.unsureQueries()));
        return Map.of(
                "breaks", impact.breaks(),
                "from", change.before().version(),
                "to", change.after().version(),
                "summary",
                        count(facts.lost().size(), "fact") + " lost, "
                                + facts.gained().size() + " gained, "
                                + count(impact.newViolations().violations().size(), "new violation") + ". "
                                + papers.changed() + " of " + count(papers.all(), "paper") + " would change; "
                                + papers.derived() + " had to be derived again."
                                + (impact.contradictions().isEmpty() ? " No inconsistency arises in the graph." : ""),
                "sections", sections.filter(section -> !section.isEmpty()).toList());
    }

    static String missing(AnswerChange answer) {
        return "names " + String.join(", ", answer.missingTerms()) + ", which the new ontology lacks";
    }

    private static String answer(AnswerChange answer) {
        return answer.query() + ": " + count(answer.rowsLost(), "row") + " lost, " + answer.rowsGained() + " gained"
                + (answer.missingTerms().isEmpty() ? "" : "; it " + missing(answer));
    }

    private static List<String> names(Collection<Licence> licences, Schema schema) {
        return licences.stream().map(schema::name).sorted().toList();
    }

    private Map<String, Object> lines(String title, List<String> lines) {
        return section(
                title,
                lines.size(),
                lines.stream().map(line -> item(line, List.of())).toList());
    }

    private Map<String, Object> findings(String title, List<Finding> findings, String lead) {
        return grouped(
                title, findings, Finding::tuple, f -> example(f.fact(), f.paper(), f.quotation(), lead + f.reason()));
    }

    private Map<String, Object> violations(String title, Report report) {
        return grouped(
                title,
                report.violations(),
                Violation::message,
                v -> example(v.name().isEmpty() ? v.focus() : v.name(), v.detail(), v.quotation(), ""));
    }

    private <T> Map<String, Object> grouped(
            String title, List<T> all, Function<T, String> key, Function<T, Map<String, String>> example) {
        return section(
                title,
                all.size(),
                all.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList())).entrySet().stream()
                        .sorted(Comparator.comparing(group -> -group.getValue().size()))
                        .map(group -> item(
                                group.getKey() + " (" + group.getValue().size() + ")",
                                group.getValue().stream()
                                        .limit(examples)
                                        .map(example)
                                        .toList()))
                        .toList());
    }

    private Map<String, Object> section(String title, int count, List<Map<String, Object>> items) {
        int shown = Math.min(items.size(), examples * ITEMS_PER_EXAMPLE);
        return items.isEmpty()
                ? Map.of()
                : Map.of(
                        "title", title, "count", count, "items", items.subList(0, shown), "more", items.size() - shown);
    }

    private static Map<String, Object> item(String text, List<Map<String, String>> examples) {
        return Map.of("text", text, "examples", examples);
    }

    private static Map<String, String> example(String what, String where, String quotation, String why) {
        return Map.of("what", what, "where", where, "quotation", quotation, "why", why);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
