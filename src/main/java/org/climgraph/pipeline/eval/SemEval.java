package org.climgraph.pipeline.eval;

import static org.climgraph.pipeline.eval.LabelFiles.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.document.Documents;
import org.climgraph.model.Document;
import org.climgraph.model.Span;
import org.climgraph.pipeline.eval.Marks.Item;

/** SemEval-2019 task 12, in brat's files: the exact spans of places, and the GeoNames ids of those that were found. */
record SemEval(Extractor extractor) {
    private static final Pattern SPAN = Pattern.compile("(?m)^(T\\d+)\t(\\w+) (\\d+)[\\d ;]* (\\d+)\t");
    private static final Pattern NOTE = Pattern.compile("(?m)^#\\d+\tAnnotatorNotes (T\\d+)\t(.*)");
    private static final Pattern GEONAMES_ID = Pattern.compile("<geoID>\\s*(\\d+)");

    private record Label(String type, Span span, String note) {}

    List<Example> read(Path folder) throws IOException {
        return LabelFiles.in(folder, ".ann").stream()
                .map(file -> new Example(LabelFiles.name(file), marks -> mark(file, marks)))
                .toList();
    }

    private void mark(Path file, Marks marks) throws IOException {
        Path paper = file.resolveSibling(LabelFiles.name(file).replaceFirst("ann$", "txt"));
        Document document = Documents.read(paper.toString(), Files.readAllBytes(paper));
        List<Label> labels = labels(Files.readString(file));
        List<Span> leftOut = leftOut(labels);
        Predicate<Span> counts =
                span -> leftOut.stream().noneMatch(out -> out.start() <= span.start() && span.start() <= out.end());
        Map<Span, JsonNode> found = new TreeMap<>();
        LabelFiles.each(extractor.annotate(document), "mentions")
                .filter(extractor.isA("Place"))
                .forEach(mention -> found.put(
                        new Span(
                                mention.path("start").asInt(),
                                mention.path("end").asInt()),
                        mention));
        List<Label> places = labels.stream()
                .filter(label -> label.type().equals("Location") && counts.test(label.span()))
                .toList();
        marks.compare(
                "places",
                places.stream().map(label -> item(label.span(), document, "")).toList(),
                found.keySet().stream()
                        .filter(counts)
                        .map(span -> item(span, document, ""))
                        .toList());
        for (Label place : places) {
            JsonNode mention = found.get(place.span());
            Matcher id = GEONAMES_ID.matcher(place.note());
            if (mention != null && id.find()) {
                String wanted = "https://sws.geonames.org/" + id.group(1) + "/";
                String given = text(mention, "iri");
                Item link = item(
                        place.span(),
                        document,
                        " is " + id.group(1) + ", not " + (given.isEmpty() ? "unlinked" : given));
                marks.rate("right id, listed or not", wanted.equals(given), link);
                if (extractor.setup().vocabulary().entity(wanted).isPresent()) {
                    marks.check("right id, where the gazetteer has it", wanted.equals(given), link);
                }
            }
        }
    }

    private static List<Label> labels(String annotations) {
        Map<String, String> notes = new HashMap<>();
        NOTE.matcher(annotations)
                .results()
                .forEach(note -> notes.put(note.group(1), note.group(2).strip()));
        return SPAN.matcher(annotations)
                .results()
                .map(line -> new Label(
                        line.group(2),
                        new Span(Integer.parseInt(line.group(3)), Integer.parseInt(line.group(4))),
                        notes.getOrDefault(line.group(1), "")))
                .sorted(Comparator.comparing(Label::span))
                .toList();
    }

    /** The annotators marked the stretches that they skipped, such as affiliations and references. */
    private static List<Span> leftOut(List<Label> labels) {
        List<Span> stretches = new ArrayList<>();
        Span begin = null;
        for (Label label : labels) {
            if (label.note().equals("BEGIN")) {
                begin = label.span();
            } else if (label.note().equals("END") && begin != null) {
                stretches.add(new Span(begin.start(), label.span().start()));
                begin = null;
            }
        }
        return stretches;
    }

    private static Item item(Span span, Document document, String remark) {
        String words = StringUtils.normalizeSpace(StringUtils.substring(document.text(), span.start(), span.end()));
        return new Item(span.toString(), "", words + remark, Marks.context(document.text(), span));
    }
}
