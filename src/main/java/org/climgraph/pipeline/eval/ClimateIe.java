package org.climgraph.pipeline.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.climgraph.pipeline.eval.LabelFiles.each;
import static org.climgraph.pipeline.eval.LabelFiles.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.document.Documents;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Span;
import org.climgraph.pipeline.eval.Marks.Item;

/** ClimateIE: each paper's distinct pairs of lower-cased words and class, and its distinct triples of words. */
record ClimateIe(Extractor extractor) {
    List<Example> read(Path folder) throws IOException {
        if (extractor.setup().schema().alignments().isEmpty()) {
            throw new InputException(folder + ": this set has its own classes; add --ontology examples/climateie");
        }
        return LabelFiles.in(folder, ".json").stream()
                .map(file -> new Example(StringUtils.left(LabelFiles.name(file), 10), marks -> mark(file, marks)))
                .toList();
    }

    private void mark(Path file, Marks marks) throws IOException {
        JsonNode paper = LabelFiles.parse(Files.readString(file));
        String tagged = text(paper, "text");
        String plain = tagged.replaceAll("</?heading>|\n", "\n\n");
        JsonNode found = extractor.annotate(Documents.read("paper.txt", plain.getBytes(UTF_8)));
        marks.compare(
                "mentions",
                each(paper, "entities")
                        .map(entity -> item(text(entity, "substring"), text(entity, "label"), context(tagged, entity)))
                        .toList(),
                each(found, "mentions")
                        .map(mention ->
                                item(text(mention, "text"), text(mention, "class"), Extractor.context(plain, mention)))
                        .toList());
        List<Item> relations = new ArrayList<>();
        for (JsonNode relation : paper.path("relations")) {
            JsonNode source = paper.path("entities").path(text(relation, "source"));
            JsonNode target = paper.path("entities").path(text(relation, "target"));
            if (source.isObject() && target.isObject()) {
                relations.add(item(
                        text(source, "substring") + " → " + text(target, "substring"),
                        text(relation, "label"),
                        context(tagged, source)));
            }
        }
        marks.compare(
                "facts",
                relations,
                Extractor.acceptedFacts(found)
                        .map(fact -> item(
                                text(fact, "subject") + " → " + text(fact, "object"),
                                text(fact, "predicate"),
                                text(fact, "evidence")))
                        .toList());
    }

    private static String context(String text, JsonNode entity) {
        return Marks.context(
                text, new Span(entity.path("begin").asInt(), entity.path("end").asInt()));
    }

    private static Item item(String words, String type, String context) {
        String lower = StringUtils.normalizeSpace(words).toLowerCase(Locale.ROOT);
        return new Item(lower, Ids.key(type), lower, context);
    }
}
