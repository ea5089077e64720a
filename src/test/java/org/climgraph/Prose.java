package org.climgraph;

import java.util.List;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.pipeline.Analyser;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** One paragraph of a paper, analysed with the built-in schema and vocabulary. */
public record Prose(Document document, Findings findings) {
    private static final Analyser ANALYSER = new Analyser(Schema.builtIn(), Vocabulary.starter());

    public static Prose of(String text, Candidate... proposed) {
        Passage paragraph = new Passage(new Span(0, text.length()), Passage.Kind.PARAGRAPH, "");
        return of(new Document("text", "A test", null, text, List.of(paragraph), List.of(), List.of()), proposed);
    }

    public static Prose of(Document document, Candidate... proposed) {

        return new Prose(document, ANALYSER.analyse(document, List.of(proposed)));
    }

    /** Each mention as "words=Class". */
    public List<String> mentions() {
        return findings.mentions().stream()
                .map(m -> m.text() + "=" + Ids.localName(m.type()))
                .toList();
    }

    public Mention mention(String words) {
        return findings.mentions().stream()
                .filter(m -> m.text().equals(words))
                .findFirst()
                .orElseThrow(() -> new AssertionError(words + " is not among " + mentions()));
    }

    public String id(String words) {
        return mention(words).entity().id();
    }

    /** The accepted facts but for event types, each as "subject property object" in the paper's words. */
    public List<String> accepted() {
        return findings.facts().stream()
                .filter(Fact::accepted)
                .map(Fact::candidate)
                .filter(c -> !c.property().endsWith("isOfType"))
                .map(c -> c.subject().words() + " " + Ids.localName(c.property()) + " "
                        + c.object().words())
                .toList();
    }

    /** Why the other candidates were refused, each as "GATE: reason". */
    public List<String> refusals() {
        return findings.facts().stream()
                .flatMap(f -> f.refusal().stream())
                .map(v -> v.gate() + ": " + v.reason())
                .toList();
    }
}
