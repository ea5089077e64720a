package org.climgraph.llm;

/**
 * One finished call, as it is kept. Its rows are filed under the questions that they answer, so they are found again
 * whatever the prompt has become and however the questions are then batched.
 *
 * @param model as {@code provider:name}
 * @param answers by the hash of each question
 */
public record Reply(String stage, String model, String promptVersion, Map<String, List<Row>> answers) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public Reply {
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
    }

    public static Reply fromBytes(byte[] json) {
        try {
            return JSON.readValue(json, Reply.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] toBytes() {
        return JSON.valueToTree(this).toString().getBytes(UTF_8);
    }
}
