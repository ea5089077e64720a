package org.climgraph.llm;

import com.google.common.collect.ImmutableList;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicTokenUsage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.googleai.GoogleAiGeminiChatModel;
import dev.langchain4j.model.googleai.GoogleAiGeminiTokenUsage;
import dev.langchain4j.model.ollama.OllamaChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiTokenUsage;
import dev.langchain4j.model.output.TokenUsage;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/**
 * What differs between providers. LangChain4j's own retries are off, since they do not read the server's wait. Hosted
 * models get no temperature, because those that reason refuse one.
 */
enum Provider {
    OPENAI("https://api.openai.com", "/v1", "OPENAI_API_KEY"),
    GEMINI("https://generativelanguage.googleapis.com", "/v1beta", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
    ANTHROPIC("https://api.anthropic.com", "/v1", "ANTHROPIC_API_KEY"),
    OLLAMA("http://localhost:11434", "", "OLLAMA_API_KEY");

    /** Room for the instructions, whose size follows the ontology's. */
    private static final int INSTRUCTION_TOKENS = 3072;

    private final String host;
    private final String path;
    private final ImmutableList<String> keyVariables;

    Provider(String host, String path, String... keyVariables) {
        this.host = host;
        this.path = path;
        this.keyVariables = ImmutableList.copyOf(keyVariables);
    }

    List<String> keyVariables() {
        return keyVariables;
    }

    /** The base of the API: the provider's own, or the user's, with the usual path if it has none. */
    URI address(@Nullable String given) {
        try {
            URI url = new URI(given == null ? host : given.strip().replaceAll("(/chat/completions)?/*$", ""));
            if (url.getHost() != null
                    && List.of("http", "https").contains(String.valueOf(url.getScheme()))
                    && url.getUserInfo() == null
                    && url.getQuery() == null) {
                return url.getPath().isEmpty() ? URI.create(url + path) : url;
            }
        } catch (URISyntaxException e) {
            // Its message would repeat the address, which may hold a password.
        }
        throw new InputException("a model's address must be like http://localhost:8080/v1, with no password or query");
    }

    ChatModel chatModel(Endpoint endpoint, HttpClientBuilder http, Limits limits, int replyTokens) {
        String url = endpoint.url().toString();
        return switch (this) {
            case OPENAI ->
                OpenAiChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(url)
                        .apiKey(endpoint.key())
                        .modelName(endpoint.name())
                        .maxCompletionTokens(replyTokens)
                        .strictJsonSchema(true)
                        .maxRetries(0)
                        .build();
            case GEMINI ->
                GoogleAiGeminiChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(url)
                        .apiKey(endpoint.key())
                        .modelName(endpoint.name())
                        .maxOutputTokens(replyTokens)
                        .maxRetries(0)
                        .build();
            case ANTHROPIC ->
                AnthropicChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(url)
                        .apiKey(endpoint.key())
                        .modelName(endpoint.name())
                        .maxTokens(replyTokens)
                        .cacheSystemMessages(true)
                        .maxRetries(0)
                        .build();
            case OLLAMA ->
                OllamaChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(url)
                        .customHeaders(Map.of("Authorization", "Bearer " + endpoint.key()))
                        .modelName(endpoint.name())
                        .temperature(0.0)
                        .numPredict(replyTokens)
                        // One size for every call, since Ollama reloads the model when it changes.
                        .numCtx(INSTRUCTION_TOKENS + limits.passageTokens() * 3 / 2 + limits.replyTokens())
                        .truncate(false)
                        .maxRetries(0)
                        .build();
        };
    }

    /** The tokens that are paid for. Anthropic counts cached input apart, and Gemini thinking. */
    static Usage usage(TokenUsage reported) {
        long input = orZero(reported.inputTokenCount());
        long output = orZero(reported.outputTokenCount());
        long cached = 0;
        if (reported instanceof OpenAiTokenUsage openAi && openAi.inputTokensDetails() != null) {
            cached = orZero(openAi.inputTokensDetails().cachedTokens());
        } else if (reported instanceof AnthropicTokenUsage anthropic) {
            cached = orZero(anthropic.cacheReadInputTokens());
            input += cached + orZero(anthropic.cacheCreationInputTokens());
        } else if (reported instanceof GoogleAiGeminiTokenUsage gemini) {
            cached = orZero(gemini.cachedContentTokenCount());
            output += orZero(gemini.thoughtsTokenCount());
        }
        return new Usage(1, input, cached, output);
    }

    private static long orZero(@Nullable Integer count) {
        return count == null ? 0 : count;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
