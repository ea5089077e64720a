package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.fetch.Request;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;

/** Imports research organisations from ROR's records of schema 2: the dump, a reply of its API, or single records. */
public final class Ror implements Importer {
    private static final Pattern ID = Pattern.compile("https://ror\\.org/0[a-z0-9]{8}");

    @Override
    public List<Source> read(List<Path> files, Consumer<String> badRows) {
        SortedMap<String, Organisation> organisations = new TreeMap<>();
        InputFiles.walk(files, file -> {
            // The dump holds the same records as CSV, and older ones in schema 1 too.
            if (file.isJson()) {
                JsonRecords.forEach(file, Set.of("items"), record -> add(record, organisations), badRows);
            }
        });
        if (organisations.isEmpty()) {
            throw new InputException(files.get(0) + ": no ROR records in JSON of schema 2 found");
        }
        Map<String, List<Attribute>> withdrawn = new HashMap<>();
        organisations.forEach((id, organisation) -> {
            if (organisation.withdrawn && organisation.successors.size() == 1) {
                withdrawn
                        .computeIfAbsent(organisation.successors.get(0), successor -> new ArrayList<>())
                        .add(Attribute.link(Properties.EXACT_MATCH, id));
            }
        });
        EntityTable.Builder entities = new EntityTable.Builder();
        String version = "";
        for (Organisation organisation : organisations.values()) {
            Entity entity = organisation.entity;
            version = organisation.modified.compareTo(version) > 0 ? organisation.modified : version;
            if (!organisation.withdrawn) {
                List<Attribute> attributes = new ArrayList<>(entity.attributes());
                attributes.addAll(withdrawn.getOrDefault(entity.id(), List.of()));
                entities.add(new Entity(entity.id(), entity.type(), entity.names(), attributes));
            }
        }
        return List.of(
                new Source("ror", version, Source.CC0, "https://doi.org/10.5281/zenodo.6347574", entities.build()));
    }

    @Override
    public String address() {
        return "https://zenodo.org/api/records/6347574/versions/latest";
    }

    /** The address gives Zenodo's record of the latest release, or the dump itself. */
    @Override
    public void download(Downloader downloader, String address, Path folder) {
        Downloads downloads = new Downloads(downloader, address, folder);
        Request request = Request.to(address);
        if (!downloads.fileName().matches(".*\\.(zip|gz|json)")) {
            String link = JsonRecords.tree(downloads.file(request, ".release"))
                    .path("files")
                    .valueStream()
                    .filter(file -> file.path("key").asText().endsWith(".zip"))
                    .map(file -> file.at("/links/self").asText())
                    .findFirst()
                    .orElseThrow(() -> new InputException(address + ": the release lists no zip file"));
            request = request.follow(link);
        }
        downloads.file(request, "ror-data");
    }

    /** @param withdrawn made in error, as a duplicate is */
    private record Organisation(Entity entity, String modified, boolean withdrawn, List<String> successors) {}

    private static void add(JsonNode record, Map<String, Organisation> organisations) {
        if (record.has("name") && !record.has("names")) {
            return;
        }
        String id = record.path("id").asText();
        List<Name> names = names(record);
        if (!ID.matcher(id).matches() || names.isEmpty()) {
            throw new IllegalArgumentException("the record lacks a ROR id or a name");
        }
        List<Attribute> attributes = new ArrayList<>();
        related(record, "parent").forEach(parent -> attributes.add(Attribute.link(Properties.PART_OF, parent)));
        Properties.addText(
                attributes,
                Places.COUNTRY_CODE,
                record.at("/locations/0/geonames_details/country_code").asText(""));
        organisations.merge(
                id,
                new Organisation(
                        new Entity(id, Properties.INSTITUTION, names, attributes),
                        record.at("/admin/last_modified/date").asText("undated"),
                        record.path("status").asText().equals("withdrawn"),
                        related(record, "successor")),
                (one, other) -> other.modified.compareTo(one.modified) > 0 ? other : one);
    }

    private static List<Name> names(JsonNode record) {
        List<Name> names = new ArrayList<>();
        for (JsonNode name : record.path("names")) {
            String text =
                    StringUtils.normalizeSpace(name.path("value").asText("")).replaceFirst("^The (?=.+ )", "");
            List<String> types = JsonRecords.texts(name.path("types"));
            boolean label = types.contains("ror_display");
            String language = name.path("lang").asText("");
            if (!text.isEmpty()) {
                boolean ambiguous = types.contains("acronym")
                        || !text.contains(" ")
                        || CommonWords.shared().needsContext(text);
                boolean tagged = !label && !language.equals("en") && language.matches("[a-z]{2,3}");
                names.add(label ? 0 : names.size(), new Name(text, tagged ? language : "", ambiguous));
            }
        }
        return names;
    }

    private static List<String> related(JsonNode record, String type) {
        return record.path("relationships")
                .valueStream()
                .filter(relation -> relation.path("type").asText().equalsIgnoreCase(type))
                .map(relation -> relation.path("id").asText())
                .toList();
    }
}
