package org.climgraph.extract.fact;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;

/** Tries the ontology's cues on each pair of mentions in a sentence, and its headings on each table. */
public final class StatementReader {
    private static final int FARTHEST = 35;

    private final Schema schema;
    private final Naming naming;
    private final TableReader tables;
    private final List<Cue> cues = new ArrayList<>();
    private final Map<List<String>, List<Trial>> trials = new ConcurrentHashMap<>();

    /** A cue that is worth trying on a pair of classes. */
    private record Trial(Cue cue, boolean licensed) {}

    public StatementReader(Schema schema, Naming naming) {
        this.schema = schema;
        this.naming = naming;
        this.tables = new TableReader(schema, naming);

        for (String property : new TreeSet<>(schema.properties())) {
            schema.annotations(property, Terms.cg("cue")).forEach(cue -> cues.add(Cue.parse(property, cue, schema)));
        }
    }

    public List<Statement> read(Document document, List<Sentence> sentences, List<Mention> mentions, Trials log) {
        NavigableMap<Integer, Mention> byStart = new TreeMap<>();
        mentions.forEach(mention -> byStart.put(mention.span().start(), mention));
        List<Statement> statements = new ArrayList<>();
        document.tables().forEach(table -> statements.addAll(tables.read(table, document.text(), byStart, log)));
        Optional<Topic> topic = Optional.empty();

        for (Sentence sentence : sentences) {
            if (sentence.passage().kind() == Passage.Kind.TABLE) {
                continue;
            }
            List<Line> lines = Line.of(sentence, byStart, naming);
            Optional<Line> resumed = topic.flatMap(t -> t.resume(sentence, lines.get(0), naming));
            Syntax main = new Syntax(resumed.orElse(lines.get(0)), naming);
            List<Phrase> phrases = Phrase.in(main.line(), naming);
            Span reach = resumed.isPresent()
                    ? topic.orElseThrow().sentence().span().union(sentence.span())
                    : sentence.span();
            statements.addAll(read(main, phrases, sentence.span(), reach, log));
            for (Line aside : lines.subList(1, lines.size())) {
                statements.addAll(
                        read(new Syntax(aside, naming), Phrase.in(aside, naming), sentence.span(), reach, log));
            }
            topic = resumed.isPresent() ? topic.map(Topic::older) : Topic.of(sentence, phrases, main, naming);
        }
        return statements;
    }

    private List<Statement> read(Syntax syntax, List<Phrase> phrases, Span sentence, Span reach, Trials log) {
        List<Statement> statements = new ArrayList<>();
        for (int i = 0; i < phrases.size(); i++) {
            for (int j = i + 1;
                    j < phrases.size() && phrases.get(j).from() - phrases.get(i).to() <= FARTHEST;
                    j++) {
                statements.addAll(readPair(syntax, phrases.get(i), phrases.get(j), sentence, reach, log));
            }
        }
        return statements;
    }

    /** The licensed readings of a pair; failing those an unlicensed one, and failing that a mere hint. */
    private List<Statement> readPair(Syntax syntax, Phrase left, Phrase right, Span sentence, Span reach, Trials log) {
        CueMatcher matcher = new CueMatcher(syntax);
        Map<String, List<Statement>> licensed = new LinkedHashMap<>();
        List<Statement> unlicensed = List.of();
        List<Statement> hinted = List.of();
        List<String> pair = List.of(left.type(), right.type());
        Set<String> fired = log.on(pair);
        for (Trial trial : trials.computeIfAbsent(pair, this::trialsFor)) {
            Cue cue = trial.cue();
            if (licensed.containsKey(cue.property())) {
                continue;
            }
            Optional<CueMatcher.Match> match = matcher.match(cue, left, right);
            if (match.isPresent()) {
                fired.add(cue.property());
                List<Statement> read = spread(cue, match.get(), Stance.of(syntax.line(), match.get()), sentence, reach);
                if (trial.licensed()) {
                    licensed.put(cue.property(), read);
                } else if (unlicensed.isEmpty()) {
                    unlicensed = read;
                }
            } else if (trial.licensed() && hinted.isEmpty() && matcher.hints(cue, left, right)) {
                fired.add(cue.property());
                hinted = spread(
                        cue,
                        new CueMatcher.Match(left, right, left.from(), right.to()),
                        Stance.UNJOINED,
                        sentence,
                        reach);
            }
        }
        return !licensed.isEmpty()
                ? licensed.values().stream().flatMap(List::stream).toList()
                : !unlicensed.isEmpty() ? unlicensed : hinted;
    }

    /** One statement for each pair of members, or with "respectively" for each member and its counterpart. */
    private static List<Statement> spread(Cue cue, CueMatcher.Match match, Stance stance, Span sentence, Span reach) {
        List<Mention> lefts = match.left().members();
        List<Mention> rights = match.right().members();
        boolean respectively = match.left().line().items().stream().anyMatch(item -> item.is("respectively"));
        String wording = "the words \"" + match.left().line().words(match.from(), match.to()) + "\"";
        List<Statement> statements = new ArrayList<>();
        for (int i = 0; i < lefts.size(); i++) {
            for (int j = 0; j < rights.size(); j++) {
                Mention subject = cue.left().subject() ? lefts.get(i) : rights.get(j);
                Mention object = cue.left().subject() ? rights.get(j) : lefts.get(i);
                boolean paired = !respectively || (lefts.size() == rights.size() && i == j);
                if (paired && !subject.name().equals(object.name())) {
                    Span evidence = sentence.contains(lefts.get(i).span()) ? sentence : reach;
                    statements.add(new Statement(subject, cue.property(), object, evidence, stance, wording));
                }
            }
        }
        return statements;
    }

    /** Beyond the licences only a verb is tried, and only when the object suits the property: "in" would join anything. */
    private List<Trial> trialsFor(List<String> types) {
        List<Trial> found = new ArrayList<>();
        for (Cue cue : cues) {
            if (!fits(cue.left(), types.get(0)) || !fits(cue.right(), types.get(1))) {
                continue;
            }
            String subject = types.get(cue.left().subject() ? 0 : 1);
            String object = types.get(cue.left().subject() ? 1 : 0);
            List<Licence> licences = schema.licences().stream()
                    .filter(l -> l.property().equals(cue.property()))
                    .toList();
            if (schema.licenses(subject, cue.property(), object)) {
                found.add(new Trial(cue, true));
            } else if (cue.hasVerb()
                    && (licences.isEmpty()
                            ? schema.isInRange(cue.property(), object)
                            : licences.stream().anyMatch(l -> schema.isA(object, l.object())))) {
                found.add(new Trial(cue, false));
            }
        }
        return found;
    }

    /**
     * Whether this reader could read a pair of classes otherwise than one under which only these properties' cues took
     * hold of it. A cue that is new to the pair, or newly licensed, may take hold; losing one that did not changes nothing.
     */
    public boolean mayDifferFrom(StatementReader earlier, List<String> pair, List<String> fired) {
        List<Trial> before = earlier.trialsFor(pair);
        List<Trial> after = trialsFor(pair);
        return !tables.questionsOn(pair).equals(earlier.tables.questionsOn(pair))
                || after.stream()
                        .anyMatch(trial -> !before.contains(trial) && !before.contains(new Trial(trial.cue(), true)))
                || before.stream()
                        .anyMatch(trial -> !after.contains(trial)
                                && fired.contains(trial.cue().property()));
    }

    private boolean fits(Cue.Slot slot, String type) {
        return slot.type() == null || schema.isA(type, slot.type());
    }
}
