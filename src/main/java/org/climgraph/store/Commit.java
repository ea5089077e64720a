package org.climgraph.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.collect.ImmutableSortedMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One atomic change. In JSON it is an object from key to {@code [object, meta]}, or to {@code null} for a tombstone.
 * Tombstones come first, so a key that is also put stays.
 */
record Commit(Collection<Entry> puts, Collection<String> tombstones) {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    byte[] toJson() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.writeStartObject();
            for (String key : tombstones) {
                json.writeNullField(key);
            }
            for (Entry entry : puts) {
                json.writeArrayFieldStart(entry.key());
                json.writeString(entry.object());
                json.writeStartObject();
                for (Map.Entry<String, String> value : entry.meta().entrySet()) {
                    json.writeStringField(value.getKey(), value.getValue());
                }
                json.writeEndObject();
                json.writeEndArray();
            }
            json.writeEndObject();
        }
        return bytes.toByteArray();
    }

    static Commit fromJson(byte[] bytes, int offset, int length) throws IOException {
        List<Entry> puts = new ArrayList<>();
        List<String> tombstones = new ArrayList<>();
        Map<String, String> names = new HashMap<>();
        try (JsonParser json = JSON.createParser(bytes, offset, length)) {
            json.nextToken();
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.VALUE_NULL) {
                    tombstones.add(key);
                    continue;
                }
                String object = json.nextTextValue();
                ImmutableSortedMap.Builder<String, String> meta = ImmutableSortedMap.naturalOrder();
                json.nextToken();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    meta.put(names.computeIfAbsent(name, same -> same), json.nextTextValue());
                }
                json.nextToken();
                puts.add(new Entry(key, object, meta.buildOrThrow()));
            }
        }
        return new Commit(puts, tombstones);
    }

    int size() {
        return puts.size() + tombstones.size();
    }
}
