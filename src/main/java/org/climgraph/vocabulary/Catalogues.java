package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.fetch.Request;
import org.climgraph.fetch.Sheet;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** Imports datasets: CMR's as one source, STAC collections as another, and each of a curator's tables as its own. */
public final class Catalogues implements Importer {
    private static final String CMR = "datasets-cmr";
    private static final String STAC = "datasets-stac";
    private static final int PAGE_SIZE = 2000;
    private static final int MOST_PAGES = 20_000;
    /** A DOI with other characters would need escaping in an IRI. */
    private static final Pattern PLAIN_DOI = Pattern.compile("[\\w.:()-]+(/[\\w:()-][\\w.:()-]*)++");

    @Override
    public List<Source> read(List<Path> files, Consumer<String> badRows) {
        CatalogueFormats formats = new CatalogueFormats();
        SortedMap<String, List<CatalogueEntry>> catalogues = new TreeMap<>();
        BiConsumer<String, CatalogueEntry> add = (name, entry) ->
                catalogues.computeIfAbsent(name, unused -> new ArrayList<>()).add(entry);
        InputFiles.walk(files.stream().sorted().toList(), file -> {
            if (file.isJson()) {
                JsonRecords.forEach(
                        file,
                        Set.of("items", "collections"),
                        record -> {
                            if (record.has("umm") || record.has("ShortName")) {
                                add.accept(CMR, formats.umm(record));
                            } else if (!record.has("id")) {
                                throw new IllegalArgumentException(
                                        "neither a CMR collection in UMM JSON nor a STAC collection");
                            } else if (!record.path("type").asText().matches("Catalog|Feature")) {
                                add.accept(STAC, formats.stac(record));
                            }
                        },
                        badRows);
                return;
            }
            Sheet sheet = Sheet.open(file, CatalogueFormats.NAME);
            if (sheet.has("EntryTitle") && sheet.has("ShortName")) {
                sheet.forEach(row -> add.accept(CMR, formats.cmrRow(row)), badRows);
            } else {
                String name = "datasets-table-" + Ids.key(FilenameUtils.getBaseName(file.name()));
                sheet.forEach(
                        row -> {
                            if (!CatalogueFormats.isTotal(row)) {
                                add.accept(name, CatalogueFormats.curated(row));
                            }
                        },
                        badRows);
            }
        });
        return catalogues.entrySet().stream()
                .map(catalogue -> source(catalogue.getKey(), catalogue.getValue()))
                .toList();
    }

    @Override
    public String address() {
        return "https://cmr.earthdata.nasa.gov/search/collections.umm_json?consortium=EOSDIS";
    }

    /** The address is a CMR search, a STAC catalogue or list of collections, or one file. */
    @Override
    public void download(Downloader downloader, String address, Path folder) {
        Downloads downloads = new Downloads(downloader, address, folder);
        if (downloads.fileName().endsWith(".umm_json")) {
            long hits = 1;
            for (int page = 1; (page - 1L) * PAGE_SIZE < hits; page++) {
                Request request =
                        Request.to(address).with("page_size", PAGE_SIZE).with("page_num", page);
                JsonNode reply = JsonRecords.tree(downloads.file(request, pageName(page, address)));
                hits = reply.path("hits").asLong();
                if (reply.path("items").size() < Math.min(PAGE_SIZE, hits - (page - 1L) * PAGE_SIZE)) {
                    throw new InputException(request + ": the page has fewer collections than the service counts");
                }
            }
        } else if (downloads.fileName().matches("(?i).*\\.(csv|tsv|txt|gz|zip)")) {
            downloads.file(Request.to(address), downloads.fileName());
        } else {
            followStac(downloads);
        }
    }

    private static void followStac(Downloads downloads) {
        Set<String> seen = new HashSet<>();
        Deque<Request> open = new ArrayDeque<>(List.of(Request.to(downloads.address())));
        while (!open.isEmpty()) {
            Request request = open.remove();
            if (seen.add(request.toString())) {
                Path page = downloads.file(request, pageName(seen.size(), request.toString()));
                for (JsonNode link : JsonRecords.tree(page).path("links")) {
                    if (link.path("rel").asText().matches("child|data|next")) {
                        open.add(request.follow(link.path("href").asText()));
                    }
                }
            }
        }
    }

    private static String pageName(int number, String address) {
        if (number > MOST_PAGES) {
            throw new InputException(address + ": the catalogue has more than " + MOST_PAGES + " pages");
        }
        return Ids.hash(address) + "-" + number + ".json";
    }

    /** Catalogues have no version, so a hash of the content stands for it. */
    private static Source source(String name, List<CatalogueEntry> entries) {
        Map<String, Set<String>> codes = distinct(entries, CatalogueEntry::doi, CatalogueEntry::code);
        Map<String, Set<String>> versions = distinct(entries, entry -> Ids.key(entry.label()), CatalogueEntry::version);
        // A collection that two archives hold is listed twice, and has one period.
        SortedMap<String, Entity> byId = new TreeMap<>();
        for (CatalogueEntry entry : entries) {
            String id = id(
                    name,
                    entry,
                    codes.getOrDefault(entry.doi(), Set.of()).size() == 1,
                    versions.getOrDefault(Ids.key(entry.label()), Set.of()).size() > 1);
            entry.entities(id)
                    .forEach(entity ->
                            byId.merge(entity.id(), entity, (first, other) -> Merge.sources(List.of(first, other))));
        }
        List<Entity> entities = List.copyOf(byId.values());
        boolean cmr = name.equals(CMR);
        return new Source(
                name,
                Ids.hash(entities.stream().map(Entity::toString).toArray(String[]::new))
                        .substring(0, 12),
                cmr ? Source.NASA_OPEN_DATA : Source.NOT_STATED,
                cmr ? "https://cmr.earthdata.nasa.gov/search/" : "urn:climgraph:file:" + name,
                entities);
    }

    private static Map<String, Set<String>> distinct(
            List<CatalogueEntry> entries,
            Function<CatalogueEntry, String> key,
            Function<CatalogueEntry, String> value) {
        return entries.stream().collect(Collectors.groupingBy(key, Collectors.mapping(value, Collectors.toSet())));
    }

    /** Outside CMR a DOI is often that of an article about the dataset, so it cannot be the dataset's IRI. */
    private static String id(String catalogue, CatalogueEntry entry, boolean ownDoi, boolean oneOfVersions) {
        if (catalogue.equals(CMR) && ownDoi && PLAIN_DOI.matcher(entry.doi()).matches()) {
            return CatalogueEntry.doiIri(entry.doi());
        }
        if (!catalogue.equals(CMR) && !catalogue.equals(STAC)) {
            return Ids.mint(Properties.DATASET, entry.label() + (oneOfVersions ? entry.version() : ""));
        }
        String distinct = catalogue.equals(CMR) ? entry.doi() + entry.label() : "";
        return Ids.mint(Properties.DATASET, entry.code()) + "-"
                + Ids.hash(entry.code(), distinct).substring(0, 8);
    }
}
