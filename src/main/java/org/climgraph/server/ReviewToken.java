package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.UUID;
import java.util.stream.Stream;
import org.climgraph.model.InputException;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/**
 * The secret that an action must carry as {@code Authorization: Bearer}, a header that no other site can make a browser
 * send here. A private server makes one up and gives it to its own pages; a public one has only the one that was set.
 */
final class ReviewToken {
    private static final int LEAST_LENGTH = 16;

    private final @Nullable String secret;
    private final boolean handedOut;

    ReviewToken(@Nullable String chosen, boolean isPrivate) {
        if (chosen != null && chosen.length() < LEAST_LENGTH) {
            throw new InputException("the review token must have at least " + LEAST_LENGTH + " characters");
        }
        handedOut = chosen == null && isPrivate;
        secret = handedOut ? UUID.randomUUID().toString() : chosen;
    }

    /** Gives the token to a page of this server: 401 if the user must type it, and 403 if review is off. */
    void handOut(Exchange exchange) throws IOException {
        String token = secretFor(exchange);
        boolean proxied = Stream.of("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via")
                .anyMatch(name -> exchange.header(name).isPresent());
        if (!handedOut || proxied) {
            throw unauthorised(exchange);
        }
        exchange.setHeader("Cache-Control", "no-store");
        exchange.send(MediaTypes.TEXT, token);
    }

    void require(Exchange exchange) {
        byte[] wanted = ("Bearer " + secretFor(exchange)).getBytes(UTF_8);
        if (!MessageDigest.isEqual(exchange.header("Authorization").orElse("").getBytes(UTF_8), wanted)) {
            throw unauthorised(exchange);
        }
    }

    private String secretFor(Exchange exchange) {
        if (exchange.isFromOtherSite()) {
            throw new Refusal(HttpStatus.FORBIDDEN_403, "Other sites may not review");
        }
        if (secret == null) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN_403,
                    "Review is off on a public address, unless the server starts with CLIMGRAPH_REVIEW_TOKEN set");
        }
        return secret;
    }

    private static Refusal unauthorised(Exchange exchange) {
        exchange.setHeader("WWW-Authenticate", "Bearer");
        return new Refusal(HttpStatus.UNAUTHORIZED_401, "Review needs the server's token");
    }
}
