package org.climgraph.verify;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.llm.Numeral;
import org.climgraph.extract.llm.Proposals;
import org.climgraph.extract.llm.TermNames;
import org.climgraph.link.PaperLinks;
import org.climgraph.llm.Row;
import org.climgraph.model.Attribute;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Fact;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Overview;
import org.climgraph.model.Terms;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Schema;

/**
 * The gates for results. A value must stand in its table under its model and its metric; where the table has no cells to
 * show the column, the judge must agree too. A unit, dataset, experiment or member that the table lacks is left out.
 */
public final class ResultGates {
    private static final String MODEL = Terms.cg("Model");
    private static final String METRIC = Terms.cg("EvaluationMetric");
    private static final List<Qualifier> QUALIFIERS = List.of(
            new Qualifier("dataset", Terms.cg("onDataset"), Terms.cg("Dataset")),
            new Qualifier("experiment", Terms.cg("underExperiment"), Terms.cg("Experiment")),
            new Qualifier("member", Terms.cg("forMember"), Terms.cg("Member")));

    private final Schema schema;
    private final Document document;
    private final PaperLinks links;
    private final Gate judge;

    private record Qualifier(String field, String property, String type) {}

    /** A reading whose value, model and metric were found together in the table. */
    private record Placed(Proposals.Reading reading, TableCell cell, Mention model, Mention metric) {}

    public ResultGates(Schema schema, Document document, PaperLinks links, Gate judge) {
        this.schema = schema;
        this.document = document;
        this.links = links;
        this.judge = judge;
    }

    public List<Overview.Result> check(List<Proposals.Reading> readings) {
        List<Overview.Result> results = new ArrayList<>();
        List<Placed> placed = new ArrayList<>();
        for (Proposals.Reading reading : readings) {
            List<TableCell> cells = cells(reading);
            cells.stream()
                    .flatMap(cell -> place(reading, cell).stream())
                    .max(Comparator.comparingInt(each -> qualifiers(each).size()))
                    .ifPresentOrElse(placed::add, () -> results.add(ungrounded(reading, cells.isEmpty())));
        }
        List<Candidate> unsure = placed.stream()
                .filter(each -> !each.reading().line().hasCells())
                .map(each -> candidate(each.reading()))
                .toList();
        Iterator<Gate.Ruling> rulings = judge.check(unsure).iterator();
        links.consult(placed.stream()
                .flatMap(each -> Stream.concat(Stream.of(each.model()), qualifiers(each).values().stream()))
                .toList());
        for (Placed each : placed) {
            results.add(link(
                    each,
                    each.reading().line().hasCells()
                            ? Verdict.passed(Verdict.Stage.JUDGE, "its row and column name the model and the metric")
                            : rulings.next().verdict()));
        }
        return results;
    }

    private static List<TableCell> cells(Proposals.Reading reading) {
        Optional<BigDecimal> value = Numeral.parse(reading.row().get("value"));
        return reading.line().numbers().stream()
                .filter(number -> value.equals(Optional.of(number.value())))
                .map(number -> new TableCell(reading.line(), number))
                .toList();
    }

    private Optional<Placed> place(Proposals.Reading reading, TableCell cell) {
        Optional<Mention> metric = mention(cell, reading.row().get("metric"), METRIC);
        return mention(cell, reading.row().get("model"), MODEL)
                .flatMap(model -> metric.filter(it -> !it.span().overlaps(model.span()))
                        .map(it -> new Placed(reading, cell, model, it)));
    }

    private Optional<Mention> mention(TableCell cell, String words, String type) {
        return cell.name(words)
                .filter(span -> !span.overlaps(cell.number().span()))
                .map(span -> PaperLinks.mention(span, span.of(document.text()), type));
    }

    private Map<Qualifier, Mention> qualifiers(Placed placed) {
        Map<Qualifier, Mention> found = new LinkedHashMap<>();
        for (Qualifier qualifier : QUALIFIERS) {
            mention(placed.cell(), placed.reading().row().get(qualifier.field()), qualifier.type())
                    .filter(it -> !it.span().overlaps(placed.model().span())
                            && !it.span().overlaps(placed.metric().span()))
                    .ifPresent(mention -> found.put(qualifier, mention));
        }
        return found;
    }

