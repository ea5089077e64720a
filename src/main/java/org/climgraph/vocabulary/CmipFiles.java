package org.climgraph.vocabulary;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.InputException;

/** The contents of CMIP6 controlled vocabularies and variable tables (JSON), and of CMIP5 tables (CMOR 2 text). */
final class CmipFiles {
    /** One table's entry for a variable. Fields that it lacks are empty. */
    record VariableEntry(String code, String longName, String standardName, String unit, String realms) {
        static VariableEntry of(String key, UnaryOperator<String> field) {
            String outName = field.apply("out_name");
            return new VariableEntry(
                    outName.isEmpty() ? key : outName,
                    field.apply("long_name").strip(),
                    field.apply("standard_name"),
                    field.apply("units"),
                    field.apply("modeling_realm"));
        }
    }

    /** The code is the last quoted word. Codes with XXXX in them stand for whole families. */
    private static final Pattern EXPERIMENT = Pattern.compile("'(\\w+)(?<!XXXX)'$");

    private final ObjectMapper json = new ObjectMapper();
    private final Map<String, SortedMap<String, JsonNode>> collections = new HashMap<>();
    private final List<VariableEntry> variables = new ArrayList<>();
    private final List<VariableEntry> cmip5Variables = new ArrayList<>();
    private final SortedSet<String> cmip5Experiments = new TreeSet<>();
    private String version = "undated";

    CmipFiles(List<Path> files) {
        SourceFiles.read(files, (name, text) -> {
            if (name.endsWith(".json") || name.endsWith(".json.gz")) {
                readJson(name, text);
            } else {
                readCmor2(name, text);
            }
        });
    }

    /** The terms of a controlled vocabulary such as {@code source_id}, by code. */
    SortedMap<String, JsonNode> terms(String collection) {
        return collections.computeIfAbsent(collection, name -> new TreeMap<>());
    }

    List<VariableEntry> variables() {
        return variables;
    }

    List<VariableEntry> cmip5Variables() {
        return cmip5Variables;
    }

    SortedSet<String> cmip5Experiments() {
        return cmip5Experiments;
    }

    String version() {
        return version;
    }

    private void readJson(String name, BufferedReader text) throws IOException {
        JsonNode root;
        try {
            root = json.readTree(text);
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new InputException(name + line + ": not valid JSON", e);
        }
        JsonNode vocabularies = root.has("CV") ? root.path("CV") : root;
        version = vocabularies.at("/version_metadata/CV_collection_version").asText(version);
        for (Map.Entry<String, JsonNode> collection : vocabularies.properties()) {
            collection
                    .getValue()
                    .properties()
                    .forEach(term -> terms(collection.getKey()).put(term.getKey(), term.getValue()));
        }
        for (Map.Entry<String, JsonNode> entry : root.path("variable_entry").properties()) {
            // The table of grids describes coordinates, which belong to no realm.
            if (entry.getValue().has("modeling_realm")) {
                variables.add(VariableEntry.of(
                        entry.getKey(), field -> entry.getValue().path(field).asText()));
            }
        }
    }

    private void readCmor2(String name, BufferedReader text) throws IOException {
        List<Map<String, String>> blocks = new ArrayList<>(List.of(new HashMap<>()));
        SourceFiles.lines(name, text, line -> {
            String[] pair = line.split("!", -1)[0].split(":", 2);
            if (pair.length == 2) {
                if (pair[0].endsWith("_entry")) {
                    blocks.add(new HashMap<>());
                }
                blocks.get(blocks.size() - 1).put(pair[0], pair[1].strip());
                Matcher experiment = EXPERIMENT.matcher(pair[1].strip());
                if (pair[0].equals("expt_id_ok") && experiment.find()) {
                    cmip5Experiments.add(experiment.group(1));
                }
            }
        });
        for (Map<String, String> block : blocks) {
            String key = block.get("variable_entry");
            if (key != null && block.containsKey("modeling_realm")) {
                cmip5Variables.add(VariableEntry.of(key, field -> block.getOrDefault(field, "")));
            }
        }
    }
}
