package org.climgraph.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.climgraph.pipeline.SmallStore;
import org.climgraph.store.Store;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ShaclServiceTest {
    private static final String WRONG = "<urn:x:a> <https://w3id.org/climgraph/ontology#mountedOn> <urn:x:b> .";

    private static Server server;
    private static URI address;

    @BeforeAll
    static void start(@TempDir Path folder) {
        server = Server.start(Store.open(SmallStore.create(folder)), Server.Options.local());
        address = URI.create(server.address() + "shacl");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void getValidatesTheStore() throws Exception {
        assertThat(send(HttpRequest.newBuilder(address)).body()).containsPattern("sh:conforms +true");
    }

    @Test
    void postValidatesTheFileInTheFormatAskedFor() throws Exception {
        assertThat(send(post("text/turtle", WRONG)).body()).containsPattern("sh:conforms +false");
        assertThat(send(post("text/turtle; charset=utf-8", WRONG).header("Accept", "text/plain"))
                        .body())
                .contains("The object of mountedOn must be a Platform. Describe it as one");
    }

    @Test
    void refusesWhatItCannotReadAndFetchesNoContext() throws Exception {
        assertThat(send(post("application/x-www-form-urlencoded", WRONG)).statusCode())
                .isEqualTo(415);
        assertThat(send(post("text/turtle", "not Turtle")).statusCode()).isEqualTo(400);
        HttpResponse<String> remote = send(post("application/ld+json", "{\"@context\": \"" + server.address() + "\"}"));
        assertThat(remote.statusCode()).isEqualTo(400);
        assertThat(remote.body()).contains("is not fetched");
    }

    @Test
    void refusesTooLargeAFileBeforeReadingIt() throws Exception {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write(("POST /shacl HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/turtle\r\nContent-Length: "
                                    + (ShaclService.MOST_BYTES + 1) + "\r\n\r\n#")
                            .getBytes(US_ASCII));
            assertThat(new String(socket.getInputStream().readNBytes(12), US_ASCII))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    private static HttpRequest.Builder post(String type, String body) {
        return HttpRequest.newBuilder(address)
                .header("Content-Type", type)
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
