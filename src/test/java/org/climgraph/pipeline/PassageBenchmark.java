package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.document.Documents;
import org.climgraph.extract.Sentence;
import org.climgraph.fetch.InputFiles;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Limits;
import org.climgraph.llm.ModelServer;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.llm.Models;
import org.climgraph.llm.Tokens;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.Span;

/**
 * Measures what is sent to a model, from the requests that a loopback server receives: their tokens for a folder of
 * papers, and the share of ClimateIE's labelled relations that they hold. Every third labelled paper is counted apart.
 */
public final class PassageBenchmark {
    private static final Set<String> CHECKS = Set.of("verdicts", "choices", "names");

    private final Analyser analyser = Setup.builtIn().analyser();
    private final ModelServer server;

    private PassageBenchmark(ModelServer server) {
        this.server = server;
    }

    /** Takes the folder of papers and that of ClimateIE's JSON files. */
    public static void main(String[] args) throws IOException {
        try (ModelServer server = new ModelServer(Call::agreeably)) {
            PassageBenchmark benchmark = new PassageBenchmark(server);
            benchmark.tokens(InputFiles.children(Path.of(args[0])));
            benchmark.coverage(InputFiles.children(Path.of(args[1])).stream()
                    .filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList());
        }
    }

    private List<Call> calls(Document document) {
        server.play(Call::agreeably);
        try (Models models =
                server.models("openai:m", "", ModelServer.limits(Long.MAX_VALUE, 1, Limits.DEFAULT.passageTokens()))) {
            analyser.analyse(document, List.of(), Inquiry.open(List.of(), models, reply -> {}));
        }
        return server.calls();
    }

    private void tokens(List<Path> papers) throws IOException {
        long text = 0;
        long extraction = 0;
        long checks = 0;
        for (Path paper : papers) {
            Document document = Documents.read(paper.getFileName().toString(), Files.readAllBytes(paper));
            text += Tokens.count(document.text());
            for (Call call : calls(document)) {
                int tokens = Tokens.count(call.instructions())
                        + Tokens.count(call.text())
                        + Tokens.count(call.body().get("response_format").toString());
                checks += CHECKS.contains(call.list()) ? tokens : 0;
                extraction += CHECKS.contains(call.list()) ? 0 : tokens;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d papers, %d tokens; extraction sends %d (%.2f times), and the checks of the built-in findings %d (%.2f)%n",
                papers.size(),
                text,
                extraction,
                extraction / (double) text,
                checks,
                checks / (double) text);
    }

    private void coverage(List<Path> labelled) throws IOException {
        Map<String, List<Boolean>> held = new TreeMap<>();
        for (int i = 0; i < labelled.size(); i++) {
            List<Boolean> relations =
                    held(new ObjectMapper().readTree(labelled.get(i).toFile()));
            Stream.of("all papers", i % 3 == 2 ? "every third paper" : "the others")
                    .forEach(part -> held.computeIfAbsent(part, unused -> new ArrayList<>())
                            .addAll(relations));
        }
        held.forEach((part, relations) -> {
            int count = Collections.frequency(relations, true);
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d of %d relations (%.1f%%)%n",
                    part,
                    count,
                    relations.size(),
                    100.0 * count / relations.size());
        });
    }

    /** For each relation, whether the sentences of both its ends were sent for triples. */
    private List<Boolean> held(JsonNode paper) {
        // Tags become line ends of the same length, so that the labels' offsets still hold.
        String text = Pattern.compile("</?heading>")
                .matcher(paper.get("text").asText())
                .replaceAll(tag -> "\n".repeat(tag.group().length()));
        Document document = Documents.read("paper.txt", text.getBytes(UTF_8));
        List<Sentence> sentences = Sentence.of(document);
        String sent = Ids.key(calls(document).stream()
                .filter(call -> call.list().equals("triples"))
                .map(Call::text)
                .collect(Collectors.joining()));
        Predicate<JsonNode> wasSent = entity -> {
            int start = text.offsetByCodePoints(0, entity.get("begin").asInt());
            Span words =
                    new Span(start, start + entity.get("substring").asText().length());
            List<Sentence> around = sentences.stream()
                    .filter(sentence -> sentence.span().overlaps(words))
                    .toList();
            return !around.isEmpty()
                    && around.stream()
                            .allMatch(sentence ->
                                    sent.contains(Ids.key(sentence.span().of(text))));
        };
        List<Boolean> held = new ArrayList<>();
        for (JsonNode relation : paper.get("relations")) {
            List<JsonNode> ends = Stream.of("source", "target")
                    .map(end -> paper.get("entities").path(relation.get(end).asText()))
                    .toList();
            if (ends.stream().noneMatch(JsonNode::isMissingNode)) {
                held.add(ends.stream().allMatch(wasSent));
            }
        }
        return held;
    }
}
