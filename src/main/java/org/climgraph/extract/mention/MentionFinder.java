package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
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
    private final Naming naming;
    private final ListedNames listed;
    private final UnlistedNames unlisted;
    private final PlaceMentions places;
    private final Sites sites;
    private final EventMentions events;
    private final Ellipses ellipses;

    public MentionFinder(Schema schema, Vocabulary vocabulary, Naming naming) {
        this.schema = schema;
        this.naming = naming;
        this.listed = new ListedNames(schema, vocabulary, naming);
        this.unlisted = new UnlistedNames(naming);
        this.places = new PlaceMentions(schema, naming, vocabulary, listed);
        this.sites = new Sites(schema);
        this.ellipses = new Ellipses(naming, listed);
        this.events = new EventMentions(schema, vocabulary, listed);
    }

    public Mentions find(Document document, List<Sentence> sentences) {
        String text = document.text();
        Glossary glossary = glossary(sentences, text);
        KnownNames known = new KnownNames(schema, naming, listed, glossary);
        List<Reading> readings =
                sentences.stream().map(sentence -> read(sentence, known, text)).toList();
        Glossary learnt = new Glossary();
        Fellows fellows = new Fellows(naming, glossary, learnt);
        fellows.learnFromTables(document, readings);
        for (Reading reading : readings) {
            fellows.learnFromLists(reading, text);
            sites.learn(reading, learnt, text);
        }
        OneSense oneSense = new OneSense(schema, naming, listed, learnt);
        oneSense.learn(readings, text);
        for (Reading reading : readings) {
            oneSense.carry(reading);
            places.refine(reading, text);
            ellipses.complete(reading, text);
            reading.main().forEach(hit -> reading.put(events.refine(hit)));
        }
        new CommonNames(schema, naming, new Modifiers(naming, listed, glossary, readings)).addTo(readings);
        return new Mentions(mentions(readings, Reading::main, text), mentions(readings, Reading::nested, text));
    }

    /** The longest name wins, and of two as long the known one. */
    private Reading read(Sentence sentence, KnownNames known, String text) {
        List<Hit> hits = known.in(sentence, text);
        hits.addAll(unlisted.in(sentence, text));
        hits.sort(Comparator.comparingInt(hit -> hit.from() - hit.to()));
        Reading reading = new Reading(sentence);
        hits.forEach(reading::putIfFree);
        return reading;
    }

    private Glossary glossary(List<Sentence> sentences, String text) {
        Set<String> plurals = sentences.stream()
                .flatMap(sentence -> sentence.tokens().stream())
                .filter(token -> token.text().endsWith("s") && token.isCode())
                .map(token -> Words.singular(token.text()))
                .collect(Collectors.toSet());
        Glossary glossary = new Glossary();
        Definitions definitions = new Definitions(naming, listed, glossary, plurals);
        sentences.forEach(sentence -> Abbreviation.in(sentence, text).forEach(definitions::define));
        Codes codes = new Codes(naming, listed, glossary, plurals);
        sentences.forEach(sentence -> codes.introduce(sentence, text));
        return glossary;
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
