package org.climgraph.pipeline.eval;

import static org.climgraph.pipeline.eval.LabelFiles.each;
import static org.climgraph.pipeline.eval.LabelFiles.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.document.Documents;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.eval.Marks.Item;

/** Users' own labels: the lines of {@code annotate}, corrected. A key that is left out is not scored. */
record CorrectedLines(Extractor extractor) {
    private static final List<String> DATASET_ATTRIBUTES =
            List.of("iri", "catalogId", "role", "time", "location", "provider", "resolution", "doi", "url");

    /** Each list that can be labelled, with the keys that its items must have. */
    private static final SortedMap<String, List<String>> LISTS = new TreeMap<>(Map.of(
            "mentions", List.of("text"),
            "facts", List.of("subject", "predicate", "object"),
            "datasets", List.of("name"),
            "coordinates", List.of("wkt")));

    List<Example> read(Path labels) throws IOException {
        List<JsonNode> lines = LabelFiles.objects(labels);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < lines.size(); i++) {
            String file = text(lines.get(i), "file");
            if (file.isBlank() || !seen.add(file)) {
                throw new InputException(labels + ": "
                        + (file.isBlank() ? "record " + (i + 1) + " has no \"file\"" : file + " is labelled twice"));
            }
        }
        return lines.stream()
                .map(line -> new Example(text(line, "file"), marks -> mark(line, labels, marks)))
                .sorted(Comparator.comparing(
                                (Example example) -> FilenameUtils.getName(example.name()), LabelFiles.CODE_POINT_ORDER)
                        .thenComparing(Example::name))
                .toList();
    }

    private void mark(JsonNode line, Path labels, Marks marks) throws IOException {
        check(line);
        String file = text(line, "file");
        Document document = Documents.read(file, content(file, labels));
        JsonNode found = extractor.annotate(document);
        if (line.has("mentions")) {
            mentions(each(line, "mentions").toList(), each(found, "mentions").toList(), document.text(), marks);
        }
        if (line.has("facts")) {
            score(
                            "facts",
                            Extractor.acceptedFacts(line).toList(),
                            Extractor.acceptedFacts(found).toList(),
                            CorrectedLines::fact,
                            marks)
                    .forEach(pair -> List.of("subjectIri", "objectIri")
                            .forEach(key -> attribute("fact links", key, key, pair, marks)));
        }
        if (line.has("datasets")) {
            datasets(each(line, "datasets").toList(), each(found, "datasets").toList(), marks);
        }
        if (line.has("coordinates")) {
            score(
                    "coordinates",
                    each(line, "coordinates").toList(),
                    each(found, "coordinates").toList(),
                    node -> new Item(text(node, "wkt"), ""),
                    marks);
        }
    }

    private static void check(JsonNode line) {
        if (LISTS.keySet().stream().noneMatch(line::has)) {
            throw new InputException("the labels have none of " + String.join(", ", LISTS.keySet()));
        }
        LISTS.forEach((list, keys) -> {
            if (line.has(list)
                    && !(line.get(list).isArray()
                            && each(line, list).allMatch(item -> keys.stream().allMatch(item::hasNonNull)))) {
                throw new InputException(
                        "\"" + list + "\" must be a list whose items all have " + String.join(", ", keys));
            }
        });
    }

    /** Looks beside the labels and then in the working folder. A path may lead into a zip. */
    private static byte[] content(String file, Path labels) throws IOException {
        for (Path path : List.of(labels.resolveSibling(file), Path.of(file))) {
            if (Files.isRegularFile(path)) {
                return Files.readAllBytes(path);
            }
            for (Path zip = path.getParent(); zip != null; zip = zip.getParent()) {
                if (Files.isRegularFile(zip)
                        && LabelFiles.name(zip).toLowerCase(Locale.ROOT).endsWith(".zip")) {
                    try (FileSystem entries = FileSystems.newFileSystem(zip)) {
                        return Files.readAllBytes(
                                entries.getPath(zip.relativize(path).toString()));
                    }
                }
            }
        }
        throw new InputException("no such file, beside the labels or in the working folder");
    }

    /** A label and the finding that answers it. */
    private record Pair(JsonNode label, JsonNode found, Item item) {}

    private static List<Pair> score(
            String measure, List<JsonNode> labelled, List<JsonNode> found, Function<JsonNode, Item> item, Marks marks) {
        marks.compare(
                measure,
                labelled.stream().map(item).toList(),
                found.stream().map(item).toList());
        Map<List<String>, JsonNode> open = new HashMap<>();
        found.forEach(node -> open.putIfAbsent(item.apply(node).identity(), node));
        return labelled.stream()
                .flatMap(
                        label -> Stream.ofNullable(open.remove(item.apply(label).identity()))
                                .map(answer -> new Pair(label, answer, item.apply(answer))))
                .toList();
    }

    /** By span if every label has one, and otherwise by distinct words. A narrower class than the label's is right. */
    private void mentions(List<JsonNode> labelled, List<JsonNode> found, String text, Marks marks) {
        boolean spans = labelled.stream().allMatch(label -> label.hasNonNull("start") && label.hasNonNull("end"));
        boolean classes = labelled.stream().allMatch(label -> label.hasNonNull("class"));
        Map<String, String> synonyms = new HashMap<>();
        labelled.forEach(label -> each(label, "names")
                .forEach(name -> synonyms.putIfAbsent(Ids.key(name.asText()), Ids.key(text(label, "text")))));
        Function<JsonNode, String> key = node -> spans
                ? text(node, "start") + "-" + text(node, "end")
                : synonyms.getOrDefault(Ids.key(text(node, "text")), Ids.key(text(node, "text")));
        Map<String, List<JsonNode>> byKey = labelled.stream().collect(Collectors.groupingBy(key));
        Map<String, Predicate<JsonNode>> below = new HashMap<>();
        Function<JsonNode, String> type = node -> byKey.getOrDefault(key.apply(node), List.of()).stream()
                .map(label -> text(label, "class"))
                .filter(name -> below.computeIfAbsent(name, extractor::isA).test(node))
                .max(Comparator.comparing(text(node, "class")::equals))
                .orElse(text(node, "class"));
        Function<JsonNode, Item> item = node -> new Item(
                key.apply(node), classes ? type.apply(node) : "", text(node, "text"), Extractor.context(text, node));
        score("mentions", labelled, found, item, marks)
                .forEach(pair -> attribute("links", pair.item().type(), "iri", pair, marks));
    }

    private static Item fact(JsonNode fact) {
        return new Item(
                Ids.key(text(fact, "subject")) + " " + Ids.key(text(fact, "object")),
                text(fact, "predicate"),
                text(fact, "subject") + " → " + text(fact, "object"),
                text(fact, "evidence"));
    }

    /** One to one by a shared name, the pairs that agree most first, since a dataset has a record for each separate year. */
    private static void datasets(List<JsonNode> labelled, List<JsonNode> found, Marks marks) {
        record Option(int label, int answer, long agreement) {}
        List<Option> options = new ArrayList<>();
        for (int i = 0; i < labelled.size(); i++) {
            for (int j = 0; j < found.size(); j++) {
                JsonNode label = labelled.get(i);
                JsonNode answer = found.get(j);
                if (!Collections.disjoint(names(label), names(answer))) {
                    options.add(new Option(
                            i,
                            j,
                            DATASET_ATTRIBUTES.stream()
                                    .filter(key -> plain(text(label, key)).equals(plain(text(answer, key))))
                                    .count()));
                }
            }
        }
        options.sort(Comparator.comparing(option -> -option.agreement()));
        Map<Integer, Integer> labelOf = new HashMap<>();
        for (Option option : options) {
            if (!labelOf.containsKey(option.answer()) && !labelOf.containsValue(option.label())) {
                labelOf.put(option.answer(), option.label());
                JsonNode answer = found.get(option.answer());
                Pair pair = new Pair(labelled.get(option.label()), answer, dataset(answer, 0));
                DATASET_ATTRIBUTES.forEach(key -> attribute("dataset attributes", key, key, pair, marks));
            }
        }
        marks.compare(
                "datasets",
                IntStream.range(0, labelled.size())
                        .mapToObj(i -> dataset(labelled.get(i), i))
                        .toList(),
                IntStream.range(0, found.size())
                        .mapToObj(j -> dataset(found.get(j), labelOf.getOrDefault(j, -1 - j)))
                        .toList());
    }

    private static Item dataset(JsonNode record, int key) {
        return new Item(Integer.toString(key), "", text(record, "name"), text(record, "evidence"));
    }

    private static List<String> names(JsonNode record) {
        return Stream.concat(Stream.of(record.get("name")), each(record, "names"))
                .map(name -> Ids.key(name.asText()))
                .toList();
    }

    /** A wrong value is both extra and missed. A label of null says that there is no value. */
    private static void attribute(String measure, String type, String key, Pair pair, Marks marks) {
        if (pair.label().has(key)) {
            Function<JsonNode, List<Item>> values = node -> Splitter.on("; ")
                    .omitEmptyStrings()
                    .splitToStream(text(node, key))
                    .map(value -> new Item(
                            plain(value),
                            type,
                            pair.item().words() + ": " + value,
                            pair.item().context()))
                    .toList();
            marks.compare(measure, values.apply(pair.label()), values.apply(pair.found()));
        }
    }

    /** Punctuation stays, or 2.5 km would be 25 km. */
    private static String plain(String value) {
        return StringUtils.deleteWhitespace(value).toLowerCase(Locale.ROOT);
    }
}
