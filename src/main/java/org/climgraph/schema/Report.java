package org.climgraph.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.rdf.model.AnonId;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.RIOT;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.Terms;
import org.topbraid.shacl.vocabulary.SH;

/** The outcome of a validation, for a terminal, a browser or another program. */
public final class Report {
    private static final int EXAMPLES_IN_TEXT = 5;
    private static final int EXAMPLES_IN_HTML = 500;

    private final List<Result> results;

    private record Result(Violation violation, Resource node) {}

    Report(Resource report, Graph data) {
        Model model = ModelFactory.createModelForGraph(data);
        results = report.listProperties(SH.result).toList().stream()
                .map(result -> new Result(Violation.of(result.getResource(), model), result.getResource()))
                .sorted(Comparator.comparing(Result::violation, Violation.ORDER))
                .toList();
    }

    private Report(Stream<Result> results) {
        this.results = results.sorted(Comparator.comparing(Result::violation, Violation.ORDER))
                .toList();
    }

    /** The results of all the reports, each once. */
    public static Report union(List<Report> reports) {
        Set<Violation> seen = new HashSet<>();
        return new Report(reports.stream()
                .flatMap(report -> report.results.stream())
                .filter(result -> seen.add(result.violation())));
    }

    /** The results that the other report lacks. A violation is the same if only its message is worded otherwise. */
    public Report without(Report other) {
        Set<List<Object>> known = other.results.stream().map(Report::identity).collect(Collectors.toSet());
        return new Report(results.stream().filter(result -> !known.contains(identity(result))));
    }

    private static List<Object> identity(Result result) {
        Violation violation = result.violation();
        return List.of(
                violation.focus(), violation.detail(), violation.message().replaceFirst(" must be .*", ""));
    }

    /** This report with results that no shape on the graph gave, which count as breaches of the closed licence shapes. */
    public Report with(List<Violation> more) {
        Model model = ModelFactory.createDefaultModel();
        return new Report(Stream.concat(
                results.stream(),
                more.stream()
                        .map(violation -> new Result(
                                violation,
                                model.createResource(SH.ValidationResult)
                                        .addProperty(SH.focusNode, model.createResource(violation.focus()))
                                        .addProperty(SH.resultSeverity, SH.Violation)
                                        .addProperty(SH.sourceConstraintComponent, SH.ClosedConstraintComponent)
                                        .addProperty(SH.resultMessage, violation.message())))));
    }

    /** As in SHACL, a result of any severity means that the data does not conform. */
    public boolean conforms() {
        return results.isEmpty();
    }

    /** Sorted by message, then by name. */
    public List<Violation> violations() {
        return results.stream().map(Result::violation).toList();
    }

    /** The causes, commonest first, each with its remedy and a few examples. */
    public String text() {
        return render(Template.TEXT, "report.txt", EXAMPLES_IN_TEXT);
    }

    /** One page that needs no other file. */
    public String html() {
        return render(Template.HTML, "report.html", EXAMPLES_IN_HTML);
    }

    /** A standard {@code sh:ValidationReport} with every result. */
    public String turtle() {
        Model model = ModelFactory.createDefaultModel()
                .setNsPrefixes(Map.of("sh", SH.NS, "rdf", RDF.uri, "cg", Terms.CG, "xsd", Terms.XSD));
        Resource report = model.createResource(AnonId.create("report"))
                .addProperty(RDF.type, SH.ValidationReport)
                .addLiteral(SH.conforms, conforms());
        for (int i = 0; i < results.size(); i++) {
            report.addProperty(SH.result, copy(results.get(i).node(), "result" + i, model));
        }
        return RDFWriter.source(model)
                .format(RDFFormat.TURTLE_PRETTY)
                .set(RIOT.symTurtleDirectiveStyle, "at")
                .asString();
    }

    /** Copies a result and its path under fixed labels, since the writer's order follows the labels. */
    private static RDFNode copy(RDFNode node, String label, Model target) {
        List<Statement> statements =
                node.isAnon() ? node.asResource().listProperties().toList() : List.of();
        if (statements.isEmpty()) {
            return node;
        }
        Resource copy = target.createResource(AnonId.create(label));
        statements.sort(Comparator.comparing(statement -> statement.getPredicate() + " " + statement.getObject()));
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            copy.addProperty(statement.getPredicate(), copy(statement.getObject(), label + "-" + i, target));
        }
        return copy;
    }

    private String render(Template format, String template, int examples) {
        Map<List<String>, List<Violation>> byCause = violations().stream()
                .collect(Collectors.groupingBy(
                        v -> List.of(v.severity(), v.message()), LinkedHashMap::new, Collectors.toList()));
        List<List<Violation>> causes = new ArrayList<>(byCause.values());
        causes.sort(Comparator.comparing(cause -> -cause.size()));
        Map<String, Object> page = Map.of(
                "conforms", conforms(),
                "summary", count(results.size(), "problem") + " with " + count(causes.size(), "cause"),
                "causes", causes.stream().map(cause -> cause(cause, examples)).toList());
        return format.fill(Report.class, template, page);
    }

    private static Map<String, Object> cause(List<Violation> violations, int examples) {
        int shown = Math.min(examples, violations.size());
        return Map.of(
                "severity", violations.get(0).severity(),
                "message", violations.get(0).message(),
                "count", violations.size(),
                "examples", violations.subList(0, shown),
                "more", violations.size() - shown);
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
