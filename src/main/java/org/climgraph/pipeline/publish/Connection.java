package org.climgraph.pipeline.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ProxySelector;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.http.HttpEntity;
import org.apache.http.auth.AuthScope;
import org.apache.http.auth.UsernamePasswordCredentials;
import org.apache.http.client.CredentialsProvider;
import org.apache.http.client.config.AuthSchemes;
import org.apache.http.client.config.RequestConfig;
import org.apache.http.client.entity.UrlEncodedFormEntity;
import org.apache.http.client.methods.CloseableHttpResponse;
import org.apache.http.client.methods.HttpPost;
import org.apache.http.client.protocol.HttpClientContext;
import org.apache.http.entity.ByteArrayEntity;
import org.apache.http.entity.ContentType;
import org.apache.http.impl.client.BasicCredentialsProvider;
import org.apache.http.impl.client.CloseableHttpClient;
import org.apache.http.impl.client.HttpClients;
import org.apache.http.impl.conn.SystemDefaultRoutePlanner;
import org.apache.http.message.BasicNameValuePair;
import org.apache.jena.riot.WebContent;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.resultset.ResultsReader;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Faults;

/** Sends queries and updates, each of which may be repeated, to a target. It follows no redirect. */
final class Connection implements AutoCloseable {
    private static final int TRIES = 3;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
    /** Virtuoso answers 500 to the loser of a deadlock. */
    private static final Set<Integer> PASSING_FAULTS = Set.of(429, 500, 502, 503, 504);

    private static final int MOST_BYTES = 64 << 20;
    private static final int LONGEST_QUOTED = 300;
    private static final RequestConfig CONFIG = RequestConfig.custom()
            .setConnectTimeout((int) Duration.ofSeconds(10).toMillis())
            .setSocketTimeout((int) Duration.ofMinutes(10).toMillis())
            .setTargetPreferredAuthSchemes(List.of(AuthSchemes.DIGEST, AuthSchemes.BASIC))
            .build();

    private final Target target;
    private final CloseableHttpClient http;
    /** Remembers the way to log in, so that only the first request is sent twice. */
    private final HttpClientContext context = HttpClientContext.create();

    private record Reply(int status, String body, boolean partial) {}

    Connection(Target target) {
        this.target = target;
        CredentialsProvider credentials = new BasicCredentialsProvider();
        if (!target.user.isEmpty()) {
            credentials.setCredentials(AuthScope.ANY, new UsernamePasswordCredentials(target.user, target.password));
        }
        this.http = HttpClients.custom()
                .setDefaultRequestConfig(CONFIG)
                .setDefaultCredentialsProvider(credentials)
                .setRoutePlanner(new SystemDefaultRoutePlanner(ProxySelector.getDefault()))
                .setUserAgent("climgraph (publish)")
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .build();
    }

    void update(String update) {
        post(
                target.updates,
                new ByteArrayEntity(update.getBytes(UTF_8), ContentType.create(WebContent.contentTypeSPARQLUpdate)));
    }

    List<Binding> select(String query) {
        String answer =
                post(target.queries, new UrlEncodedFormEntity(List.of(new BasicNameValuePair("query", query)), UTF_8));
        try {
            return ResultsReader.create()
                    .forceLang(ResultSetLang.RS_JSON)
                    .build()
                    .readRowSet(new ByteArrayInputStream(answer.getBytes(UTF_8)))
                    .stream()
                    .toList();
        } catch (RuntimeException e) {
            throw fault(target.queries, "sent no SPARQL results; give the address for queries with --query-url");
        }
    }

    private String post(URI address, HttpEntity body) {
        for (int tries = 1; ; tries++) {
            try {
                Reply reply = exchange(address, body);
                if (tries == TRIES || !PASSING_FAULTS.contains(reply.status)) {
                    return content(address, reply);
                }
            } catch (IOException e) {
                if (tries == TRIES) {
                    throw fault(address, "gave no answer: " + Objects.toString(e.getMessage(), "no connection"));
                }
            }
            Uninterruptibles.sleepUninterruptibly(FIRST_PAUSE.multipliedBy((long) tries * tries));
        }
    }

    private Reply exchange(URI address, HttpEntity body) throws IOException {
        HttpPost request = new HttpPost(address);
        request.setEntity(body);
        request.setHeader("Accept", WebContent.contentTypeResultsJSON + ", */*;q=0.1");
        if (!target.token.isEmpty()) {
            request.setHeader("Authorization", "Bearer " + target.token);
        }
        try (CloseableHttpResponse response = http.execute(request, context)) {
            HttpEntity content = response.getEntity();
            return new Reply(
                    response.getStatusLine().getStatusCode(),
                    content == null ? "" : new String(content.getContent().readNBytes(MOST_BYTES), UTF_8),
                    // Virtuoso stops at its time limit under status 200, and says so only in this header.
                    response.containsHeader("X-SQL-State"));
        }
    }

    private String content(URI address, Reply reply) {
        if (reply.status == 401 || reply.status == 403) {
            throw fault(
                    address,
                    "refuses access (status " + reply.status + "); set " + Target.USER + " and " + Target.PASSWORD
                            + ", or " + Target.TOKEN + ", to a login that may update");
        }
        if (reply.status / 100 == 3) {
            throw fault(address, "redirects elsewhere; give the final address");
        }
        if (reply.status / 100 != 2) {
            String words = target.withoutSecrets(reply.body);
            throw fault(
                    address,
                    "answered with status " + reply.status + ": "
                            + StringUtils.abbreviate(Faults.oneLine(words), LONGEST_QUOTED));
        }
        if (reply.partial) {
            throw fault(address, "stopped at its time limit");
        }
        return reply.body;
    }

    private static InputException fault(URI address, String words) {
        return new InputException(Target.shown(address) + " " + words);
    }

    @Override
    public void close() {
        try {
            http.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
