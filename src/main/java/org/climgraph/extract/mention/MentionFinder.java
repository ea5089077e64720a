package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Words;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** Finds a paper's mentions from its own glossary, the vocabulary and the shapes of names. */
public final class MentionFinder {
    private final Schema schema;
    private final Vocabulary vocabulary;
    private final Naming naming;

    public MentionFinder(Schema schema, Vocabulary vocabulary, Naming naming) {
        this.schema = schema;
        this.vocabulary = vocabulary;
        this.naming = naming;
    }

    public Mentions find(Document document, List<Sentence> sentences) {
        String text = document.text();
        ListedNames listed = new ListedNames(schema, vocabulary, naming);
        Glossary glossary = glossary(sentences, listed, text);
        List<Reading> readings = read(sentences, new KnownNames(schema, naming, listed, glossary), text);
        learn(document, readings, listed, glossary);

        PlaceMentions places = new PlaceMentions(schema, naming, vocabulary, listed);
        Ellipses ellipses = new Ellipses(naming, listed);
        EventMentions events = new EventMentions(schema, vocabulary, listed);
        for (Reading reading : readings) {
            places.refine(reading, text);
            ellipses.complete(reading, text);
            events.refine(reading);
        }
        new CommonNames(schema, naming, new Modifiers(naming, listed, glossary, readings)).addTo(readings);
        return new Mentions(mentions(readings, Reading::main, text), mentions(readings, Reading::nested, text));
    }

    /** What the paper defines or introduces, which overrules the vocabulary. */
    private Glossary glossary(List<Sentence> sentences, ListedNames listed, String text) {
        Set<String> plurals = new HashSet<>();
        sentences.forEach(sentence -> sentence.tokens().stream()
                .filter(token -> token.text().endsWith("s") && token.isCode())
                .forEach(token -> plurals.add(Words.singular(token.text()))));
        Glossary glossary = new Glossary();
        Definitions definitions = new Definitions(naming, listed, glossary, plurals);
        sentences.forEach(sentence -> Abbreviation.in(sentence, text).forEach(definitions::define));
        Codes codes = new Codes(naming, listed, glossary, plurals);
        sentences.forEach(sentence -> codes.introduce(sentence, text));
        return glossary;
    }

    /** The longest name wins, and of two as long the known one. */
    private List<Reading> read(List<Sentence> sentences, KnownNames known, String text) {
        UnlistedNames unlisted = new UnlistedNames(naming);
        List<Reading> readings = new ArrayList<>();
        for (Sentence sentence : sentences) {
            List<Hit> hits = known.in(sentence, text);
            hits.addAll(unlisted.in(sentence, text));
            hits.sort(Comparator.comparingInt(hit -> hit.from() - hit.to()));
            Reading reading = new Reading(sentence);
            hits.forEach(reading::putIfFree);
            readings.add(reading);
        }
        return readings;
    }

    /** Adds the names that those found so far give away, wherever the paper has them. */
    private void learn(Document document, List<Reading> readings, ListedNames listed, Glossary glossary) {
        Glossary learnt = new Glossary();
        Fellows fellows = new Fellows(naming, glossary, learnt);
        Sites sites = new Sites(schema);
        fellows.learnFromTables(document, readings);
        for (Reading reading : readings) {
            fellows.learnFromLists(reading, document.text());
            sites.learn(reading, learnt, document.text());
        }
        OneSense oneSense = new OneSense(schema, naming, listed, learnt);
        oneSense.learn(readings, document.text());
        readings.forEach(oneSense::carry);
    }

    private static List<Mention> mentions(List<Reading> readings, Function<Reading, List<Hit>> hits, String text) {
        List<Mention> mentions = new ArrayList<>();
        for (Reading reading : readings) {
            for (Hit hit : hits.apply(reading)) {
                Span span = reading.sentence().span(hit.from(), hit.to());
                mentions.add(
                        new Mention(span, span.of(text), StringUtils.normalizeSpace(hit.name()), hit.type(), null));
            }
        }
        return mentions;
    }
}
