package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.model.Decisions;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;

/** Decisions as the ledger has them: one JSON object each, under {@code decision/NUMBER}. */
final class StoredDecisions {
    static final String PREFIX = "decision/";

    private static final ObjectMapper JSON = new ObjectMapper()
            .registerModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
            .addMixIn(Correction.class, Kinds.class);

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "of")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Correction.OfFact.class, name = "fact"),
        @JsonSubTypes.Type(value = Correction.OfLink.class, name = "link"),
        @JsonSubTypes.Type(value = Correction.OfEntity.class, name = "entity"),
        @JsonSubTypes.Type(value = Correction.OfName.class, name = "name")
    })
    private interface Kinds {}

    private StoredDecisions() {}

    /** What loads the decisions that the ledger has now, whatever is committed later. */
    static Lazy<Decisions> in(Ledger ledger) {
        Map<String, Entry> entries = ledger.entries(PREFIX);
        return new Lazy<>(() -> new Decisions(entries.values().stream()
                .map(entry -> read(ledger.read(requireNonNull(entry.object()))))
                .toList()));
    }

    static Entry put(Ledger ledger, Decision decision) {
        try {
            return new Entry(decision.id(), ledger.put(JSON.writeValueAsBytes(decision)), Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Decision read(byte[] json) {
        try {
            return JSON.readValue(json, Decision.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
