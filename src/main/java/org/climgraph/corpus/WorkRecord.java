package org.climgraph.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.climgraph.corpus.Work.Named;
import org.climgraph.document.Dois;

/** Reads OpenAlex's JSON for a work. An identifier that is not well formed counts as missing. */
final class WorkRecord {
    private static final Pattern WORK = Pattern.compile("(?:https?://openalex\\.org/)?(W\\d{1,18})");
    private static final Pattern ENTITY = Pattern.compile("https?://openalex\\.org/([A-Z]\\d{1,18}|[a-z-]+/[\\w-]+)");
    private static final Pattern ORCID = Pattern.compile("(?:https?://orcid\\.org/)?((?:\\d{4}-){3}\\d{3}[\\dX])");
    private static final Pattern ROR = Pattern.compile("(?:https?://ror\\.org/)?(0[a-z\\d]{8})");
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)</?(?:i|b|em|strong|su[bp]|scp|p|br|span|italic|(?:mml|jats):[\\w-]+)(?: [^<>]*+)?/?>");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    /** OpenAlex files all unknown and all deleted authors under these. */
    private static final Set<String> NOBODY = Set.of(Work.OPENALEX + "A9999999999", Work.OPENALEX + "A5317838346");

    private WorkRecord() {}

    /** Whether it records an author, institution, source or the like. */
    static boolean isOtherEntity(JsonNode json) {
        String id = json.path("id").asText("");
        return ENTITY.matcher(id).matches() && !WORK.matcher(id).matches();
    }

    static Work read(JsonNode json) {
        String id = part(WORK, "", text(json, "id"));
        if (id.isEmpty()) {
            throw new IllegalArgumentException("not an OpenAlex work: it has no id such as " + Work.OPENALEX + "W123");
        }
        String title = words(text(json, "title"));
        return new Work(
                id,
                Dois.whole(text(json, "doi")),
                title.isEmpty() ? words(text(json, "display_name")) : title,
                summary(json.path("abstract_inverted_index")),
                text(json, "type"),
                json.path("publication_year").asInt(),
                json.path("is_retracted").asBoolean(),
                json.path("cited_by_count").asInt(),
                each(json, "authorships").map(WorkRecord::author).toList(),
                named(json.path("primary_location").path("source"), ""),
                each(json, "topics").map(WorkRecord::lineage).toList(),
                each(json, "referenced_works")
                        .map(reference -> part(WORK, "", reference.asText()))
                        .filter(reference -> !reference.isEmpty())
                        .toList(),
                pdfs(json),
                text(json.path("best_oa_location"), "license"),
                text(json, "updated_date"));
    }

    private static Work.Author author(JsonNode authorship) {
        JsonNode author = authorship.path("author");
        Named person = named(author, part(ORCID, "https://orcid.org/", text(author, "orcid")));
        if (person.name().isEmpty() || NOBODY.contains(person.iri())) {
            String iri = NOBODY.contains(person.iri()) ? "" : person.iri();
            person = new Named(iri, person.registered(), words(text(authorship, "raw_author_name")));
        }
        return new Work.Author(
                person,
                each(authorship, "institutions")
                        .map(it -> named(it, part(ROR, "https://ror.org/", text(it, "ror"))))
                        .filter(it -> !it.name().isEmpty() && !(it.iri() + it.registered()).isEmpty())
                        .toList());
    }

    private static List<Named> lineage(JsonNode topic) {
        return Stream.of(topic, topic.path("subfield"), topic.path("field"), topic.path("domain"))
                .map(level -> named(level, ""))
                .filter(level -> !level.iri().isEmpty() && !level.name().isEmpty())
                .toList();
    }

    private static Named named(JsonNode json, String registered) {
        return new Named(part(ENTITY, Work.OPENALEX, text(json, "id")), registered, words(text(json, "display_name")));
    }

    private static List<String> pdfs(JsonNode json) {
        Stream<JsonNode> open = Stream.concat(Stream.of(json.path("primary_location")), each(json, "locations"))
                .filter(location -> location.path("is_oa").asBoolean());
        return Stream.concat(Stream.of(json.path("best_oa_location")), open)
                .map(location -> text(location, "pdf_url"))
                .filter(address -> !address.isEmpty())
                .distinct()
                .toList();
    }

    private static String summary(JsonNode index) {
        Map<Integer, String> byPosition = new TreeMap<>();
        index.properties().forEach(word -> word.getValue().forEach(at -> byPosition.put(at.asInt(), word.getKey())));
        return words(String.join(" ", byPosition.values()));
    }

    /** Publishers leave markup in titles and abstracts. */
    private static String words(String text) {
        String plain = MARKUP.matcher(StringEscapeUtils.unescapeHtml4(text)).replaceAll("");
        return SPACE.matcher(plain).replaceAll(" ").strip();
    }

    private static String part(Pattern pattern, String prefix, String text) {
        Matcher match = pattern.matcher(text);
        return match.matches() ? prefix + match.group(1) : "";
    }

    private static String text(JsonNode json, String field) {
        return Objects.toString(json.path(field).textValue(), "");
    }

    private static Stream<JsonNode> each(JsonNode json, String field) {
        return json.path(field).valueStream();
    }
}