    private Overview.Result link(Placed placed, Verdict judged) {
        List<Verdict> verdicts = new ArrayList<>(List.of(
                Verdict.passed(Verdict.Stage.CONFORMANCE, "a result"),
                Verdict.passed(Verdict.Stage.GROUNDING, "the table has it"),
                judged));
        Mention model = links.linked(placed.model());
        Entity subject = model.entity();
        List<Entity> about = new ArrayList<>();
        Entity result = null;
        if (subject == null) {
            verdicts.add(LinkingGate.unlinked(links, model));
        } else if (!schema.isA(subject.type(), MODEL) && !schema.isA(subject.type(), Terms.cg("ModelComponent"))) {
            verdicts.add(Verdict.rejected(Verdict.Stage.LINKING, subject.label() + " is not a model"));
        } else {
            verdicts.add(Verdict.passed(Verdict.Stage.LINKING, "linked"));
            result = entity(placed, subject, about);
        }
        Candidate proposed = candidate(placed.reading());
        Candidate.End value = new Candidate.End(
                proposed.object().words(),
                proposed.object().type(),
                placed.cell().number().span(),
                result);
        Candidate candidate = proposed.withEnds(Candidate.End.of(model), value)
                .groundedAt(placed.reading().line().extent(), document);
        return new Overview.Result(new Fact(candidate, verdicts), about);
    }

    /** The result, which is its paper's alone. What it points to is added to {@code about}. */
    private Entity entity(Placed placed, Entity model, List<Entity> about) {
        Entity metric = metric(placed.metric());
        about.add(metric);
        BigDecimal number = placed.cell().number().value();
        String value = number.setScale(Math.max(1, number.scale())).toPlainString();
        List<Attribute> attributes = new ArrayList<>(List.of(
                Attribute.link(Terms.cg("ofMetric"), metric.id()),
                new Attribute(Terms.cg("value"), value, Terms.XSD + "decimal")));
        String unit = placed.reading().row().get("unit");
        if (!unit.isBlank() && placed.cell().hasUnit(unit)) {
            attributes.add(Attribute.text(Terms.cg("unit"), unit));
        }
        qualifiers(placed).forEach((qualifier, mention) -> {
            Entity entity = links.linked(mention).entity();
            if (entity != null && schema.isA(entity.type(), qualifier.type())) {
                about.add(entity);
                attributes.add(Attribute.link(qualifier.property(), entity.id()));
            }
        });
        String id = Ids.hash(
                document.textHash(), placed.cell().number().span().toString(), model.id(), attributes.toString());
        String label = model.label() + ": " + metric.label() + " = " + number.toPlainString();
        return new Entity("result/" + id, Terms.cg("Result"), List.of(Name.of(label)), attributes);
    }

    /** A quantity that the paper knows as a model's metric, or else a score under the table's name for it. */
    private Entity metric(Mention mention) {
        return links.foundAt(mention.span())
                .map(Mention::entity)
                .filter(entity -> schema.isA(entity.type(), Terms.cg("Metric")) || schema.isA(entity.type(), METRIC))
                .orElse(new Entity(
                        Ids.mint(METRIC, mention.name()), METRIC, List.of(Name.of(mention.name())), List.of()));
    }

    private static Overview.Result ungrounded(Proposals.Reading reading, boolean lacksValue) {
        String reason = lacksValue
                ? "the value is not in the table"
                : "the table does not give the value for this model and metric";
        List<Verdict> verdicts = List.of(
                Verdict.passed(Verdict.Stage.CONFORMANCE, "a result"),
                Verdict.rejected(Verdict.Stage.GROUNDING, reason));
        return new Overview.Result(new Fact(candidate(reading), verdicts), List.of());
    }

    /** The reading as a triple, with its row under the table's heading as the quotation. */
    private static Candidate candidate(Proposals.Reading reading) {
        Row row = reading.row();
        String context = QUALIFIERS.stream()
                .map(qualifier -> row.get(qualifier.field()))
                .filter(words -> !words.isBlank())
                .map(words -> ", " + words)
                .collect(Collectors.joining());
        String words = (row.get("metric") + " = " + row.get("value") + " " + row.get("unit")).strip() + context;
        return new Candidate(
                new Candidate.End(TermNames.shown(row.get("model")), MODEL, null, null),
                Terms.cg("hasResult"),
                new Candidate.End(words, Terms.cg("Result"), null, null),
                reading.line().heading() + "\n" + reading.line().words(),
                null,
                List.of(),
                reading.proposer(),
                Proposals.CONFIDENCE,
                false);
    }
}
