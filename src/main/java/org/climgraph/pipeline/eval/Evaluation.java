package org.climgraph.pipeline.eval;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Progress;
import org.climgraph.pipeline.Workers;
import org.jspecify.annotations.Nullable;

/** The scores of an extractor on a labelled set, of which every third document is set aside and scored apart. */
public final class Evaluation {
    private final Map<Part, List<Marked>> marked = new EnumMap<>(Part.class);
    private boolean whole = true;

    /** Whoever tunes rules or prompts reads the errors of the first part only. */
    public enum Part {
        TUNING("Tuning part"),
        SET_ASIDE("Set-aside part");

        private final String title;

        Part(String title) {
            this.title = title;
        }

        static Part of(int index) {
            return index % 3 == 2 ? SET_ASIDE : TUNING;
        }
    }

    private record Marked(
            String name, Marks marks, @Nullable String failure) {}

    private Evaluation() {}

    /** A document that cannot be read is told to {@code progress} and left out of the scores. */
    public static Evaluation of(
            Path labels, LabelFormat format, Extractor extractor, Set<Part> parts, Progress progress)
            throws IOException {
        List<Example> examples = format.read(labels, extractor);
        if (examples.isEmpty()) {
            throw new InputException(labels + ": holds no labels");
        }
        Evaluation evaluation = new Evaluation();
        Workers.map(
                IntStream.range(0, examples.size())
                        .filter(i -> parts.contains(Part.of(i)))
                        .boxed()
                        .toList(),
                i -> mark(examples.get(i)),
                fraction -> progress.update("Scoring", fraction),
                (i, result) -> {
                    if (result.failure() == null) {
                        evaluation
                                .marked
                                .computeIfAbsent(Part.of(i), part -> new ArrayList<>())
                                .add(result);
                    } else {
                        evaluation.whole = false;
                        progress.message(result.failure());
                    }
                });
        return evaluation;
    }

    /** Whether every document could be scored. */
    public boolean isWhole() {
        return whole;
    }

    /** For each part, precision, recall and F1, and then the rates, with intervals from resampling its documents. */
    public List<Figures> scores() {
        List<Figures> figures = new ArrayList<>();
        marked.forEach((part, documents) -> {
            String title = part.title + " (" + documents.size() + " labelled), with 95% intervals";
            List<List<String>> scores = new ArrayList<>();
            List<List<String>> rates = new ArrayList<>();
            for (Marks.Measure measure : measures(documents)) {
                List<Counts> each = documents.stream()
                        .map(document -> document.marks().counts().getOrDefault(measure, Counts.NONE))
                        .toList();
                Counts sum = Counts.sum(each);
                Estimate recall = estimate(each, Counts::recall);
                if (measure.rate()) {
                    rates.add(Figures.row(
                            measure.name(), measure.type(), sum.right(), sum.right() + sum.missed(), recall));
                } else {
                    scores.add(Figures.row(
                            measure.name(),
                            measure.type(),
                            sum.right(),
                            sum.extra(),
                            sum.missed(),
                            estimate(each, Counts::precision),
                            recall,
                            estimate(each, Counts::f1)));
                }
            }
            figures.add(new Figures(
                    title,
                    List.of("Measure", "Class", "Right", "Extra", "Missed", "Precision", "Recall", "F1"),
                    scores));
            figures.add(new Figures(title, List.of("Rate", "Class", "Count", "Of", "Share"), rates));
        });
        return figures.stream().filter(table -> !table.rows().isEmpty()).toList();
    }

    /** Each distinct error of a part once, the commonest of a kind first, with the first place where it was made. */
    public Figures errors(Part part) {
        Multiset<List<String>> times = HashMultiset.create();
        Map<List<String>, List<String>> first = new LinkedHashMap<>();
        for (Marked document : marked.getOrDefault(part, List.of())) {
            for (Marks.Mistake mistake : document.marks().mistakes()) {
                Marks.Item item = mistake.item();
                List<String> error = List.of(mistake.measure(), mistake.kind(), item.type(), item.words());
                times.add(error);
                first.putIfAbsent(error, List.of(document.name(), item.context()));
            }
        }
        return new Figures(
                part.title + ": errors",
                List.of("Measure", "Error", "Class", "Words", "Times", "First in", "Context"),
                first.entrySet().stream()
                        .sorted(Map.Entry.comparingByKey(
                                Comparator.comparing((List<String> error) -> String.join("\0", error.subList(0, 3)))
                                        .thenComparing(error -> -times.count(error))))
                        .map(entry -> Stream.of(
                                        entry.getKey(), Figures.row(times.count(entry.getKey())), entry.getValue())
                                .flatMap(List::stream)
                                .toList())
                        .toList());
    }

    private static Marked mark(Example example) {
        Marks marks = new Marks();
        try {
            example.marker().mark(marks);
            return new Marked(example.name(), marks, null);
        } catch (IOException | InputException e) {
            String cause = Faults.describe(e);
            return new Marked(
                    example.name(), marks, cause.contains(example.name()) ? cause : example.name() + ": " + cause);
        }
    }

    private static List<Marks.Measure> measures(List<Marked> documents) {
        return documents.stream()
                .flatMap(document -> document.marks().counts().keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(Marks.Measure::name)
                        .thenComparing(measure -> !measure.type().equals(Marks.ALL))
                        .thenComparing(Marks.Measure::type))
                .toList();
    }

    private static Estimate estimate(List<Counts> documents, ToDoubleFunction<Counts> score) {
        return Estimate.bootstrap(documents, drawn -> score.applyAsDouble(Counts.sum(drawn)));
    }
}
