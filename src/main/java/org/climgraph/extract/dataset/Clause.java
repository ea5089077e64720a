package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.model.Detail;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.jspecify.annotations.Nullable;

/** A stretch of a sentence that speaks of one source of data, or a row of a table of data. */
final class Clause {
    private static final Pattern JOINT = Pattern.compile(", (?:and|while|whereas) |[，,]| (?:and|while) ");

    /** OCR drops the space after a full stop. */
    private static final Pattern RUN_ON = Pattern.compile("\\.(?<=[a-z]{3}\\.|[)）]\\.)(?=[A-Z][a-z]*+ )");

    private final String text;
    private final Sentence sentence;
    private final Span span;
    private final Zone zone;
    private final boolean retrieved;
    private final List<Mention> mentions;
    private final Map<Wording, List<Span>> cues = new EnumMap<>(Wording.class);

    private final boolean chinese;
    private @Nullable List<Span> properRuns;
    private @Nullable List<Detail> addresses;

    /** The mentions are those of the sentence. */
    Clause(String text, Sentence sentence, Span span, Zone zone, boolean retrieved, List<Mention> mentions) {
        this.text = text;
        this.sentence = sentence;
        this.span = span;
        this.zone = zone;
        this.chinese = sentence.tokens().stream().anyMatch(Token::isIdeograph);
        this.retrieved = retrieved;
        this.mentions = mentions.stream().filter(m -> span.contains(m.span())).toList();
    }

    /** Parts the clause at semicolons, and between two statements of where data come from. */
    List<Clause> parts() {
        List<Integer> cuts = new ArrayList<>();
        for (Token token : sentence.tokens()) {
            boolean comma = chinese && (token.is(",") || token.is("，"));
            boolean ends =
                    token.is(";") || token.is("；") || (comma && Wording.NEW_SUBJECT.begins(after(token.span(), 32)));
            if (ends && !isBracketed(token.span().start())) {
                cuts.add(token.span().end());
            }
        }
        RUN_ON.matcher(text).region(span.start(), span.end()).results().forEach(stop -> cuts.add(stop.end()));
        List<Span> verbs = all(Wording.ACQUIRED);
        for (int i = 1; i < verbs.size(); i++) {
            Span between = verbs.get(i - 1).gapTo(verbs.get(i));
            if (cuts.stream().noneMatch(cut -> between.start() <= cut && cut <= between.end())) {
                jointBeforeSubject(between).ifPresent(cuts::add);
            }
        }
        if (cuts.isEmpty()) {
            return List.of(this);
        }
        cuts.add(span.end());
        List<Clause> parts = new ArrayList<>();
        int start = span.start();
        for (int cut : cuts.stream().sorted().distinct().toList()) {
            parts.add(new Clause(text, sentence, new Span(start, cut), zone, retrieved, mentions));
            start = cut;
        }
        return parts;
    }

    private Optional<Integer> jointBeforeSubject(Span between) {
        return JOINT.matcher(text)
                .region(between.start(), between.end())
                .results()
                .filter(joint -> !isBracketed(joint.start()) && hasSubject(new Span(joint.end(), between.end())))
                .max(Comparator.comparing((MatchResult joint) ->
                                joint.group().startsWith(", ") || joint.group().length() == 1)
                        .thenComparing(joint -> joint.group().length())
                        .thenComparingInt(joint -> joint.start()))
                .map(MatchResult::end);
    }

    private boolean hasSubject(Span words) {
        return Wording.HEAD.isIn(words.of(text)) || mentions.stream().anyMatch(m -> words.contains(m.span()));
    }

    /** The bracket that is open at an offset. One that is never closed, as OCR leaves many, holds nothing. */
    Optional<Span> bracketAround(int offset) {
        int open = offset - 1;
        while (open >= span.start() && "()（）".indexOf(text.charAt(open)) < 0) {
            open--;
        }
        int close = offset;
        while (close < span.end() && "()（）".indexOf(text.charAt(close)) < 0) {
            close++;
        }
        boolean held = open >= span.start()
                && close < span.end()
                && "(（".indexOf(text.charAt(open)) >= 0
                && ")）".indexOf(text.charAt(close)) >= 0;
        return held ? Optional.of(new Span(open, close + 1)) : Optional.empty();
    }

    boolean isBracketed(int offset) {
        return bracketAround(offset).isPresent();
    }

    List<Span> all(Wording cue) {
        return cues.computeIfAbsent(cue, wording -> wording.in(text, span));
    }

    boolean has(Wording cue) {
        return !all(cue).isEmpty();
    }

    /** Whether it says where data were got, and not merely how a number was worked out. */
    boolean acquires() {

        return isRow()
                || all(Wording.ACQUIRED).stream()
                        .anyMatch(verb -> isAboutData() || !Wording.COMPUTED.begins(words(verb)));
    }

    /** The DOIs and web addresses of the clause. */
    List<Detail> addresses() {
        List<Detail> found = addresses;
        if (found == null) {
            found = words(span).contains("/") || words(span).contains("www.") ? Details.addresses(this) : List.of();
            addresses = found;
        }
        return found;
    }

    List<Span> properRuns() {
        List<Span> found = properRuns;
        if (found == null) {
            found = ProperRuns.in(this);
            properRuns = found;
        }
        return found;
    }

    boolean isAboutData() {
        return zone == Zone.DATA || zone == Zone.METHODS || zone == Zone.AVAILABILITY;
    }

    boolean isRow() {
        return sentence.passage().kind() == Passage.Kind.TABLE && zone == Zone.DATA && retrieved;
    }

    boolean isChinese() {
        return chinese;
    }

    /** Up to so many characters of the clause before a span. */
    String before(Span words, int length) {
        return between(Math.max(span.start(), words.start() - length), words.start());
    }

    String after(Span words, int length) {
        return between(words.end(), Math.min(span.end(), words.end() + length));
    }

    String between(int from, int to) {
        return from < to ? text.substring(from, to) : "";
    }

    String words(Span words) {
        return words.of(text);
    }

    String text() {
        return text;
    }

    Sentence sentence() {
        return sentence;
    }

    Span span() {
        return span;
    }

    Zone zone() {
        return zone;
    }

    boolean isRetrieved() {
        return retrieved;
    }

    List<Mention> mentions() {
        return mentions;
    }
}
