package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.climgraph.extract.Sentence;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;

/** Has a model read one paper for datasets, and gives all that has been answered, now or earlier. */
final class ModelDatasets {
    /** The share of a paper's text that retrieval may fill; data sections are sent even beyond it. */
    private static final double SHARE = 0.4;

    private final NameStage names = new NameStage();
    private final RecordStage records = new RecordStage();
    private final Document document;
    private final List<Sentence> sentences;
    private final Inquiry inquiry;

    ModelDatasets(Document document, List<Sentence> sentences, Inquiry inquiry) {
        this.document = document;
        this.sentences = sentences;
        this.inquiry = inquiry;
    }

    List<DatasetUse> propose(Kinds kinds, List<Mention> mentions) {
        List<Sentence> retrieved = retrieved();
        for (int round = 0; round < inquiry.repeats(); round++) {
            ask(retrieved, round);
        }
        ask(
                sentences.stream()
                        .filter(s ->
                                statesSource(s) && namesIn(s, false).findAny().isEmpty())
                        .toList(),
                NameStage.SECOND_LOOK);

        List<ModelRecord> proposed = new ArrayList<>();
        for (List<Span> places : placesOfNames()) {
            ModelRecord.of(document, sentences, places, kinds, mentions).ifPresent(proposed::add);
        }
        for (int round = 0; round < inquiry.repeats(); round++) {
            int asked = round;
            inquiry.ask(
                    records,
                    proposed.stream().map(record -> record.question(asked)).toList());
        }
        return proposed.stream()
                .flatMap(record -> record.use(rounds(records, record::question)).stream())
                .toList();
    }

    private List<Sentence> retrieved() {
        List<Fragment> fragments = Fragment.of(document, sentences);
        Retrieval retrieval = new Retrieval(fragments, Signals.DEFAULT);
        double room = SHARE * document.text().length();
        List<Sentence> kept = new ArrayList<>();
        for (Fragment fragment : fragments.stream()
                .sorted(Comparator.comparingDouble(f -> -retrieval.score(f)))
                .toList()) {
            int length = fragment.passage().span().length();
            if (fragment.zone().isAlwaysRead()
                    || Clauses.dataTable(document, fragment).isPresent()
                    || (retrieval.keeps(fragment) && length <= room)) {
                kept.addAll(fragment.sentences());
                room -= length;
            }
        }
        kept.sort(Comparator.comparing(Sentence::span));
        return kept;
    }

    private void ask(List<Sentence> asked, int round) {
        inquiry.ask(
                names, asked.stream().map(sentence -> question(sentence, round)).toList());
    }

    private NameStage.Question question(Sentence sentence, int round) {
        return new NameStage.Question(sentence.span().of(document.text()), round);
    }

    private boolean statesSource(Sentence sentence) {
        String words = sentence.span().of(document.text());
        return Wording.FETCHED.isIn(words) && Wording.HEAD.isIn(words);
    }

    private Stream<Row> namesIn(Sentence sentence, boolean withSecondLook) {
        Optional<Answer> second =
                inquiry.answer(names, question(sentence, NameStage.SECOND_LOOK)).filter(answer -> withSecondLook);
        return Stream.concat(rounds(names, round -> question(sentence, round)).stream(), second.stream())
                .flatMap(answer -> answer.rows().stream());
    }

    /**
     * For each name, where the paper has it. A name that the paper does not have is dropped, as is its title or, since
     * a title may be unmarked, a phrase that opens its first sentence.
     */
    private List<List<Span>> placesOfNames() {
        int opening = sentences.stream()
                .filter(sentence -> sentence.passage().kind() != Passage.Kind.HEADING)
                .mapToInt(sentence -> sentence.span().start())
                .findFirst()
                .orElse(0);
        Map<String, List<Span>> places = new LinkedHashMap<>();
        for (Sentence sentence : sentences) {
            namesIn(sentence, true)
                    .map(row -> row.get("name"))
                    .distinct()
                    .filter(name -> !Ids.key(name).equals(Ids.key(document.title())))
                    .forEach(name -> sentence.find(name)
                            .filter(span -> span.start() != opening || !name.contains(" "))
                            .ifPresent(span -> places.computeIfAbsent(Ids.key(name), key -> new ArrayList<>())
                                    .add(span)));
        }
        return List.copyOf(places.values());
    }

    /** The answers of every round that any run has asked for. */
    private <Q> List<Answer> rounds(Stage<Q> stage, IntFunction<Q> question) {
        return IntStream.iterate(0, round -> round + 1)
                .mapToObj(round -> inquiry.answer(stage, question.apply(round)))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }
}
