package org.climgraph.link;

import com.google.common.base.Suppliers;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.embedding.onnx.allminilml6v2q.AllMiniLmL6V2QuantizedEmbeddingModel;
import dev.langchain4j.store.embedding.CosineSimilarity;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Compares names by meaning, with a small model that runs in this process and is loaded when first needed. */
final class Embeddings {
    private final Supplier<Optional<EmbeddingModel>> model = Suppliers.memoize(Embeddings::load);

    /** Empty on a platform for which the model's libraries have no native code. */
    OptionalDouble cosine(String one, String other) {
        return model.get()
                .map(m -> OptionalDouble.of(CosineSimilarity.between(
                        m.embed(one).content(), m.embed(other).content())))
                .orElse(OptionalDouble.empty());
    }

    private static Optional<EmbeddingModel> load() {
        // Left to itself, the tokenizer's library calls a cloud metadata address and a telemetry service.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        try {
            return Optional.of(new AllMiniLmL6V2QuantizedEmbeddingModel(Runnable::run));
        } catch (LinkageError e) {
            LoggerFactory.getLogger(Embeddings.class).debug("no embeddings on this platform", e);
            return Optional.empty();
        }
    }
}
