package org.climgraph.pipeline.eval;

import static org.climgraph.pipeline.eval.LabelFiles.each;
import static org.climgraph.pipeline.eval.LabelFiles.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.vocabulary.OWL2;
import org.climgraph.extract.llm.Proposals;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Fact;
import org.climgraph.model.Ids;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;
import org.climgraph.model.Verdict;
import org.climgraph.pipeline.Variant;
import org.climgraph.pipeline.eval.Marks.Item;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;
import org.climgraph.schema.StartingSchema;
import org.jspecify.annotations.Nullable;

/** Text2KGBench: Vicuna's recorded triples go through the gates, under the schema that {@code ontology init} derives. */
record Text2KgBench(Extractor extractor) {
    private static final Proposer VICUNA = new Proposer("recorded reply", null, null);

    /** One of the benchmark's ontologies, with its relations by file: the OWL file may have some that the JSON file lacks. */
    private record Domain(String name, Extractor extractor, Map<String, Set<String>> relations) {}

    List<Example> read(Path folder) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path owl : LabelFiles.in(folder.resolve("ontologies/owl"), ".ttl")) {
            String id = LabelFiles.name(owl).replace(".ttl", "");
            JsonNode listed = LabelFiles.parse(
                    Files.readString(folder.resolve("ontologies/" + id.replace("ont_", "") + "_ontology.json")));

            Schema schema = Schema.of(StartingSchema.from(owl));
            Domain domain = new Domain(
                    StringUtils.substringAfterLast(id, '_'),
                    extractor.under(schema),
                    Map.of(
                            "OWL",
                            keys(schema.properties().stream().map(schema::label)),
                            "JSON",
                            keys(each(listed, "relations").map(relation -> text(relation, "label")))));
            Map<String, JsonNode> replies = new HashMap<>();
            LabelFiles.objects(folder.resolve("baselines/Vicuna-13B/llm_responses/" + id + "_llm_responses.jsonl"))
                    .forEach(reply -> replies.put(text(reply, "id"), reply));
            for (JsonNode line : LabelFiles.objects(folder.resolve("ground_truth/" + id + "_ground_truth.jsonl"))) {
                JsonNode reply = replies.get(text(line, "id"));
                examples.add(new Example(text(line, "id"), marks -> mark(domain, line, reply, marks)));
            }
        }
        return examples;
    }

    private static void mark(Domain domain, JsonNode line, @Nullable JsonNode reply, Marks marks) {
        Document document = Extractor.paragraph(text(line, "sent"));
        List<Item> labelled = each(line, "triples")
                .map(triple -> item(domain, text(triple, "sub"), text(triple, "rel"), text(triple, "obj"), document))
                .toList();
        Map<String, JsonNode> distinct = new LinkedHashMap<>();
        Stream.ofNullable(reply)
                .flatMap(it -> each(it, "triples"))
                .forEach(triple ->
                        distinct.putIfAbsent(item(domain, triple, document).key(), triple));
        List<JsonNode> triples = List.copyOf(distinct.values());
        Schema schema = domain.extractor().setup().schema();
        List<Fact> facts = domain
                .extractor()
                .facts(
                        document,
                        triples.stream()
                                .map(triple -> candidate(triple, schema, document))
                                .toList())
                .stream()
                .filter(fact -> fact.candidate().proposer().equals(VICUNA))
                .toList();
        List<Verdict.Stage> gates = List.of(Verdict.Stage.values());
        for (int passed = 0; passed <= gates.size(); passed++) {
            String step = passed + (passed == 0 ? " as recorded" : " after " + Variant.name(gates.get(passed - 1)));
            List<Item> kept = new ArrayList<>();
            for (int i = 0; i < triples.size(); i++) {
                Item item = item(domain, triples.get(i), document);
                boolean keeps = gates.stream().limit(passed).allMatch(facts.get(i)::passed);
                if (keeps) {
                    kept.add(item);
                    String relation = key(triples.get(i).path(1).asText());
                    domain.relations()
                            .forEach((file, known) ->
                                    marks.rate("conformance to " + file + " " + step, known.contains(relation), item));
                }
                if (passed > 0
                        && labelled.stream().anyMatch(label -> label.key().equals(item.key()))) {
                    marks.rate("right triples kept " + step, keeps, item);
                }
            }
            marks.compare("triples " + step, labelled, kept);
        }
    }

    /** A reply gives its ends no classes, so they get those that the relation is licensed for. */
    private static Candidate candidate(JsonNode triple, Schema schema, Document document) {
        String relation = key(triple.path(1).asText());
        Licence tuple = schema.licences().stream()
                .filter(licence -> key(schema.label(licence.property())).equals(relation))
                .findFirst()
                .orElse(new Licence(OWL2.Thing.getURI(), "urn:relation:" + Ids.key(relation), OWL2.Thing.getURI()));
        return new Candidate(
                new Candidate.End(words(triple.path(0).asText()), tuple.subject(), null, null),
                tuple.property(),
                new Candidate.End(words(triple.path(2).asText()), tuple.object(), null, null),
                document.text(),
                new Span(0, document.text().length()),
                List.of(),
                VICUNA,
                Proposals.CONFIDENCE,
                false);
    }

    private static Item item(Domain domain, JsonNode triple, Document document) {
        return item(
                domain,
                triple.path(0).asText(),
                triple.path(1).asText(),
                triple.path(2).asText(),
                document);
    }

    private static Item item(Domain domain, String subject, String relation, String object, Document document) {
        String words = words(subject + " | " + relation + " | " + object);
        return new Item(key(words), domain.name(), words, document.text());
    }

    private static String words(String recorded) {
        return StringUtils.normalizeSpace(recorded.replace('_', ' '));
    }

    private static Set<String> keys(Stream<String> labels) {
        return labels.map(Text2KgBench::key).collect(Collectors.toSet());
    }

    /** The benchmark ignores case, spaces and underscores. */
    private static String key(String words) {
        return words.replaceAll("[\\s_]", "").toLowerCase(Locale.ROOT);
    }
}
