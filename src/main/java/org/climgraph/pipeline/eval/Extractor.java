package org.climgraph.pipeline.eval;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.llm.Models;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Fact;
import org.climgraph.model.Ids;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.pipeline.Annotator;
import org.climgraph.pipeline.Setup;
import org.climgraph.pipeline.Variant;
import org.climgraph.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The extraction that is being measured. Its findings are those of {@code annotate}, in the same form. */
public final class Extractor {
    private final Setup setup;
    private final Annotator annotator;
    private final Variant variant;
    private final @Nullable Models models;

    public Extractor(Setup setup, @Nullable Models models, Variant variant) {
        this.variant = variant;
        this.models = models;
        this.setup = setup;
        this.annotator = new Annotator(setup, models);
    }

    /** A document that is only this paragraph, which a reader might take for a title or an address. */
    static Document paragraph(String text) {
        Passage whole = new Passage(new Span(0, text.length()), Passage.Kind.PARAGRAPH, "");
        return new Document("text", "", null, text, List.of(whole), List.of(), List.of());
    }

    /** The facts of a line, but for those that it marks as refused. */
    static Stream<JsonNode> acceptedFacts(JsonNode line) {
        return LabelFiles.each(line, "facts")
                .filter(fact -> fact.path("accepted").asBoolean(true));
    }

    /** The words around a mention, whose offsets are code points. */
    static String context(String text, JsonNode mention) {
        int length = text.codePointCount(0, text.length());
        int start = mention.path("start").asInt(-1);
        int end = mention.path("end").asInt(-1);
        return start < 0 || end < start || end > length
                ? ""
                : Marks.context(text, new Span(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end)));
    }

    Setup setup() {
        return setup;
    }

    Extractor under(Schema schema) {
        return new Extractor(setup.withSchema(schema), models, variant);
    }

    /** What the gates make of others' candidates, after the extractor's own. */
    List<Fact> facts(Document document, List<Candidate> others) {
        return annotator.analyse(document, others, variant).facts();
    }

    JsonNode annotate(Document document) throws IOException {
        return LabelFiles.parse(annotator.annotate("", document, variant));
    }

    /** Whether a mention's class is the one with this local name, or lies below it. */
    Predicate<JsonNode> isA(String className) {
        Schema schema = setup.schema();
        Set<String> below = schema.classes().stream()
                .filter(type ->
                        schema.superClasses(type).stream().map(Ids::localName).anyMatch(className::equalsIgnoreCase))
                .map(Ids::localName)
                .collect(Collectors.toSet());
        return mention -> below.contains(LabelFiles.text(mention, "class"));
    }
}
