package org.climgraph.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.jena.fuseki.main.FusekiServer;
import org.climgraph.sparql.Services;
import org.climgraph.store.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
    private static final String SITE = "https://example.org";
    private static final String SECRET = "a secret of the test";

    @TempDir
    private Path folder;

    private Server start(Access access) {
        return Server.start(
                Store.create(folder), new Server.Options("127.0.0.1", 0, Limits.DEFAULT, Services.NONE, access));
    }

    @Test
    void anAllowedSiteMayReadButNeverGetsTheToken() {
        try (Server server = start(new Access(List.of("https://Example.org/"), null, null))) {
            Served served = new Served(server.address());
            HttpResponse<String> read = served.query("ASK {}", "Origin", SITE, "Sec-Fetch-Site", "cross-site");
            assertThat(read.statusCode()).isEqualTo(200);
            assertThat(read.headers().firstValue("Access-Control-Allow-Origin")).hasValue(SITE);
            HttpResponse<String> preflight = served.send("OPTIONS", "sparql", "", "Origin", SITE);
            assertThat(preflight.headers().firstValue("Access-Control-Allow-Headers"))
                    .hasValue("Accept, Content-Type");
            assertThat(served.query("ASK {}", "Origin", SITE + ".example.net").statusCode())
                    .isEqualTo(403);
            assertThat(served.get("token", "Origin", SITE).statusCode()).isEqualTo(403);
            assertThat(served.get("token", "X-Forwarded-For", "127.0.0.1").statusCode())
                    .isEqualTo(401);
            assertThat(served.get("token").body()).hasSize(36);
        }
    }

    @Test
    void behindAProxyReviewIsOffAndAddressesArePublic() {
        try (Server server = start(new Access(List.of(), URI.create(SITE), null))) {
            Served served = new Served(server.address());
            assertThat(served.get("token").statusCode()).isEqualTo(403);
            assertThat(served.get("sparql").body()).contains("<" + SITE + "/sparql>");
        }
    }

    @Test
    void anActionRunsOnlyWithTheToken() {
        assertThat(actions(new ReviewToken(SECRET, false))).containsExactly(401, 401, 401, 403, 405, 200, 1);
        assertThat(actions(new ReviewToken(null, false))).containsExactly(403, 403, 403, 403, 405, 403, 0);
        assertThatThrownBy(() -> new ReviewToken("short", false)).hasMessageContaining("at least 16");
    }

    /** The statuses of asking for the token and of five tries at an action, and then how often the action ran. */
    private static List<Integer> actions(ReviewToken token) {
        AtomicInteger runs = new AtomicInteger();
        FusekiServer.Builder builder = FusekiServer.create().loopback(true).port(0);
        new Routes(token)
                .get("/token", token::handOut)
                .action("/act", exchange -> runs.incrementAndGet())
                .forEach(builder::addServlet);
        FusekiServer server = builder.start();
        try {
            Served served = new Served(server.serverURL());
            String right = "Bearer " + SECRET;
            return List.of(
                    served.get("token").statusCode(),
                    served.send("POST", "act", "").statusCode(),
                    served.send("POST", "act", "", "Authorization", right + "?").statusCode(),
                    served.send("POST", "act", "", "Authorization", right, "Origin", SITE)
                            .statusCode(),
                    served.get("act", "Authorization", right).statusCode(),
                    served.send("POST", "act", "", "Authorization", right).statusCode(),
                    runs.get());
        } finally {
            server.stop();
        }
    }
}
