package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.fetch.Sheet;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.eclipse.rdf4j.model.Model;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.vocabulary.SKOS;
import org.eclipse.rdf4j.rio.RDFFormat;

/** The concepts in GCMD's CSV, JSON and RDF files, by scheme and version. */
final class GcmdFiles {
    private static final String UNDATED = "0";
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern VERSION = Pattern.compile("(?i)keyword ?version[:>]\\s*(\\d+(\\.\\d+)*)");
    /** The header is no RDF/XML. */
    private static final Pattern RDF_HEADER = Pattern.compile("(?s)<gcmd:gcmd\\b.*?</gcmd:gcmd>");

    private static final Map<String, String> SCHEME_BY_COLUMN = new TreeMap<>(Map.of(
            "Subtype", "instruments",
            "Basis|Series_Entity", "platforms",
            "Bucket", "projects",
            "Bucket_Level0", "providers",
            "Topic", "sciencekeywords",
            "Location_Category", "locations"));

    /** What the files say of a concept. The formats each know a part. */
    static final class Concept {
        String label = "";
        String longName = "";
        String definition = "";
        String parent = "";
        /** The labels from the top down, if a CSV row gave them. */
        List<String> path = List.of();
        /** Whether it only gathers others. */
        boolean category;
    }

    private final SortedMap<String, TreeMap<Version, SortedMap<String, Concept>>> schemes = new TreeMap<>();

    GcmdFiles(List<Path> files, Consumer<String> badRows) {
        InputFiles.walk(files, file -> {
            if (file.isJson()) {
                readJson(file, badRows);
            } else if (file.startsWith("<")) {
                readRdf(file);
            } else {
                readCsv(file, badRows);
            }
        });
    }

    Set<String> schemes() {
        return schemes.keySet();
    }

    /** The newest version of a scheme, with its concepts by UUID. */
    Map.Entry<Version, SortedMap<String, Concept>> newest(String scheme) {
        return Objects.requireNonNull(schemes.get(scheme)).lastEntry();
    }

    private void readCsv(InputFile file, Consumer<String> badRows) throws IOException {
        Sheet sheet = Sheet.open(file, "UUID");
        String scheme = SCHEME_BY_COLUMN.entrySet().stream()
                .filter(column -> sheet.has(column.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new InputException(file.shown() + ": the columns are those of none of the schemes "
                        + String.join(", ", SCHEME_BY_COLUMN.values())));
        String version = version(String.join(" ", sheet.titles()));
        int longName = sheet.columns().stream().map(Ids::key).toList().indexOf("longname");
        sheet.forEachOfAnyWidth(
                row -> {
                    // Some of GCMD's own rows have a cell too many, and the UUID is always last.
                    List<String> cells = row.cells();
                    int last = cells.size() - 1;
                    List<String> path = cells.subList(0, longName < 0 ? last : Math.min(longName, last)).stream()
                            .filter(cell -> !cell.isEmpty())
                            .toList();
                    Concept concept =
                            concept(scheme, version, cells.get(last), path.isEmpty() ? "" : path.get(path.size() - 1));
                    concept.path = path;
                    concept.category = longName >= 0 && row.get("Short_Name").isEmpty();
                    concept.longName = last > longName ? row.get("Long_Name") : "";
                },
                badRows);
    }

    private void readJson(InputFile file, Consumer<String> badRows) throws IOException {
        JsonNode root = JsonRecords.tree(file);
        if (!root.has("concepts")) {
            throw new InputException(file.shown() + ": not a list of GCMD concepts");
        }
        String version = version("keywordVersion:"
                + root.path("keywordVersion")
                        .asText(root.path("keyword_version").asText()));
        int number = 0;
        for (JsonNode node : root.path("concepts")) {
            number++;
            try {
                String scheme = node.path("conceptScheme")
                        .asText(node.at("/scheme/shortName").asText());
                Concept concept = concept(
                        scheme,
                        version,
                        node.path("uuid").asText(),
                        node.path("prefLabel").asText(""));
                if (concept.path.isEmpty()) {
                    concept.category = !node.path("isLeaf").asBoolean(true);
                }
            } catch (IllegalArgumentException e) {
                badRows.accept(file.shown() + ": concept " + number + ": " + e.getMessage());
            }
        }
    }

    private void readRdf(InputFile file) throws IOException {
        String text = IOUtils.toString(file.text());
        String version = version(text);
        Model model = RdfFile.parse(
                file, new StringReader(RDF_HEADER.matcher(text).replaceFirst("")), RDFFormat.RDFXML, Gcmd.CONCEPTS);
        for (Statement label : model.filter(null, SKOS.PREF_LABEL, null)) {
            Resource node = label.getSubject();
            String scheme = Ids.localName(RdfFile.first(model, node, SKOS.IN_SCHEME));
            String uuid = Ids.localName(node.stringValue());
            if (!scheme.isEmpty() && UUID.matcher(uuid).matches()) {
                Concept concept =
                        concept(scheme, version, uuid, label.getObject().stringValue());
                concept.parent = Ids.localName(RdfFile.first(model, node, SKOS.BROADER));
                concept.definition = RdfFile.first(model, node, SKOS.DEFINITION);
                if (concept.path.isEmpty()) {
                    concept.longName = longName(model, node);
                    concept.category = concept.longName.isEmpty() && model.contains(node, SKOS.NARROWER, null);
                }
            }
        }
    }

    /** The namespace of GCMD's own terms differs between versions. */
    private static String longName(Model model, Resource concept) {
        for (Statement statement : model.filter(concept, null, null)) {
            if (statement.getObject().isBNode()) {
                Map<String, String> fields = new HashMap<>();
                model.filter((Resource) statement.getObject(), null, null)
                        .forEach(field -> fields.put(
                                field.getPredicate().getLocalName(),
                                field.getObject().stringValue()));
                if ("primary".equals(fields.get("category"))) {
                    return fields.getOrDefault("text", "");
                }
            }
        }
        return "";
    }

    private Concept concept(String scheme, String version, String uuid, String label) {
        if (!UUID.matcher(uuid).matches()) {
            throw new IllegalArgumentException("'" + uuid + "' is not a UUID");
        }
        String written = StringUtils.normalizeSpace(label);
        if (written.isBlank() || Ids.key(scheme).isEmpty()) {
            throw new IllegalArgumentException("the concept has no name or no scheme");
        }
        Concept concept = schemes.computeIfAbsent(Ids.key(scheme), unused -> new TreeMap<>())
                .computeIfAbsent(Version.parse(version), unused -> new TreeMap<>())
                .computeIfAbsent(uuid.toLowerCase(Locale.ROOT), unused -> new Concept());
        // CSV writes some labels in capitals, and the order of the files must not decide.
        concept.label = written.compareTo(concept.label) > 0 ? written : concept.label;
        return concept;
    }

    private static String version(String text) {
        Matcher version = VERSION.matcher(text);
        return version.find() ? version.group(1) : UNDATED;
    }
}
