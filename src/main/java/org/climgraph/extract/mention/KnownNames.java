package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;

/** Reads the names that a paper's glossary or the vocabulary has, where their neighbours do not speak against it. */
record KnownNames(Schema schema, Naming naming, ListedNames listed, Glossary glossary) {
    private static final int MOST_DESCRIBING_WORDS = 4;

    List<Hit> in(Sentence sentence, String text) {
        List<Hit> hits = new ArrayList<>();
        int at = 0;
        while (at < sentence.tokens().size()) {
            Optional<Hit> found = knownAt(sentence, at);
            if (found.isEmpty()) {
                at++;
                continue;
            }
            Hit hit = whole(found.get(), sentence, text);
            boolean afterCode = sentence.joinsAt(at - 1)
                    && (sentence.at(at - 2).isCode()
                            || sentence.at(at - 2).text().matches("\\p{L}"))
                    && (hits.isEmpty() || hits.get(hits.size() - 1).to() != at - 1);
            if (afterCode && isVersioned(hit.type())) {
                int from = at - 2;
                hits.add(hit.over(from, hit.to(), sentence.span(from, hit.to()).of(text)));
            } else if (!isAuthor(hit, sentence) && !isInAddress(hit, sentence) && !isPieceOfAName(hit, sentence)) {
                hits.add(withoutCompanion(hit, sentence));
            }
            at = hit.to();
        }
        return hits;
    }

    private Optional<Hit> knownAt(Sentence sentence, int from) {
        if (!sentence.at(from).isWord()) {
            return Optional.empty();
        }
        Optional<Hit> inVocabulary = listedAt(sentence, from);
        Optional<Glossary.Entry> entry = glossary.at(sentence, from)
                .filter(e -> inVocabulary.isEmpty()
                        || inVocabulary.get().to() <= from + e.words().size());
        if (entry.isEmpty()) {
            return inVocabulary;
        }
        Glossary.Entry defined = entry.get();
        return Optional.ofNullable(defined.type())
                .map(type -> new Hit(from, from + defined.words().size(), defined.name(), type));
    }

    private Optional<Hit> listedAt(Sentence sentence, int from) {
        for (ListedNames.Match match : listed.at(sentence, from)) {
            // In an address, CO is Colorado and no gas.
            boolean address = PlaceMentions.isStateInAddress(sentence, from, match.to());
            List<Sense> states = match.senses().stream()
                    .filter(sense -> address && sense.entity().type().equals(Terms.cg("Subdivision")))
                    .toList();
            for (Sense sense : states.isEmpty() ? match.senses() : states) {
                if (!sense.name().ambiguous() || !states.isEmpty() || isBorneOut(sense, sentence, from, match.to())) {
                    return Optional.of(new Hit(
                            from,
                            match.to(),
                            sense.name().text(),
                            sense.entity().type()));
                }
            }
        }
        return Optional.empty();
    }

    /** "The historical simulation" is read as "the CESM2 model" is, though the vocabulary has both of its words. */
    private Hit withoutCompanion(Hit hit, Sentence sentence) {
        Token last = sentence.at(hit.to() - 1);
        if (naming.style(hit.type()) != Naming.Style.IDENTIFIER
                || last.isCapitalised()
                || !naming.accompanies(last.lower(), hit.type())) {
            return hit;
        }
        List<Entity> meant = listed.of(hit.name()).stream().map(Sense::entity).toList();
        boolean spare = listed.at(sentence, hit.from()).stream()
                .filter(match -> match.to() == hit.to() - 1)
                .flatMap(match -> match.senses().stream())
                .anyMatch(shorter -> meant.contains(shorter.entity()));
        return spare ? hit.over(hit.from(), hit.to() - 1, hit.name()) : hit;
    }

