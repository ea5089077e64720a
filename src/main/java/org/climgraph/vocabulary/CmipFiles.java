package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.fetch.TextLines;

/** The contents of CMIP6 controlled vocabularies and variable tables (JSON), CMIP5 tables (CMOR 2 text) and ESGF's publisher configurations. */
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

    private static final String UNDATED = "undated";

    /** The code is the last quoted word. Codes with XXXX in them stand for whole families. */
    private static final Pattern EXPERIMENT = Pattern.compile("'(\\w+)(?<!XXXX)'$");

    private final Map<String, List<List<String>>> options = new HashMap<>();
    private final Map<String, SortedMap<String, JsonNode>> collections = new HashMap<>();
    private final List<VariableEntry> variables = new ArrayList<>();
    private final List<VariableEntry> cmip5Variables = new ArrayList<>();
    private final SortedSet<String> cmip5Experiments = new TreeSet<>();
    private String version = UNDATED;

    void read(InputFile file, Consumer<String> badRows) throws IOException {
        if (file.isJson()) {
            readJson(JsonRecords.tree(file));
        } else if (file.name().endsWith(".ini")) {
            readPublisherOptions(file, badRows);
        } else {
            readCmor2(file, badRows);
        }
    }

    /** The rows of a table in an ESGF publisher's configuration, such as {@code institute_map}. */
    List<List<String>> options(String table) {
        return options.getOrDefault(table, List.of());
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

    private void readPublisherOptions(InputFile file, Consumer<String> badRows) throws IOException {
        Deque<List<List<String>>> tables = new ArrayDeque<>();
        TextLines.forEach(
                file,
                line -> {
                    if (!Character.isWhitespace(line.charAt(0))) {
                        tables.push(options.computeIfAbsent(
                                StringUtils.substringBefore(line, '=').strip(), key -> new ArrayList<>()));
                    } else if (!tables.isEmpty() && line.contains("|")) {
                        tables.element().add(List.of(line.strip().split("\\s*\\|\\s*", -1)));
                    }
                },
                badRows);
    }

    private void readJson(JsonNode root) {
        JsonNode vocabularies = root.has("CV") ? root.path("CV") : root;
        version = vocabularies
                .at("/version_metadata/CV_collection_version")
                .asText(
                        version.equals(UNDATED)
                                ? root.at("/Header/data_specs_version").asText(UNDATED)
                                : version);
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

    private void readCmor2(InputFile file, Consumer<String> badRows) throws IOException {
        List<Map<String, String>> blocks = new ArrayList<>(List.of(new HashMap<>()));
        TextLines.forEach(
                file,
                line -> {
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
                },
                badRows);
        for (Map<String, String> block : blocks) {
            String key = block.get("variable_entry");
            if (key != null && block.containsKey("modeling_realm")) {
                cmip5Variables.add(VariableEntry.of(key, field -> block.getOrDefault(field, "")));
            }
        }
    }
}
