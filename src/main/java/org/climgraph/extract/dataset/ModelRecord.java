package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.normal.Addresses;
import org.climgraph.extract.normal.Found;
import org.climgraph.extract.normal.Period;
import org.climgraph.extract.normal.Resolution;
import org.climgraph.llm.Answer;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;

/**
 * A name that a model gave, and the sentences about it. Whatever the model says of it counts only where these have the
 * words.
 *
 * @param naming the sentences that have the name, the likeliest to state its use first
 * @param context those, and each one that follows them
 */
record ModelRecord(
        String text,
        Mention name,
        Form form,
        List<Sentence> naming,
        List<Sentence> context,
        Kinds kinds,
        List<Mention> mentions) {
    private static final int SENTENCES = 3;
    private static final int LONGEST_NAME = 150;
    private static final int LONGEST_SENTENCE = 1200;

    /** Empty for a portal, an institution, or words that describe no particular data. */
    static Optional<ModelRecord> of(
            Document document, List<Sentence> sentences, List<Span> places, Kinds kinds, List<Mention> mentions) {
        String text = document.text();
        Span first = places.get(0);
        String words = first.of(text);
        List<Mention> inside = mentions.stream()
                .filter(mention -> mention.span().overlaps(first))
                .toList();
        Optional<Mention> known = inside.stream()
                .filter(kinds::isDataset)
                .findFirst()
                .or(() -> inside.stream().filter(kinds::isOrigin).reduce((carrier, carried) -> carried));
        boolean other = inside.stream().anyMatch(mention -> mention.span().contains(first))
                || Wording.PORTAL.isIn(words)
                || (Providers.isOrganisation(words) && !Wording.HEAD.isIn(words))
                || Descriptions.gist(words).isEmpty()
                || words.length() > LONGEST_NAME;
        if (known.isEmpty() && other) {
            return Optional.empty();
        }
        List<Sentence> naming = places.stream()
                .map(place -> Sentence.around(sentences, place))
                .distinct()
                .sorted(Comparator.comparing(
                        s -> !Wording.ACQUIRED.isIn(s.span().of(text))
                                && !Wording.USED.isIn(s.span().of(text))))
                .limit(SENTENCES)
                .toList();
        List<Sentence> context = naming.stream()
                .flatMap(s -> Stream.of(
                                s,
                                Sentence.around(
                                        sentences,
                                        new Span(s.span().end() + 1, s.span().end() + 1)))
                        .filter(next -> next.equals(s)
                                || (next.passage().equals(s.passage())
                                        && next.span().length() < LONGEST_SENTENCE)))
                .distinct()
                .toList();
        Mention name = known.orElseGet(() -> Reference.name(first, text));
        return Optional.of(
                new ModelRecord(text, name, form(known, first, text, kinds), naming, context, kinds, mentions));
    }

    private static Form form(Optional<Mention> known, Span words, String text, Kinds kinds) {
        if (known.isPresent()) {
            return kinds.isDataset(known.get()) ? Form.NAMED : Form.BY_ORIGIN;
        }
        List<Token> tokens = Token.of(text, words);
        boolean proper = tokens.stream()
                        .anyMatch(token -> token.isCode()
                                && !kinds.isVariable(token.text())
                                && !Wording.HEAD.isAllOf(token.text()))
                || tokens.stream().filter(Token::isCapitalised).count() > 1
                || (tokens.get(0).isIdeograph() && Wording.FIRM_HEAD.isIn(words.of(text)));
        return proper ? Form.NAMED : Form.DESCRIBED;
    }

    RecordStage.Question question(int round) {
        return new RecordStage.Question(
                name.text(), context.stream().map(s -> s.span().of(text)).collect(Collectors.joining(" ")), round);
    }

    /** The rounds merged: the role that most of them give, and for each attribute the first value that is supported. */
    Optional<DatasetUse> use(List<Answer> rounds) {
        if (rounds.isEmpty()) {
            return Optional.empty();
        }
        Role role = supported(Stream.of(Role.values())
                .max(Comparator.comparingLong(r -> votes(r, rounds)))
                .filter(r -> votes(r, rounds) > 0)
                .orElse(Role.MENTIONED));
        List<Detail> details = new ArrayList<>();
        for (Aspect aspect : role == Role.MENTIONED ? List.<Aspect>of() : RecordStage.ASKED) {
            rounds.stream()
                    .flatMap(answer -> answer.rows().stream()
                            .map(row -> details(aspect, row.get(RecordStage.word(aspect)), answer.proposer())))
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .ifPresent(details::addAll);
        }
        return Optional.of(new DatasetUse(
                List.of(name),
                form,
                role,
                naming.get(0).span(),
                details,
                rounds.get(0).proposer(),
                null,
                null));
    }

    private static long votes(Role role, List<Answer> rounds) {
        return rounds.stream()
                .flatMap(answer -> answer.rows().stream())
                .filter(row -> row.get("role").equalsIgnoreCase(role.name()))
                .count();
    }

    /** What only others are said to use is mentioned, and an output needs a word of the paper's own making or keeping. */
    private Role supported(Role role) {
        List<String> words =
                naming.stream().map(sentence -> sentence.span().of(text)).toList();
        if (words.stream().allMatch(Wording.OTHERS::isIn)) {
            return Role.MENTIONED;
        }
        boolean listed = kinds.isListed(name);
        boolean made = words.stream()
                .anyMatch(
                        w -> Wording.PRODUCED.isIn(w) || Wording.OWN_DATA.isIn(w) || (!listed && Wording.OWN.isIn(w)));
        return role == Role.OUTPUT && !made ? Role.SOURCE : role;
    }

    private List<Detail> details(Aspect aspect, String value, Proposer proposer) {
        for (Sentence sentence : context) {
            Optional<Span> words = sentence.find(value);
            if (words.isPresent()) {
                return read(aspect, words.get(), sentence.span()).stream()
                        .map(detail -> detail.by(proposer))
                        .toList();
            }
        }
        return List.of();
    }

    /** The paper's words go through the same parsers as for the built-in extractor. */
    private List<Detail> read(Aspect aspect, Span words, Span sentence) {
        List<Mention> named = mentions.stream()
                .filter(mention -> words.overlaps(mention.span())
                        && kinds.is(mention, aspect == Aspect.PLACE ? "Place" : "Institution"))
                .toList();
        List<Detail> linked = named.stream()
                .flatMap(mention -> Details.of(aspect, mention, sentence).stream())
                .toList();
        List<Detail> plain = List.of(new Detail(aspect, words.of(text).replaceAll("\\s+", " "), words, sentence, null));
        return switch (aspect) {
            case PERIOD ->
                parsed(aspect, Period.in(text, sentence), words, sentence).toList();
            case RESOLUTION ->
                parsed(aspect, Resolution.in(text, sentence), words, sentence)
                        .limit(1)
                        .toList();
            case DOI ->
                parsed(aspect, Addresses.dois(text, sentence), words, sentence)
                        .limit(1)
                        .toList();
            case URL ->
                parsed(aspect, Addresses.urls(text, sentence), words, sentence)
                        .limit(1)
                        .toList();
            case PLACE -> linked;
            case PROVIDER ->
                linked.isEmpty() && Providers.isOrganisation(words.of(text))
                        ? plain
                        : linked.stream().limit(1).toList();
            default -> plain;
        };
    }

    private static <T> Stream<Detail> parsed(Aspect aspect, List<Found<T>> values, Span words, Span sentence) {
        return values.stream()
                .filter(found -> found.span().overlaps(words))
                .map(found -> new Detail(aspect, String.valueOf(found.value()), found.span(), sentence, null));
    }
}
