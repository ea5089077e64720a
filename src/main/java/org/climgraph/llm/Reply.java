package org.climgraph.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One finished call, as it is kept. Its rows are filed under the questions that they answer, so they are found again
 * whatever the prompt has become and however the questions are then batched.
 *
 * @param model as {@code provider:name}
 * @param answers by the hash of each question
 */
public record Reply(String stage, String model, String promptVersion, Map<String, List<Row>> answers) {
    static final ObjectMapper JSON = new ObjectMapper();

    public Reply {
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
    }

    public static Reply fromBytes(byte[] json) {
        return read(json, Reply.class);
    }

    static <T> T read(byte[] json, Class<T> type) {
        try {
            return JSON.readValue(json, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] toBytes() {
        return JSON.valueToTree(this).toString().getBytes(UTF_8);
    }
}
