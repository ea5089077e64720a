package org.climgraph.llm;

/** How a call ended. */
sealed interface Outcome {
    record Text(String words) implements Outcome {}

    /** The reply was cut off, or the prompt did not fit the model's context. */
    record TooLong() implements Outcome {}

    record Failed(String reason) implements Outcome {}
}