    /** An ambiguous name counts beside a word for its class: "the historical experiment", "at Reading". */
    private boolean isBorneOut(Sense sense, Sentence sentence, int from, int to) {
        String type = sense.entity().type();
        Token before = sentence.at(from - 1);
        if (schema.isA(type, Terms.cg("Place"))) {
            return !(type.equals(Terms.cg("Subdivision")) && sentence.at(from).isCode())
                    && PlaceMentions.standsAsAPlace(sentence, from, to);
        }
        // Variables have codes such as "no", "so" and "basin".
        String first = sentence.at(from).text();
        if (to == from + 1
                && (Words.isFunctionWord(first)
                        || Words.NEGATION.has(first)
                        || naming.classOfHead(first)
                                .filter(other -> !other.equals(type))
                                .isPresent())) {
            return false;
        }
        int head = to;
        while (sentence.at(from).isCode()
                && naming.style(type) == Naming.Style.IDENTIFIER
                && head < to + MOST_DESCRIBING_WORDS
                && !naming.accompanies(sentence.at(head).lower(), type)
                && naming.describes(sentence.at(head), type)) {
            head++;
        }
        return naming.accompanies(sentence.at(head).lower(), type)
                || opensAListOf(type, sentence, to)
                || (sentence.at(from).isCode() && naming.accompanies(before.lower(), type));
    }

    /** "historical" in "historical and RCP8.5". */
    private boolean opensAListOf(String type, Sentence sentence, int to) {
        int next = sentence.at(to + 1).is("and") ? to + 2 : to + 1;
        return (sentence.at(to).is(",")
                        || sentence.at(to).is("and")
                        || sentence.at(to).is("+")
                        || sentence.joinsAt(to))
                && naming.style(type) == Naming.Style.IDENTIFIER
                && listed.at(sentence, next).stream()
                        .map(match -> match.senses().get(0))
                        .anyMatch(sense -> !sense.name().ambiguous()
                                && sense.entity().type().equals(type));
    }

    /** A code with its variant and version, unless what is hyphenated to it is another thing, as in "Aura-MLS". */
    private Hit whole(Hit hit, Sentence sentence, String text) {
        if (naming.style(hit.type()) != Naming.Style.IDENTIFIER) {
            return hit;
        }
        boolean pair = sentence.joinsAt(hit.to())
                && knownAt(sentence, hit.to() + 1)
                        .filter(next -> !(isVersioned(hit.type()) && naming.alike(hit.type(), next.type())))
                        .isPresent();
        Hit variant = pair ? hit : Identifiers.withVariant(hit, sentence, text);
        return isVersioned(hit.type()) ? Identifiers.withVersion(variant, sentence) : variant;
    }

    private boolean isVersioned(String type) {
        return schema.licenses(type, Terms.cg("hasSubsequentVersion"), type);
    }

    private boolean isAuthor(Hit hit, Sentence sentence) {
        Token first = sentence.at(hit.from());
        boolean surnameLike = hit.to() == hit.from() + 1
                && !first.isCode()
                && (hit.type().equals(Terms.cg("City")) || hit.type().equals(Terms.cg("Subdivision")));
        return first.isCapitalised() && ProperNames.isAuthor(sentence, hit.from(), hit.to(), surnameLike);
    }

    /** "Ozone" in "World Ozone Day", or an institution that only begins a code such as "NCAR-XYZ". */
    private boolean isPieceOfAName(Hit hit, Sentence sentence) {
        if (Character.isLowerCase(hit.name().charAt(0))) {
            return hit.from() > 0
                    && sentence.at(hit.from()).isCapitalised()
                    && !sentence.at(hit.from()).isCode()
                    && ProperNames.isPartOfLongerName(sentence, hit.from(), hit.to());
        }
        return naming.style(hit.type()) == Naming.Style.PROPER
                && sentence.joinsAt(hit.to())
                && sentence.at(hit.to() + 1).isCode()
                && knownAt(sentence, hit.to() + 1).isEmpty();
    }

    /** Whether the words are a piece of a web address or file name. */
    private static boolean isInAddress(Hit hit, Sentence sentence) {
        for (int i = hit.from() - 1; i >= 0 && sentence.at(i).touches(sentence.at(i + 1)); i--) {
            if (sentence.at(i).is(".") && sentence.at(i - 1).text().length() > 1) {
                return true;
            }
        }
        return false;
    }
}
