package org.climgraph.pipeline.impact;

import java.util.List;
import java.util.stream.Stream;
import org.climgraph.schema.OntologyCheck.Problem;
import org.climgraph.schema.Report;
import org.climgraph.schema.SchemaChange;
import org.climgraph.schema.Template;
import org.climgraph.schema.Violation;

/**
 * What putting a schema in force would do to a store.
 *
 * @param problems the mistakes in the new schema that the old has not
 * @param failures one line for each paper that could not be derived
 * @param contradictions what HermiT finds impossible in the graph under the new ontology
 * @param unsureQueries the saved queries that name a changed property, and were not run on every paper
 */
public record Impact(
        SchemaChange change,
        Papers papers,
        List<Problem> problems,
        List<String> failures,
        Facts facts,
        Report newViolations,
        Report goneViolations,
        List<String> contradictions,
        List<AnswerChange> answers,
        List<String> unsureQueries) {
    /** How many papers the store has, were derived again, would change, and were queried. */
    public record Papers(int all, int derived, int changed, int queried) {}

    /** {@code awaiting} would pass the licences, and enter the graph only with a model's verdict. */
    public record Facts(List<Finding> lost, List<Finding> gained, List<Finding> awaiting) {}

    /** Whether something that holds today would not: a fact, a shape, a query's terms, or the schema's soundness. */
    public boolean breaks() {
        return !report().conforms();
    }

    /** One result for each thing that breaks. */
    public Report report() {
        String version = "urn:x-climgraph:ontology:" + change.after().version();
        Stream<String> faults = Stream.of(
                        problems.stream()
                                .filter(problem -> problem.kind().isError())
                                .map(Problem::message),
                        failures.stream(),
                        contradictions.stream(),
                        answers.stream()
                                .filter(answer -> !answer.missingTerms().isEmpty())
                                .map(answer -> "The saved query " + answer.query() + " " + Sections.missing(answer)))
                .flatMap(lines -> lines);
        return newViolations.with(Stream.concat(
                        facts.lost().stream()
                                .map(claim -> new Violation(
                                        "Violation",
                                        "The claim \"" + claim.fact() + "\" would be lost: " + claim.reason(),
                                        claim.iri(),
                                        claim.fact(),
                                        "",
                                        claim.quotation())),
                        faults.map(message -> new Violation("Violation", message, version, "", "", "")))
                .toList());
    }

    public String text() {
        return Template.TEXT.fill(Impact.class, "impact.txt", new Sections(this, 3).page());
    }

    /** Short enough for a comment on a pull request. */
    public String markdown() {
        return Template.MARKDOWN.fill(Impact.class, "impact.md", new Sections(this, 2).page());
    }

    /** One page that needs no other file. */
    public String html() {
        return Template.HTML.fill(Impact.class, "impact.html", new Sections(this, 50).page());
    }
}
