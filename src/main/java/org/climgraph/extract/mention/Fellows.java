package org.climgraph.extract.mention;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Table;
import org.jspecify.annotations.Nullable;

/** Learns the class of an unknown code from the names beside it in a list or in a table's column. */
record Fellows(Naming naming, Glossary glossary, Glossary learnt) {
    private static final int FEWEST = 2;
    private static final int LONGEST_ASIDE = 12;

    /** A name in a list or column; with no type, an unknown code. */
    private record Member(String words, @Nullable String type) {}

    void learnFromLists(Reading reading, String text) {
        Sentence sentence = reading.sentence();
        int at = 0;
        while (at < sentence.tokens().size()) {
            Optional<String> announced = announcedAt(sentence, at);
            List<Member> members = new ArrayList<>();
            for (int to = memberEnd(reading, at); to > at; to = memberEnd(reading, at)) {
                members.add(member(reading, at, to, text));
                at = afterSeparator(sentence, to);
                if (at == to) {
                    break;
                }
            }
            if (members.isEmpty()) {
                at = sentence.compoundEnd(at);
            } else if (members.size() >= FEWEST) {
                learn(members, announced);
            }
        }
    }

    void learnFromTables(Document document, List<Reading> readings) {
        Map<Integer, Member> byStart = new HashMap<>();
        readings.stream()
                .filter(reading -> reading.sentence().passage().kind() == Passage.Kind.TABLE)
                .forEach(reading -> addCells(reading, document.text(), byStart));
        for (Table table : document.tables()) {
            Map<Integer, List<Member>> columns = new TreeMap<>();
            for (List<Span> row : table.rows()
                    .subList(Math.min(1, table.rows().size()), table.rows().size())) {
                for (int column = 0; column < row.size(); column++) {
                    Member member = byStart.get(row.get(column).start());
                    if (member != null && member.words().equals(row.get(column).of(document.text()))) {
                        columns.computeIfAbsent(column, key -> new ArrayList<>())
                                .add(member);
                    }
                }
            }
            columns.values()
                    .forEach(members -> learn(members.stream().distinct().toList(), Optional.empty()));
        }
    }

    private void addCells(Reading reading, String text, Map<Integer, Member> byStart) {
        Sentence sentence = reading.sentence();
        for (int at = 0; at < sentence.tokens().size(); at++) {
            int to = at == 0 || sentence.at(at - 1).isCellEnd() ? memberEnd(reading, at) : at;
            if (to > at) {
                byStart.put(sentence.at(at).span().start(), member(reading, at, to, text));
            }
        }
    }

    /** The known members must be of one kind and at least half, unless a head word announced the list. */
    private void learn(List<Member> members, Optional<String> announced) {
        List<String> types =
                members.stream().map(Member::type).filter(Objects::nonNull).toList();
        announced
                .or(() -> types.size() >= FEWEST && 2 * types.size() >= members.size()
                        ? Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(types)).stream()
                                .findFirst()
                        : Optional.empty())
                .filter(type -> naming.style(type) == Naming.Style.IDENTIFIER
                        && types.stream().allMatch(other -> naming.alike(type, other)))
                .ifPresent(type -> members.stream()
                        .filter(member -> member.type() == null)
                        .forEach(member -> learnt.add(member.words(), member.words(), type)));
    }

    /** The class that "models such as", "models:" or "models (" gives to the list that begins at a token. */
    private Optional<String> announcedAt(Sentence sentence, int from) {
        Token lead = sentence.at(from - 1);
        boolean suchAs = lead.is("as") && sentence.at(from - 2).is("such");
        if (!suchAs && !lead.is("(") && !lead.is(",") && !Words.EXAMPLE.has(lead)) {
            return Optional.empty();
        }
        int head = from - (suchAs ? 3 : 2);
        String word = sentence.at(sentence.at(head).is(",") ? head - 1 : head).text();
        return word.endsWith("s") ? naming.classOfHead(Words.singular(word)) : Optional.empty();
    }

    private static Member member(Reading reading, int from, int to, String text) {
        Hit hit = reading.at(from);
        return new Member(reading.sentence().span(from, to).of(text), hit == null ? null : hit.type());
    }

    /** The end of the name or unknown code that begins at a token, or else that token. */
    private int memberEnd(Reading reading, int from) {
        Hit hit = reading.at(from);
        if (hit != null) {
            return hit.from() == from && naming.style(hit.type()) != Naming.Style.LISTED ? hit.to() : from;
        }
        Sentence sentence = reading.sentence();
        Token first = sentence.at(from);
        int to = sentence.compoundEnd(from);
        boolean code = first.isCapitalised()
                && first.isCode()
                && sentence.span(from, to).length() > 3
                && Words.singular(first.text()).equals(first.text())
                && !Words.NOT_A_NAME.has(first)
                && !sentence.at(to - 1).text().endsWith("ed")
                && reading.within(from, to).isEmpty()
                && glossary.at(sentence, from)
                        .filter(entry -> entry.words().size() == to - from)
                        .isEmpty()
                && (Words.endsNounPhrase(sentence.at(to))
                        || naming.classOfHead(Words.singular(sentence.at(to).lower()))
                                .isPresent());
        return code ? to : from;
    }

    /** Past a citation in brackets and then ",", "and" or both; or else where it began. */
    private static int afterSeparator(Sentence sentence, int from) {
        int at = from;
        if (sentence.at(at).is("(") || sentence.at(at).is("[")) {
            while (at < from + LONGEST_ASIDE
                    && !sentence.at(at).is(")")
                    && !sentence.at(at).is("]")) {
                at++;
            }
            at++;
        }
        int next = sentence.at(at).is(",") ? at + 1 : at;
        next += sentence.at(next).is("and") || sentence.at(next).is("or") ? 1 : 0;
        return next > at ? next : from;
    }
}
