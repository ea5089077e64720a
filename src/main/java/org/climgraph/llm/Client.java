package org.climgraph.llm;

import com.google.common.base.Throwables;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.ContentFilteredException;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Makes calls to one model, and tries again where the fault may pass. */
final class Client {
    private static final int RETRIES = 4;
    /** A server that names its wait is working, and only busy. */
    private static final int RETRIES_WHEN_TOLD = 20;

    private static final int FAILURES_TO_STOP = 3;
    private static final int SMALLEST_CONTEXT = 2048;
    /** LangChain4j folds these reasons into OTHER, or fails on the reply that comes with them. */
    private static final Pattern REFUSED = Pattern.compile("\"stop_reason\"\\s*:\\s*\"refusal\"|\"blockReason\"\\s*:");

    private static final Pattern CUT_OFF =
            Pattern.compile("\"(stop_reason|finishReason)\"\\s*:\\s*\"(model_context_window_exceeded|MAX_TOKENS)\"");

    private final Endpoint endpoint;
    private final Limits limits;
    private final Budget budget;
    private final Pace pace;
    private final HttpClient http;
    private final AtomicInteger failuresInARow = new AtomicInteger();
    private final Set<String> begunStages = ConcurrentHashMap.newKeySet();

    Client(Endpoint endpoint, Limits limits, Budget budget, Pace pace) {
        endpoint.checkKey();
        this.endpoint = endpoint;
        this.limits = limits;
        this.budget = budget;
        this.pace = pace;
        // Local servers stumble over the offer to upgrade a plain connection to HTTP/2.
        this.http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(15))
                .build();
    }

    /** A stage's first call goes alone: a bad key then costs one request, and the rest find their prefix cached. */
    Outcome call(Prompt prompt, String text, int replyTokens) throws InterruptedException {
        if (!begunStages.contains(prompt.stage())) {
            synchronized (this) {
                if (!begunStages.contains(prompt.stage())) {
                    return persist(prompt, text, replyTokens);
                }
            }
        }
        return persist(prompt, text, replyTokens);
    }

    private Outcome persist(Prompt prompt, String text, int replyTokens) throws InterruptedException {
        for (int retry = 0; pace.await(); retry++) {
            Exchange exchange = new Exchange(http, limits.timeout());
            Fault fault;
            try {
                ChatResponse response = endpoint.provider()
                        .chatModel(endpoint, exchange, limits, replyTokens)
                        .chat(request(prompt, text));
                return read(prompt, text, response, exchange);
            } catch (RuntimeException e) {
                Optional<HttpResponse<String>> response = exchange.response();
                if (response.isPresent() && response.get().statusCode() / 100 == 2) {
                    spend(prompt, new Usage(1, Tokens.count(prompt, text), 0, 0));
                    return e instanceof ContentFilteredException
                            ? refusal()
                            : unfinished(exchange).orElse(new Outcome.Failed("the server's response held no reply"));
                }
                fault = response.map(r -> Fault.of(r, endpoint)).orElseGet(() -> silence(e));
            }
            if (fault.remedy() != Fault.Remedy.RETRY
                    || retry >= (fault.delay().isZero() ? RETRIES : RETRIES_WHEN_TOLD)) {
                return giveUp(fault);
            }
            Duration backOff = limits.firstBackOff().multipliedBy(1L << Math.min(retry, RETRIES));
            pace.holdBack(Collections.max(List.of(backOff, fault.delay())));
        }
        return new Outcome.Failed(pace.stopped().orElseThrow());
    }

    private static ChatRequest request(Prompt prompt, String text) {
        JsonSchema schema = JsonSchema.builder()
                .name(prompt.list())
                .rootElement(JsonRawSchema.from(prompt.schema()))
                .build();
        return ChatRequest.builder()
                .messages(SystemMessage.from(prompt.instructions()), UserMessage.from(text))
                .responseFormat(ResponseFormat.builder()
                        .type(ResponseFormatType.JSON)
                        .jsonSchema(schema)
                        .build())
                .build();
    }

    private Outcome read(Prompt prompt, String text, ChatResponse response, Exchange exchange) {
        String words = Objects.toString(response.aiMessage().text(), "");
        int estimate = Tokens.count(prompt, text);
        Usage reported = response.tokenUsage() == null ? Usage.ZERO : Provider.usage(response.tokenUsage());
        spend(prompt, reported.input() > 0 ? reported : new Usage(1, estimate, 0, Tokens.count(words)));
        if (response.finishReason() == FinishReason.LENGTH || wasTruncated(reported.input(), estimate)) {
            return new Outcome.TooLong();
        }
        if (response.finishReason() == FinishReason.CONTENT_FILTER) {
            return refusal();
        }
        return unfinished(exchange)
                .orElse(
                        words.isBlank()
                                ? new Outcome.Failed("a reply was empty")
                                : new Outcome.Text(endpoint.withoutKey(words)));
    }

    /**
     * Behind its OpenAI-style address, Ollama cannot be told not to cut a prompt. The only sign is a count of input that
     * stops at the size of a context, which is a power of two.
     */
    private static boolean wasTruncated(long reported, int estimate) {
        long context = Long.highestOneBit(reported + 8);
        return context >= SMALLEST_CONTEXT && reported <= context + 8 && estimate > reported;
    }

    private static Optional<Outcome> unfinished(Exchange exchange) {
        String body = exchange.response().orElseThrow().body();
        if (REFUSED.matcher(body).find()) {
            return Optional.of(refusal());
        }
        return CUT_OFF.matcher(body).find() ? Optional.of(new Outcome.TooLong()) : Optional.empty();
    }

    private static Outcome refusal() {
        return new Outcome.Failed("the model refused a passage");
    }

    private void spend(Prompt prompt, Usage usage) {
        begunStages.add(prompt.stage());
        failuresInARow.set(0);
        budget.spend(prompt.stage(), usage);
    }

    private Fault silence(RuntimeException fault) {
        String reason = Throwables.getRootCause(fault) instanceof TimeoutException
                ? endpoint + " gave no reply within " + limits.timeout().toSeconds() + " s (see --model-timeout)"
                : endpoint + " cannot be reached at " + endpoint.url();
        return new Fault(Fault.Remedy.RETRY, reason, Duration.ZERO);
    }

    private Outcome giveUp(Fault fault) {
        if (fault.remedy() == Fault.Remedy.SEND_LESS) {
            return new Outcome.TooLong();
        }
        if (fault.remedy() == Fault.Remedy.STOP_THE_RUN || failuresInARow.incrementAndGet() >= FAILURES_TO_STOP) {
            pace.stop(fault.reason());
        }
        return new Outcome.Failed(fault.reason());
    }
}
