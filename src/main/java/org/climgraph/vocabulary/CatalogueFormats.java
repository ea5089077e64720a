package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.document.Dois;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.fetch.Sheet;

/** Reads a dataset's entry from each format of catalogue. */
final class CatalogueFormats {
    static final String NAME = "name|dataset|dataset name|title|entry title|label";

    private static final Pattern LIST_SEPARATOR = Pattern.compile("(?:(?<!\\s)\\s+)?[|;\\n]\\s*|,\\s+");
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)((grand |sub-? ?)?totals?|sum|[合总小]计)[\\s:：=(\\d]*+((number of )?(data ?sets?|rows|entries))?[\\s:)\\d]*");
    private static final List<String> KEYWORD_LEVELS =
            List.of("VariableLevel3", "VariableLevel2", "VariableLevel1", "Term");

    private final List<String[]> archives = Bundled.rows("cmr-providers.tsv");

    /** A collection in CMR's UMM JSON. */
    CatalogueEntry umm(JsonNode item) {
        JsonNode umm = item.has("umm") ? item.path("umm") : item;
        JsonNode range = umm.at("/TemporalExtents/0/RangeDateTimes/0");
        CatalogueEntry entry = new CatalogueEntry(text(umm, "/EntryTitle"), text(umm, "/ShortName"), List.of())
                .doi(text(umm, "/DOI/DOI"))
                .text("version", stated(text(umm, "/Version")))
                .text("processingLevel", stated(text(umm, "/ProcessingLevel/Id")))
                .publishedPeriod(text(range, "/BeginningDateTime"), text(range, "/EndingDateTime"));
        for (JsonNode platform : umm.path("Platforms")) {
            entry.term("platformName", stated(text(platform, "/ShortName")), "derivedFrom", "Platform");
            for (JsonNode instrument : platform.path("Instruments")) {
                entry.term("instrumentName", stated(text(instrument, "/ShortName")), "derivedFrom", "Instrument");
            }
        }
        for (JsonNode keyword : umm.path("ScienceKeywords")) {
            KEYWORD_LEVELS.stream()
                    .map(level -> text(keyword, "/" + level))
                    .filter(term -> !term.isEmpty())
                    .findFirst()
                    .ifPresent(term -> entry.term("keywordText", term, "providesVariable", "Variable"));
        }
        String archiver = umm.path("DataCenters")
                .valueStream()
                .filter(centre -> JsonRecords.texts(centre.path("Roles")).contains("ARCHIVER"))
                .map(centre -> centre.path("LongName").asText(text(centre, "/ShortName")))
                .findFirst()
                .orElse("");
        return withArchive(entry, text(item, "/meta/provider-id"), archiver);
    }

    /** A row of a table of CMR collections. */
    CatalogueEntry cmrRow(Sheet.Row row) {
        CatalogueEntry entry = new CatalogueEntry(row.get("EntryTitle"), row.get("ShortName"), List.of())
                .doi(row.get("DOI"))
                .text("version", stated(row.get("Version")))
                .publishedPeriod(row.get("start-time"), row.get("end-time"));
        return withArchive(entry, row.get("provider-id"), row.get("Publisher"));
    }

    /** A STAC collection, or a record of a flat list made from some. */
    CatalogueEntry stac(JsonNode collection) {
        String id = text(collection, "/id");
        String last = id.substring(id.lastIndexOf('/') + 1);
        // MODIS/061/MOD13Q1 ends in the name that papers use, and NOAA/CDR/V4 does not.
        boolean product = last.matches("(?![Vv]\\d)[A-Za-z]{2,}\\w*\\d\\w*");
        CatalogueEntry entry = new CatalogueEntry(text(collection, "/title"), id, product ? List.of(last) : List.of())
                .doi(text(collection, "/sci:doi"))
                .text("version", text(collection, "/version"))
                .publishedPeriod(
                        text(collection, "/extent/temporal/interval/0/0", "/start_date", "/state_date"),
                        text(collection, "/extent/temporal/interval/0/1", "/end_date"))
                .provider(text(collection, "/provider"));
        for (JsonNode provider : collection.path("providers")) {
            if (!JsonRecords.texts(provider.path("roles")).equals(List.of("host"))) {
                entry.provider(text(provider, "/name"));
            }
        }
        JsonRecords.texts(collection.at("/summaries/platform"))
                .forEach(platform -> entry.term("platformName", platform, "derivedFrom", "Platform"));
        JsonRecords.texts(collection.at("/summaries/instruments"))
                .forEach(instrument -> entry.term("instrumentName", instrument, "derivedFrom", "Instrument"));
        JsonNode metres = collection.at("/summaries/gsd");
        if (metres.size() == 1 && metres.path(0).isNumber()) {
            entry.resolution(metres.path(0).decimalValue().stripTrailingZeros().toPlainString() + " m");
        }
        return entry;
    }

    /** Whether the row only sums up the others. Its caption may stand in another column, with a count as its name. */
    static boolean isTotal(Sheet.Row row) {
        String name = row.get(NAME);
        List<String> captions = name.matches("\\d*") ? row.cells() : List.of(name);
        return captions.stream().anyMatch(TOTAL.asMatchPredicate())
                && Dois.whole(row.get("doi")).isEmpty();
    }

    /** A row of a curator's own table. */
    static CatalogueEntry curated(Sheet.Row row) {
        String doi = row.get("doi");
        if (!stated(doi).isEmpty() && Dois.whole(doi).isEmpty()) {
            throw new IllegalArgumentException("'" + doi + "' is not a DOI");
        }
        CatalogueEntry entry = new CatalogueEntry(
                        row.get(NAME),
                        row.get("short name|id|identifier"),
                        LIST_SEPARATOR
                                .splitAsStream(row.get("aliases|alias|other names|synonyms"))
                                .toList())
                .doi(doi)
                .text("version", row.get("version"))
                .resolution(stated(row.get("resolution|spatial resolution")));
        Arrays.stream(stated(row.get("provider|providers|publisher")).split("[|;]"))
                .forEach(entry::provider);
        String period = row.get("period|time period|years|temporal coverage");
        return period.isEmpty()
                ? entry.period(
                        row.get("start|start date|start year|start time|period start|from"),
                        row.get("end|end date|end year|end time|period end|to"))
                : entry.period(period);
    }

    private CatalogueEntry withArchive(CatalogueEntry entry, String providerId, String otherwise) {
        return archives.stream()
                .filter(archive -> providerId.matches(archive[0]))
                .findFirst()
                .map(archive -> entry.provider(archive[2], archive[1]))
                .orElseGet(() -> entry.provider(stated(otherwise)));
    }

    private static String stated(String text) {
        return text.matches("(?i)not (provided|applicable)|n/?a|none|-") ? "" : text;
    }

    /** The first of some fields that is there. */
    private static String text(JsonNode node, String... pointers) {
        return Arrays.stream(pointers)
                .map(node::at)
                .filter(value -> value.isValueNode() && !value.isNull())
                .map(value -> value.asText().strip())
                .findFirst()
                .orElse("");
    }
}
