package org.climgraph.pipeline.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.Sheet;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Models;
import org.climgraph.model.Candidate;
import org.climgraph.model.Verdict;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Variant;
import org.climgraph.schema.Schema;
import org.climgraph.verify.ModelJudge;
import org.jspecify.annotations.Nullable;

/** What a filled-in {@link Sample} says of its store, and what a language model says of the same rows. */
public final class Grading {
    private static final Pattern YES = Pattern.compile("(?i)y|yes|true|1|right|correct");
    private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|wrong|incorrect");
    private static final int BANDS = 20;

    private final Schema schema;
    private final List<Row> rows = new ArrayList<>();
    private final Multiset<String> claimsByProperty = HashMultiset.create();
    private final Map<Row, Boolean> labels = new LinkedHashMap<>();
    private final Map<Row, Boolean> opinions = new LinkedHashMap<>();

    /** A fact of the sheet, as the store has it. */
    private record Row(
            String id,
            String property,
            Verdict.@Nullable Stage refusedBy,
            boolean judged,
            double confidence,
            Candidate candidate) {
        boolean accepted() {
            return refusedBy == null;
        }
    }

    /** A row with an answer that is neither yes nor no, or whose fact the store lacks, goes to {@code badRows}. */
    public Grading(Path sheet, Climgraph graph, Consumer<String> badRows) {
        this.schema = graph.setup().schema();
        StoredFact.read(graph.store(), model -> {
            Map<String, StoredFact> byId = new HashMap<>();
            for (StoredFact claim : StoredFact.claims(model, Set.of())) {
                claimsByProperty.add(claim.name());
                byId.put(claim.id(), claim);
            }
            StoredFact.refusals(model, Set.of()).forEach(fact -> byId.put(fact.id(), fact));
            InputFiles.walk(
                    List.of(sheet),
                    file -> Sheet.open(file, Sample.ID, Sample.ANSWER).forEach(row -> add(row, byId), badRows));
            return rows;
        });
        rows.sort(Comparator.comparing(Row::id));
    }

    /** Has a model judge every row, answered or not. */
    public void ask(Models models, Consumer<String> onFailure) {
        Inquiry inquiry = Inquiry.open(List.of(), models, reply -> {});
        Map<Candidate, Boolean> supported =
                ModelJudge.opinions(rows.stream().map(Row::candidate).toList(), schema, inquiry);
        rows.forEach(
                row -> Optional.ofNullable(supported.get(row.candidate())).ifPresent(says -> opinions.put(row, says)));
        inquiry.failures().forEach(onFailure);
    }

    /** Empty if no row has an answer. */
    public List<Figures> figures() {
        List<Figures> figures = new ArrayList<>();
        if (!labels.isEmpty()) {
            figures.add(correctness("By the sheet's answers", labels));
        }
        if (!opinions.isEmpty()) {
            figures.add(correctness("By the judging model", opinions));
        }
        Map<Row, Boolean> verdicts =
                rows.stream().filter(Row::judged).collect(Collectors.toMap(row -> row, Row::accepted));
        List<List<String>> agreements = Stream.of(
                        agreement("the sheet and the store's judge", labels, verdicts),
                        agreement("the sheet and the judging model", labels, opinions),
                        agreement("the judging model and the store's judge", opinions, verdicts))
                .flatMap(Optional::stream)
                .toList();
        if (!agreements.isEmpty()) {
            figures.add(new Figures(
                    "Agreement, with 95% intervals",
                    List.of("Between", "Facts", "Agreed", "Cohen's kappa"), agreements));
        }
        return figures;
    }

    private void add(Sheet.Row line, Map<String, StoredFact> unread) {
        String answer = line.get(Sample.ANSWER);
        boolean yes = YES.matcher(answer).matches();
        if (!yes && !answer.isEmpty() && !NO.matcher(answer).matches()) {
            throw new IllegalArgumentException("'" + Faults.oneLine(answer) + "' is neither yes nor no");
        }
        String id = line.get(Sample.ID).toLowerCase(Locale.ROOT);
        StoredFact fact = unread.remove(id);
        if (fact == null) {
            throw new IllegalArgumentException(
                    rows.stream().anyMatch(row -> row.id().equals(id))
                            ? "an earlier row has this id, and only that one counts"
                            : "the store has no fact with this id; it may have changed since the sample was drawn");
        }
        Row row =
                new Row(id, fact.name(), fact.refusedBy(), fact.isJudged(), fact.confidence(), fact.candidate(schema));
        rows.add(row);
        if (!answer.isEmpty()) {
            labels.put(row, yes);
        }
    }

    private Figures correctness(String title, Map<Row, Boolean> answers) {
        List<List<String>> table = new ArrayList<>(shares(answers, Row::accepted, row -> "accepted"));
        if (!table.isEmpty()) {
            table.add(Figures.row("accepted, weighted to the store", "", "", weighted(answers)));
        }
        table.addAll(shares(answers, row -> row.accepted() && !Double.isNaN(row.confidence()), Grading::band));
        table.addAll(shares(answers, Row::accepted, row -> "property " + row.property()));
        table.addAll(shares(
                answers, row -> !row.accepted(), row -> "refused by " + Variant.name(requireNonNull(row.refusedBy()))));
        return new Figures(
                title + " (" + answers.size() + " of " + rows.size() + " rows), with 95% intervals",
                List.of("Facts", "Right", "Of", "Share"),
                table);
    }

    private static List<List<String>> shares(
            Map<Row, Boolean> answers, Predicate<Row> among, Function<Row, String> group) {
        return groups(answers, among, group).entrySet().stream()
                .map(each -> {
                    int of = each.getValue().right() + each.getValue().missed();
                    return Figures.row(
                            each.getKey(),
                            each.getValue().right(),
                            of,
                            Estimate.share(each.getValue().recall(), of));
                })
                .toList();
    }

    private static SortedMap<String, Counts> groups(
            Map<Row, Boolean> answers, Predicate<Row> among, Function<Row, String> group) {
        SortedMap<String, Counts> groups = new TreeMap<>();
        answers.forEach((row, right) -> {
            if (among.test(row)) {
                groups.merge(group.apply(row), right ? Counts.RIGHT : Counts.MISSED, Counts::plus);
            }
        });
        return groups;
    }

    /** A sample has as many of a rare property as of a common one. The interval takes Kish's effective size. */
    private Estimate weighted(Map<Row, Boolean> answers) {
        double claims = 0;
        double right = 0;
        double squares = 0;
        for (Map.Entry<String, Counts> stratum :
                groups(answers, Row::accepted, Row::property).entrySet()) {
            double size = claimsByProperty.count(stratum.getKey());
            Counts counts = stratum.getValue();
            claims += size;
            right += size * counts.recall();
            squares += size * size / (counts.right() + counts.missed());
        }
        return Estimate.share(right / claims, claims * claims / squares);
    }

    private static String band(Row row) {
        return String.format(Locale.ROOT, "confidence from %.2f", Math.floor(row.confidence() * BANDS + 1e-9) / BANDS);
    }

    private Optional<List<String>> agreement(String between, Map<Row, Boolean> first, Map<Row, Boolean> second) {
        List<Agreement> pairs = rows.stream()
                .filter(row -> first.containsKey(row) && second.containsKey(row))
                .map(row -> new Agreement(first.getOrDefault(row, false), second.getOrDefault(row, false)))
                .toList();
        return pairs.isEmpty()
                ? Optional.empty()
                : Optional.of(Figures.row(
                        between, pairs.size(), Agreement.observed(pairs), Estimate.bootstrap(pairs, Agreement::kappa)));
    }
}
