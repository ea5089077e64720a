package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Sense;
import org.jspecify.annotations.Nullable;

/**
 * The names that one paper introduces, by defining an abbreviation or by saying what a code is ("the SWIFT model").
 * They hold throughout that paper, and overrule the vocabulary.
 */
final class Glossary {
    /** What some words mean in this paper; with no type, nothing that the ontology has a class for. */
    record Entry(List<String> words, String name, @Nullable String type) {}

    private final Naming naming;
    private final ListedNames listed;
    private final Map<String, List<Entry>> byFirstWord = new HashMap<>();
    private final Set<String> plurals = new HashSet<>();

    Glossary(Naming naming, ListedNames listed, List<Sentence> sentences, String text) {
        this.naming = naming;
        this.listed = listed;
        sentences.forEach(sentence -> sentence.tokens().stream()
                .filter(token -> token.text().endsWith("s") && token.isCode())
                .forEach(token -> plurals.add(Words.singular(token.text()))));
        sentences.forEach(sentence -> Abbreviation.in(sentence, text).forEach(this::define));
        sentences.forEach(sentence -> introduceCodes(sentence, text));
    }

    /** The longest entry that begins at a token. */
    Optional<Entry> at(Sentence sentence, int from) {
        return byFirstWord.getOrDefault(spelling(sentence.at(from)), List.of()).stream()
                .filter(entry -> isAt(entry, sentence, from))
                .max(Comparator.comparingInt(entry -> entry.words().size()));
    }

    private static boolean isAt(Entry entry, Sentence sentence, int from) {
        for (int i = 1; i < entry.words().size(); i++) {
            if (!entry.words().get(i).equals(spelling(sentence.at(from + i)))) {
                return false;
            }
        }
        return true;
    }

    private static String spelling(Token token) {
        return token.isHyphen() ? "-" : Words.singular(token.isCode() ? token.text() : token.lower());
    }

    private void add(String words, String name, @Nullable String type) {
        List<String> spelt = Token.of(words).stream().map(Glossary::spelling).toList();
        List<Entry> entries = byFirstWord.computeIfAbsent(spelt.get(0), first -> new ArrayList<>());
        if (entries.stream().noneMatch(entry -> entry.words().equals(spelt))) {
            entries.add(new Entry(spelt, name, type));
        }
    }

    private void define(Abbreviation abbreviation) {
        String shortForm = abbreviation.shortForm();
        String longForm = abbreviation.longForm();
        List<Sense> byLong = listed.of(longForm);
        List<Sense> byShort = listed.of(shortForm);
        Optional<String> headType = typeByHead(longForm);
        Optional<Sense> sense = byShort.stream()
                .filter(s -> agrees(s, longForm, byLong, headType))
                .max(Comparator.comparingDouble(s -> overlap(s.entity(), longForm)))
                .or(() -> byLong.stream().findFirst().filter(s -> !addsVersion(abbreviation, s)));
        if (sense.isPresent()) {
            Entity entity = sense.get().entity();
            add(shortForm, entity.label(), entity.type());
            add(longForm, entity.label(), entity.type());
            return;
        }
        String type = byLong.isEmpty()
                ? headType.filter(t -> namesOneThing(abbreviation, t)).orElse(null)
                : byLong.get(0).entity().type();
        if (type == null) {
            add(shortForm, longForm, null);
            return;
        }
        // A short form that the vocabulary has for something else cannot identify this thing.
        String name = naming.style(type) == Naming.Style.IDENTIFIER && byShort.isEmpty() ? shortForm : longForm;
        add(shortForm, name, type);
        add(longForm, name, type);
    }

    /** "Community Atmosphere Model (CAM7)" is not the listed family. */
    private boolean addsVersion(Abbreviation abbreviation, Sense byLong) {
        return naming.style(byLong.entity().type()) == Naming.Style.IDENTIFIER
                && !digits(abbreviation.shortForm()).isEmpty()
                && !digits(abbreviation.shortForm()).equals(digits(abbreviation.longForm()));
    }

    private static String digits(String words) {
        return words.replaceAll("\\D", "");
    }

    /** Whether the paper's long form bears out what the vocabulary has for the short form. */
    private boolean agrees(Sense byShort, String longForm, List<Sense> byLong, Optional<String> headType) {
        Entity entity = byShort.entity();
        if (!byLong.isEmpty()) {
            return byLong.stream().anyMatch(s -> s.entity().id().equals(entity.id()))
                    || (naming.style(entity.type()) == Naming.Style.IDENTIFIER
                            && !digits(byShort.name().text()).isEmpty()
                            && naming.alike(
                                    entity.type(), byLong.get(0).entity().type()));
        }
        if (entity.names().stream().anyMatch(Glossary::isLongForm)
                && digits(byShort.name().text()).isEmpty()) {
            return overlap(entity, longForm) > (naming.style(entity.type()) == Naming.Style.IDENTIFIER ? 0.45 : 0.65);
        }
        return headType.map(type -> naming.alike(type, entity.type())).orElse(false)
                || !byShort.name().ambiguous();
    }

    private static boolean isLongForm(Name name) {
        return Token.of(name.text()).stream()
                        .filter(token -> token.isWord() && !token.isCode())
                        .count()
                > 1;
    }

    /** The largest share of words that the long form has in common with a name of the entity. */
    private static double overlap(Entity entity, String longForm) {
        Set<String> words = stems(longForm);
        return entity.names().stream()
                .map(name -> stems(name.text()))
                .mapToDouble(name ->
                        name.stream().filter(words::contains).count() / (double) Math.max(name.size(), words.size()))
                .max()
                .orElse(0);
    }

