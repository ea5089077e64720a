package org.climgraph.extract.mention;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;

/** Completes the names that a list cuts short: "sensible and latent heat flux", "RCP4.5 and 8.5". */
record Ellipses(Naming naming, ListedNames listed) {
    private static final int LONGEST_TAIL = 3;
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

    private void shareTail(Reading reading, int conjunction, String text) {
        Sentence sentence = reading.sentence();
        int from = conjunction + 1;
        int tail = sentence.compoundEnd(from);
        Hit hit = reading.at(from);
        if (hit != null && hit.from() == from && isPluralOfAName(sentence, hit.to())) {
            tail = hit.to();
        }
        boolean plural = sentence.at(from).isCapitalised() && isPluralOfAName(sentence, tail);
        int end = plural ? tail + 1 : hit == null ? tail : hit.to();
        if (end <= tail || end - tail > LONGEST_TAIL || (hit != null && hit.from() != from)) {
            return;
        }
        String shared = plural
                ? StringUtils.capitalize(Words.singular(sentence.at(tail).text()))
                : sentence.span(tail, end).of(text);
        Optional<Hit> last = plural ? named(sentence, from, tail, shared, text) : Optional.ofNullable(hit);
        if (last.isEmpty()) {
            return;
        }
        if (plural) {
            reading.put(last.get());
        }
        int to = sentence.at(conjunction - 1).is(",") ? conjunction - 1 : conjunction;
        while (sentence.at(to - 1).isWord()) {
            Hit own = reading.at(to - 1);
            int start = own == null ? sentence.compoundStart(to - 1) : own.from();
            // "China and Red Sea" names a country.
            boolean whole = own != null
                    && !plural
                    && naming.style(own.type()) != Naming.Style.COMMON
                    && sentence.at(start).isCapitalised();
            Optional<Hit> member = named(sentence, start, to, shared, text)
                    .filter(other ->
                            !whole && naming.alike(other.type(), last.get().type()));
            member.ifPresent(reading::put);
            if (member.isEmpty() || !sentence.at(start - 1).is(",")) {
                break;
            }
            to = start - 1;
        }
    }

    private boolean isPluralOfAName(Sentence sentence, int at) {
        String word = sentence.at(at).lower();
        return word.endsWith("s")
                && naming.classOfHead(word).isEmpty()
                && naming.classOfHead(Words.singular(word))
                        .filter(type -> naming.style(type) == Naming.Style.PROPER)
                        .isPresent();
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
            from += sentence.at(from).is("and")
                            || sentence.at(from).is("or")
                            || sentence.at(from).is("/")
                    ? 1
                    : 0;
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
