package org.climgraph.extract.mention;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;

/** Completes the names that a list cuts short: "sensible and latent heat flux", "RCP4.5 and 8.5". */
record Ellipses(Naming naming, ListedNames listed) {
    private static final int LONGEST_TAIL = 3;
    private static final Set<String> LINKS = Set.of("and", "or", "/");
    private static final Pattern NUMBERED = Pattern.compile("(\\D+)(\\d[\\d.–-]*)");

    void complete(Reading reading, String text) {
        Sentence sentence = reading.sentence();
        for (int at = 1; at < sentence.tokens().size(); at++) {
            if (sentence.at(at).is("and") || sentence.at(at).is("or")) {
                shareTail(reading, at, text);
            }
        }
        for (Hit hit : reading.main()) {
            if (naming.style(hit.type()) == Naming.Style.IDENTIFIER
                    && sentence.at(hit.to() - 1).hasDigit()) {
                shareStem(reading, hit, text);
            }
        }
    }

    /** The tail is a plural after the last member ("Iceland Seas"), or else the rest of that member's name. */
    private void shareTail(Reading reading, int conjunction, String text) {
        Sentence sentence = reading.sentence();
        int from = conjunction + 1;
        Hit hit = reading.at(from);
        if (hit != null && hit.from() != from) {
            return;
        }
        int tail = sentence.compoundEnd(from);
        int after = hit != null && isPluralOfPlaces(sentence.at(hit.to())) ? hit.to() : tail;
        if (sentence.at(from).isCapitalised() && isPluralOfPlaces(sentence.at(after))) {
            String shared =
                    StringUtils.capitalize(Words.singular(sentence.at(after).text()));
            named(sentence, from, after, shared, text).ifPresent(last -> {
                reading.put(last);
                completeBefore(reading, last, shared, text, true);
            });
        } else if (hit != null && tail < hit.to() && hit.to() - tail <= LONGEST_TAIL) {
            completeBefore(reading, hit, sentence.span(tail, hit.to()).of(text), text, false);
        }
    }

    private void completeBefore(Reading reading, Hit last, String shared, String text, boolean plural) {
        Sentence sentence = reading.sentence();
        int to = last.from() - (sentence.at(last.from() - 2).is(",") ? 2 : 1);
        while (sentence.at(to - 1).isWord()) {
            Hit own = reading.at(to - 1);
            int from = own == null ? sentence.compoundStart(to - 1) : own.from();
            // "China and Red Sea" names a country.
            boolean whole = own != null
                    && !plural
                    && naming.style(own.type()) != Naming.Style.COMMON
                    && sentence.at(from).isCapitalised();
            Optional<Hit> member = named(sentence, from, to, shared, text)
                    .filter(other -> !whole && naming.alike(other.type(), last.type()));
            member.ifPresent(reading::put);
            if (member.isEmpty() || !sentence.at(from - 1).is(",")) {
                return;
            }
            to = from - 1;
        }
    }

    private boolean isPluralOfPlaces(Token token) {
        String singular = Words.singular(token.lower());
        return !singular.equals(token.lower()) && naming.accompanies(singular, Terms.cg("Region"));
    }

    /** Some tokens under the listed name that they make with a shared tail. */
    private Optional<Hit> named(Sentence sentence, int from, int to, String tail, String text) {
        return listedAs(sentence.span(from, to).of(text) + " " + tail, from, to);
    }

    private Optional<Hit> listedAs(String name, int from, int to) {
        return listed.of(name).stream()
                .filter(sense -> !sense.name().ambiguous())
                .findFirst()
                .map(sense ->
                        new Hit(from, to, sense.name().text(), sense.entity().type()));
    }

    private void shareStem(Reading reading, Hit first, String text) {
        Sentence sentence = reading.sentence();
        Matcher name = NUMBERED.matcher(sentence.span(first.from(), first.to()).of(text));
        if (!name.matches()) {
            return;
        }
        // After a comma, a plain "5" may count anything.
        boolean distinct = name.group(2).length() > 2;
        int at = first.to();
        while (true) {
            int from = distinct && sentence.at(at).is(",") ? at + 1 : at;
            from += LINKS.contains(sentence.at(from).lower()) ? 1 : 0;
            int to = sentence.compoundEnd(from);
            if (from == at || !sentence.at(from).isNumber() || !endsMember(sentence.at(to), first.type())) {
                return;
            }
            String number = sentence.span(from, to).of(text);
            Optional<Hit> member = listedAs(name.group(1) + number, from, to)
                    .filter(hit -> hit.type().equals(first.type())
                            && number.length() == name.group(2).length());
            if (member.isEmpty()) {
                return;
            }
            reading.putIfFree(member.get());
            at = to;
        }
    }

    private boolean endsMember(Token next, String type) {
        return next.isWord()
                ? Words.endsNounPhrase(next) || Words.LIGHT_NOUN.has(next) || naming.accompanies(next.lower(), type)
                : " ,.;:)/".contains(next.text());
    }
}