    private static Set<String> stems(String words) {
        return Token.of(words).stream()
                .filter(token -> token.isWord() && !Words.isFunctionWord(token.lower()))
                .map(token -> token.key().substring(0, Math.min(5, token.key().length())))
                .collect(Collectors.toSet());
    }

    /** The head of "Model for Ozone Research" comes before the preposition, and that of other names last. */
    private Optional<String> typeByHead(String longForm) {
        String head = "";
        for (Token token : Token.of(longForm)) {
            if ((Words.PREPOSITION.has(token) || token.is("/"))
                    && naming.classOfHead(head).isPresent()) {
                break;
            }
            if (token.isWord() && !token.hasDigit() && !token.is("version")) {
                head = token.lower();
            }
        }
        return naming.classOfHead(head);
    }

    private boolean namesOneThing(Abbreviation abbreviation, String type) {
        List<Token> words = Token.words(abbreviation.longForm());
        boolean capitalised = words.stream().filter(Token::isCapitalised).count() * 2 > words.size();
        return switch (naming.style(type)) {
            case COMMON -> !capitalised || words.size() < 3;
            case PHRASE -> true;
            case LISTED -> false;
            case IDENTIFIER, PROPER ->
                capitalised
                        && !Words.NOT_A_NAME.has(
                                Token.of(abbreviation.shortForm()).get(0))
                        && !plurals.contains(Words.singular(abbreviation.shortForm()));
        };
    }

    /** Takes in each unknown code that stands beside a head word: "the SWIFT model", "the radiometer KIMRA". */
    private void introduceCodes(Sentence sentence, String text) {
        for (int from = 0; from < sentence.tokens().size(); from = sentence.compoundEnd(from)) {
            int to = sentence.compoundEnd(from);
            Token first = sentence.at(from);
            Token last = sentence.at(to - 1);
            if (!first.isCode()
                    || !first.isCapitalised()
                    || !(last.isCapitalised() || last.hasDigit())
                    || Words.NOT_A_NAME.has(first)) {
                continue;
            }
            String code = sentence.span(from, to).of(text);
            if (code.length() < 3 || Identifiers.isVersion(first) || plurals.contains(Words.singular(code))) {
                continue;
            }
            Optional<String> type = typeOfCode(sentence, from, to);
            if (type.isPresent()
                    && naming.style(type.get()) == Naming.Style.IDENTIFIER
                    && isUnknown(sentence, from, to, type.get())) {
                add(code, code, type.get());
            }
        }
    }

    private Optional<String> typeOfCode(Sentence sentence, int from, int to) {
        // "XYZ-GCM" carries its head word, and "the ABC and XYZ models" share theirs.
        if (to > from + 1 && naming.classOfHead(sentence.at(to - 1).lower()).isPresent()) {
            return naming.classOfHead(sentence.at(to - 1).lower());
        }
        if (sentence.at(to).is("and") && sentence.at(to + 1).isCode()) {
            return sharedHead(sentence, sentence.compoundEnd(to + 1));
        }
        return headAfter(sentence, to)
                .or(() -> headBefore(sentence, from, to))
                .or(() ->
                        sentence.at(from - 1).is("and") && sentence.at(from - 2).isCode()
                                ? sharedHead(sentence, to)
                                : Optional.empty());
    }

    private Optional<String> sharedHead(Sentence sentence, int at) {
        String word = sentence.at(at).lower();
        return word.endsWith("s") && endsPhrase(sentence.at(at + 1))
                ? naming.classOfHead(Words.singular(word))
                : Optional.empty();
    }

    /** Whether no listed name begins or ends the code, but for an institution before a hyphen or a word for a kind. */
    private boolean isUnknown(Sentence sentence, int from, int to, String type) {
        for (int i = from; i < to; i += 2) {
            int start = i;
            boolean known = listed.at(sentence, i).stream()
                    // Some catalogue has most short codes for something, and "CNRM-ACM" is no acoustic current meter.
                    .filter(m -> m.senses().stream()
                            .anyMatch(s -> !s.name().ambiguous()
                                    || naming.alike(type, s.entity().type())))
                    .anyMatch(m -> (start == from && m.to() >= to)
                            || ((start == from || m.to() >= to)
                                    && naming.style(m.senses().get(0).entity().type()) == Naming.Style.IDENTIFIER));
            if (known
                    || at(sentence, i)
                            .filter(entry -> start == from && entry.words().size() == to - from)
                            .isPresent()) {
                return false;
            }
        }
        return true;
    }

    private Optional<String> headAfter(Sentence sentence, int to) {
        int head = to;
        while (head < to + 5
                && naming.classOfHead(sentence.at(head).lower()).isEmpty()
                && (Words.GENERIC.has(sentence.at(head)) || sentence.joinsAt(head))) {
            head++;
        }
        // In "the TOMS satellite instrument" the last head word decides, and in "NCAR model output" none does.
        while (naming.classOfHead(sentence.at(head + 1).lower()).isPresent()
                && naming.classOfHead(sentence.at(head).lower()).isPresent()) {
            head++;
        }
        return endsPhrase(sentence.at(head + 1))
                ? naming.classOfHead(sentence.at(head).lower())
                : Optional.empty();
    }

    private Optional<String> headBefore(Sentence sentence, int from, int to) {
        int head = sentence.at(from - 1).is("called") || sentence.at(from - 1).is("named") ? from - 2 : from - 1;
        return endsPhrase(sentence.at(to))
                ? naming.classOfHead(sentence.at(head).text())
                : Optional.empty();
    }

    private static boolean endsPhrase(Token next) {
        return !next.isWord() || Words.isFunctionWord(next.lower()) || Words.isVerb(next.lower());
    }
}
