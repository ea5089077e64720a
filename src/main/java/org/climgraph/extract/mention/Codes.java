package org.climgraph.extract.mention;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;

/**
 * Enters in a paper's glossary the codes that no list has and whose class the paper shows.
 *
 * @param plurals the codes that the paper puts in the plural, and that so name a kind
 */
record Codes(Naming naming, ListedNames listed, Glossary glossary, Set<String> plurals) {
    private static final int MOST_WORDS = 6;

    /** Takes in each unknown code that stands beside a head word: "the SWIFT model", "the radiometer KIMRA". */
    void introduce(Sentence sentence, String text) {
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
                glossary.add(code, code, type.get());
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
        return word.endsWith("s") && Words.endsNounPhrase(sentence.at(at + 1))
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
                    || glossary.at(sentence, i)
                            .filter(entry -> start == from && entry.words().size() == to - from)
                            .isPresent()) {
                return false;
            }
        }
        return true;
    }

    /** In "the TOMS satellite instrument" the last head word decides, and in "NCAR model output" none does. */
    private Optional<String> headAfter(Sentence sentence, int to) {
        int end = to;
        while (end < to + MOST_WORDS
                && (!Words.endsNounPhrase(sentence.at(end))
                        || sentence.joinsAt(end)
                        || Words.GENERIC.has(sentence.at(end)))) {
            end++;
        }
        List<Token> words = sentence.tokens().subList(to, Math.max(to, end - 1));
        return end > to && Words.endsNounPhrase(sentence.at(end))
                ? naming.classOfHead(sentence.at(end - 1).lower())
                        .filter(type -> words.stream().allMatch(word -> naming.describes(word, type)))
                : Optional.empty();
    }

    private Optional<String> headBefore(Sentence sentence, int from, int to) {
        boolean named =
                sentence.at(from - 1).is("called") || sentence.at(from - 1).is("named");
        int head = named ? from - (sentence.at(from - 2).is(",") ? 3 : 2) : from - 1;
        return Words.endsNounPhrase(sentence.at(to))
                ? naming.classOfHead(sentence.at(head).text())
                : Optional.empty();
    }
}
