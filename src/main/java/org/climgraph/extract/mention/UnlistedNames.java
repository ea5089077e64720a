package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Span;

/** Finds names by their shape alone: the ontology's patterns, and phrases that end in a head word. */
final class UnlistedNames {
    private final Naming naming;

    UnlistedNames(Naming naming) {
        this.naming = naming;
    }

    List<Hit> in(Sentence sentence, String text) {
        List<Hit> hits = new ArrayList<>();
        naming.patterns()
                .forEach((type, patterns) -> patterns.forEach(pattern -> {
                    Matcher matcher = pattern.matcher(text)
                            .region(sentence.span().start(), sentence.span().end());
                    while (matcher.find()) {
                        int group = Math.min(1, matcher.groupCount());
                        if (matcher.end(group) > matcher.start(group)) {
                            hits.add(
                                    covering(sentence, new Span(matcher.start(group), matcher.end(group)), type, text));
                        }
                    }
                }));
        for (int head = 1; head < sentence.tokens().size(); head++) {
            phrase(sentence, head, text).ifPresent(hits::add);
        }
        return hits;
    }

    private static Hit covering(Sentence sentence, Span span, String type, String text) {
        int from = sentence.indexAt(span.start());
        return new Hit(from, Math.max(from, sentence.indexAt(span.end() - 1)) + 1, span.of(text), type);
    }

    private Optional<Hit> phrase(Sentence sentence, int head, String text) {
        Optional<String> type = naming.classOfHead(sentence.at(head).lower());
        if (type.isEmpty()) {
            return Optional.empty();
        }
        int from = switch (naming.style(type.get())) {
            case PROPER ->
                sentence.at(head).isCapitalised()
                                && !ProperNames.isTitleCase(sentence)
                                && !ProperNames.isNameWord(sentence.at(head + 1))
                                && !sentence.at(head + 1).is("of")
                                && !sentence.at(head + 1).is("for")
                        ? ProperNames.runStart(sentence, head)
                        : head;
            case PHRASE -> modifiersStart(sentence, head);
            default -> head;
        };
        // The first word of a sentence is capitalised whatever it is.
        boolean distinct = from > 0
                && sentence.tokens().subList(from, head).stream()
                        .anyMatch(t -> t.isWord() && !t.isNumber() && !Words.GENERIC.has(t));
        if (!distinct) {
            return Optional.empty();
        }
        // A "wave scheme" and a "wave parameterisation" are one thing.
        String last = naming.style(type.get()) == Naming.Style.PHRASE
                ? naming.plainestHead(type.get())
                : sentence.at(head).text();
        return Optional.of(new Hit(from, head + 1, sentence.span(from, head).of(text) + " " + last, type.get()));
    }

    /** The words between a determiner and the head, less those that only praise or compare; one alone is too few. */
    private static int modifiersStart(Sentence sentence, int head) {
        int from = head;
        int words = 0;
        while (words < 5 && isModifier(sentence.at(from - 1))) {
            from = sentence.compoundStart(from - 1);
            words++;
        }
        if (!Words.DETERMINER.has(sentence.at(from - 1))) {
            return head;
        }
        while (from < head && Words.GENERIC.has(sentence.at(from)) && !sentence.joinsAt(from + 1)) {
            from++;
            words--;
        }
        return words > 1 || sentence.at(from).isCapitalised() ? from : head;
    }

    private static boolean isModifier(Token token) {
        return token.isWord() && !Words.isFunctionWord(token.lower()) && !Words.VERB.has(Words.singular(token.lower()));
    }
}
