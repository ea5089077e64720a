package org.climgraph.vocabulary.esgf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.JsonRecords;

/** Streams the records of Solr and Globus responses, STAC items and collections of them, arrays and JSON Lines. */
final class JsonListings {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Set<String> ENVELOPES = Set.of("response", "docs", "gmeta", "entries", "content", "features");

    private final InputFile file;
    private final JsonParser parser;
    private final Archive archive;
    private final Consumer<String> problems;

    private JsonListings(InputFile file, JsonParser parser, Archive archive, Consumer<String> problems) {
        this.file = file;
        this.parser = parser;
        this.archive = archive;
        this.problems = problems;
    }

    static void read(InputFile file, Archive archive, Consumer<String> problems) throws IOException {
        try (JsonParser parser = JSON.createParser(file.content())) {
            JsonListings listings = new JsonListings(file, parser, archive, problems);
            while (parser.nextToken() != null) {
                listings.value();
            }
        } catch (JsonProcessingException e) {
            throw JsonRecords.damaged(file, e);
        }
    }

    private void value() throws IOException {
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                value();
            }
        } else if (parser.hasToken(JsonToken.START_OBJECT)) {
            int line = parser.currentTokenLocation().getLineNr();
            Listing listing = new Listing();
            if (fields(listing)) {
                try {
                    archive.add(listing, listing.get(Facet.TYPE).equals("File"));
                } catch (IllegalArgumentException e) {
                    problems.accept(file.badRow(line, e));
                }
            }
        }
    }

    /** Reads an object, and says whether it is a record rather than an envelope of records. */
    private boolean fields(Listing listing) throws IOException {
        boolean isRecord = true;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            Facet.Field field = Facet.field(name);
            if (field != null) {
                listing.offer(field, text());
            } else if (token == JsonToken.START_OBJECT && name.equals("properties")) {
                fields(listing);
            } else if (token.isStructStart() && ENVELOPES.contains(name)) {
                value();
                isRecord = false;
            } else {
                parser.skipChildren();
            }
        }
        return isRecord;
    }

    private String text() throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            String text = parser.getValueAsString("");
            parser.skipChildren();
            return text.strip();
        }
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            return "";
        }
        String first = text();
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            return first;
        }
        StringJoiner values = new StringJoiner(Listing.SEPARATOR).add(first);
        do {
            values.add(text());
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return values.toString();
    }
}
