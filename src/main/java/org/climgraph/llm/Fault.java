package org.climgraph.llm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An error from a provider, and what it calls for.
 *
 * @param delay how long the server asks to be left alone; zero if it does not say
 */
record Fault(Remedy remedy, String reason, Duration delay) {
    private static final Duration LONGEST_DELAY = Duration.ofMinutes(10);
    private static final int LONGEST_MESSAGE = 200;
    private static final Pattern BAD_KEY = Pattern.compile("(?i)API_KEY_INVALID|API key (not valid|expired)");
    private static final Pattern NO_QUOTA = Pattern.compile(
            "(?i)insufficient_quota|billing_hard_limit|credit balance|usage limits?|spend(ing)?[ _](limit|cap)|PerDay");
    private static final Pattern TOO_LONG = Pattern.compile(
            "(?i)context[ _](length|size|window)|prompt is too long|exceeds the maximum number of tokens");
    private static final Pattern RETRY_DELAY = Pattern.compile("\"retryDelay\"\\s*:\\s*\"(\\d{1,9}(?:\\.\\d+)?)s\"");

    enum Remedy {
        RETRY,
        SEND_LESS,
        /** This call will not succeed, and others may. */
        GIVE_UP,
        STOP_THE_RUN
    }

    static Fault of(HttpResponse<String> response, Endpoint endpoint) {
        int status = response.statusCode();
        String body = endpoint.withoutKey(response.body());
        Duration delay = delay(response);
        String code = " (HTTP " + status + ")";
        String said = " (HTTP " + status + ": " + message(body) + ")";
        // The server's words on a bad key are left out, since they quote part of it.
        if (status == 401 || BAD_KEY.matcher(body).find()) {
            String variable = endpoint.provider().keyVariables().get(0);
            return new Fault(Remedy.STOP_THE_RUN, endpoint + " refused the key in " + variable + code, delay);
        }
        if (status == 402 || (status < 500 && NO_QUOTA.matcher(body).find()) || delay.compareTo(LONGEST_DELAY) > 0) {
            return new Fault(Remedy.STOP_THE_RUN, "the quota for " + endpoint + " is spent" + said, delay);
        }
        if (status == 403) {
            return new Fault(Remedy.STOP_THE_RUN, "the key gives no access to " + endpoint + said, delay);
        }
        if (status < 400 || status == 404 || status == 405) {
            return new Fault(Remedy.STOP_THE_RUN, endpoint + " is not served at " + endpoint.url() + said, delay);
        }
        if (status == 413 || (status != 429 && TOO_LONG.matcher(body).find())) {
            return new Fault(Remedy.SEND_LESS, "the prompt is too long" + said, delay);
        }
        boolean passing = status == 408 || status == 409 || status == 429 || status >= 500;
        return new Fault(passing ? Remedy.RETRY : Remedy.GIVE_UP, endpoint + " failed" + said, delay);
    }

    private static String message(String body) {
        String message = body;
        try {
            JsonNode json = new ObjectMapper().readTree(body);
            message = json.findPath("message").asText(json.findPath("error").asText(body));
        } catch (JsonProcessingException e) {
            // A proxy's page is shown as it is.
        }
        return Ascii.truncate(message.replaceAll("[\\s\\p{Cc}]+", " ").strip(), LONGEST_MESSAGE, "…");
    }

    /** Retry-After gives seconds or a date, and Gemini gives the wait in the body. */
    private static Duration delay(HttpResponse<String> response) {
        Matcher inBody = RETRY_DELAY.matcher(response.body());
        String asked = response.headers().firstValue("Retry-After").orElse(inBody.find() ? inBody.group(1) : "0");
        if (asked.matches("\\d{1,9}(\\.\\d+)?")) {
            return Duration.ofMillis((long) Math.ceil(1000 * Double.parseDouble(asked)));
        }
        try {
            return Duration.between(Instant.now(), Instant.from(DateTimeFormatter.RFC_1123_DATE_TIME.parse(asked)));
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }
}
