package org.climgraph.llm;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;

/** Counts tokens as OpenAI's {@code o200k_base} does, which serves as the estimate for every provider. */
public final class Tokens {
    private static final Encoding ENCODING = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);

    private Tokens() {}

    public static int count(String text) {
        return ENCODING.countTokensOrdinary(text);
    }

    /** The input of a call: instructions, JSON schema and text. */
    static int count(Prompt prompt, String text) {
        return count(prompt.instructions()) + count(prompt.schema()) + count(text);
    }
}
