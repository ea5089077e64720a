package org.climgraph.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Makes Solr pages from a real response: its records, with the codes drawn as often as its facet counts have them. */
final class GeneratedRecords {
    private static final int PAGE = 10_000;
    private static final List<String> VARIED =
            List.of("source_id", "experiment_id", "member_id", "variable_id", "version");

    private final Random random = new Random(1);
    private final JsonNode facets;
    private final List<String[]> templates = new ArrayList<>();
    private final Set<String> simulations = new HashSet<>();
    private final Deque<Draft> drafts = new ArrayDeque<>();

    /** A record to be written, with its values of {@link #VARIED}. */
    private record Draft(List<String> codes, boolean first, boolean retracted) {}

    GeneratedRecords(Path response) throws IOException {
        JsonNode real = new ObjectMapper().readTree(response.toFile());
        facets = real.at("/facet_counts/facet_fields");
        for (JsonNode record : real.at("/response/docs")) {
            String text = record.toString().replace("\"retracted\":false", "\"retracted\":\0" + VARIED.size() + "\0");
            for (int i = 0; i < VARIED.size(); i++) {
                JsonNode value = record.path(VARIED.get(i));
                String code = Pattern.quote((value.isArray() ? value.path(0) : value).asText());
                text = text.replaceAll("(?<=[\"./v])" + code + "(?=[\"./|])", "\0" + i + "\0");
            }
            templates.add(text.split("\0", -1));
        }
    }

    /** Writes the pages, and gives the number of datasets in them. */
    long write(long records, Path folder) throws IOException {
        long datasets = 0;
        for (long start = 0; start < records; start += PAGE) {
            try (Writer out = Files.newBufferedWriter(folder.resolve(start / PAGE + ".json"))) {
                out.write("{\"response\":{\"numFound\":" + records + ",\"docs\":[");
                for (long i = start; i < Math.min(records, start + PAGE); i++) {
                    while (drafts.isEmpty()) {
                        draftSimulation();
                    }
                    Draft draft = drafts.remove();
                    datasets += draft.first() ? 1 : 0;
                    out.write(i == start ? "" : ",\n");
                    write(draft, out);
                }
                out.write("]}}");
            }
        }
        return datasets;
    }

    private void write(Draft draft, Writer out) throws IOException {
        String[] template = templates.get(Math.floorMod(draft.codes().get(3).hashCode(), templates.size()));
        for (int i = 0; i < template.length; i++) {
            int slot = i % 2 == 0 ? -1 : Integer.parseInt(template[i]);
            out.write(
                    slot < 0
                            ? template[i]
                            : slot < VARIED.size() ? draft.codes().get(slot) : "" + draft.retracted());
        }
    }

    /** One member in five lacks a few variables. Of the datasets, 20% have a replica and 5% an older version. */
    private void draftSimulation() {
        String model = draw("source_id");
        String experiment = draw("experiment_id");
        if (!simulations.add(model + " " + experiment)) {
            return;
        }
        Set<String> variables = new TreeSet<>();
        for (int draws = 20 + random.nextInt(400); draws > 0; draws--) {
            variables.add(draw("variable_id"));
        }
        for (int run = random.nextInt(4) == 0 ? 1 + random.nextInt(40) : 1; run > 0; run--) {
            boolean patchy = random.nextInt(5) == 0;
            for (String variable : variables) {
                if (!patchy || random.nextInt(20) > 0) {
                    String member = "r" + run + "i1p1f1";
                    List<String> codes = List.of(model, experiment, member, variable, "20200101");
                    drafts.add(new Draft(codes, true, false));
                    int lot = random.nextInt(100);
                    if (lot < 20) {
                        drafts.add(new Draft(codes, false, false));
                    } else if (lot < 25) {
                        drafts.add(
                                new Draft(List.of(model, experiment, member, variable, "20190101"), false, lot == 24));
                    }
                }
            }
        }
    }

    private String draw(String facet) {
        JsonNode flat = facets.path(facet);
        long total = 0;
        for (int i = 1; i < flat.size(); i += 2) {
            total += flat.path(i).asLong();
        }
        int at = 0;
        for (long left = random.nextLong(total); left >= flat.path(at + 1).asLong(); at += 2) {
            left -= flat.path(at + 1).asLong();
        }
        return flat.path(at).asText();
    }
}
