package org.climgraph.pipeline.eval;

import static org.climgraph.pipeline.eval.LabelFiles.each;
import static org.climgraph.pipeline.eval.LabelFiles.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.climgraph.model.Ids;
import org.climgraph.pipeline.eval.Marks.Item;

/** Climate-Change-NER: each sentence's distinct models and datasets, whatever their case and punctuation. */
record ClimateNer(Extractor extractor) {
    private static final String MODELS = "CLIMATE-MODELS";
    private static final String DATASETS = "CLIMATE-DATASETS";
    private static final Pattern TOKENISERS_SPACE =
            Pattern.compile("(?<=[(\\[]) | (?=[)\\],.;:%]|[-/] |'s\\b)|(?<= [-/]) ");

    List<Example> read(Path labels) throws IOException {
        Predicate<JsonNode> model = extractor.isA("Model").or(extractor.isA("ModelComponent"));
        Predicate<JsonNode> dataset = extractor.isA("Dataset");
        List<JsonNode> lines = LabelFiles.objects(LabelFiles.file(labels, "examples.jsonl"));
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Example("line " + (i + 1), marks -> mark(lines.get(i), model, dataset, marks)))
                .toList();
    }

    private void mark(JsonNode line, Predicate<JsonNode> model, Predicate<JsonNode> dataset, Marks marks)
            throws IOException {
        String sentence = untokenised(text(line, "sentence"));
        marks.compare(
                "mentions",
                each(line, "entities")
                        .map(entity -> item(
                                untokenised(entity.path(0).asText()),
                                entity.path(1).asText(),
                                sentence))
                        .filter(item -> Set.of(MODELS, DATASETS).contains(item.type()))
                        .toList(),
                each(extractor.annotate(Extractor.paragraph(sentence)), "mentions")
                        .filter(model.or(dataset))
                        .map(mention -> item(text(mention, "text"), model.test(mention) ? MODELS : DATASETS, sentence))
                        .toList());
    }

    private static String untokenised(String words) {
        return TOKENISERS_SPACE.matcher(words).replaceAll("");
    }

    private static Item item(String words, String type, String sentence) {
        return new Item(Ids.key(words), type, words, sentence);
    }
}
