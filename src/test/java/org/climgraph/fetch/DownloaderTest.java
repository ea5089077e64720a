package org.climgraph.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloaderTest {
    private final LoopbackServer server = new LoopbackServer();
    private final List<Duration> pauses = new ArrayList<>();
    private final Downloader downloader = new Downloader(LoopbackServer.QUICK, new Downloader.Listener() {
        @Override
        public void waiting(String line, Duration pause) {
            pauses.add(pause);
        }
    });

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void waitsAsLongAsAskedThenFollowsARedirectAndUnpacks() {
        server.on("/old", call -> Answer.redirect("/new"))
                .on("/new", call -> Answer.of(200, "whole").gzipped())
                .next(answer -> Answer.of(503, ""))
                .thenThrottle(1);

        assertThat(downloader.get(at("/old")).body()).asString(UTF_8).isEqualTo("whole");
        assertThat(pauses).containsExactly(Duration.ofMillis(1), Duration.ofSeconds(1));
        assertThat(server.calls().get(0).headers().get("User-Agent")).startsWith("climgraph/");
    }

    @Test
    void stopsAtOnceWhenAskedToWaitForHours() {
        server.thenThrottle(7200);

        assertThatThrownBy(() -> downloader.get(at("/"))).hasMessageEndingWith("asks to wait 120 minutes");
    }

    @Test
    void aLaterRunAsksOnlyForTheRestOfABrokenFile() {
        Path target = breakOffFirstRun();

        downloader.download(at("/f"), target);

        assertThat(target).hasBinaryContent(noise(1));
        assertThat(server.calls().get(1).headers()).containsKeys("Range", "If-Range");
        assertThat(folder.toFile().list()).containsExactly("f");
    }

    @Test
    void aFileThatChangedIsNotJoinedToItsOldStart() {
        Path target = breakOffFirstRun();
        server.file("/f", noise(2));

        downloader.download(at("/f"), target);

        assertThat(target).hasBinaryContent(noise(2));
    }

    @Test
    void aBodyThatAlwaysBreaksOffIsAFault() {
        server.on("/f", call -> Answer.of(200, "0123456789").brokenOff());

        assertThatThrownBy(() -> downloader.get(at("/f"))).isInstanceOf(FetchException.class);
    }

    @Test
    void aBodyOfNoStatedLengthIsTakenOnlyWhenItComesTwiceAlike() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            var served = CompletableFuture.runAsync(() -> List.of("wh", "whole", "whole")
                    .forEach(body -> {
                        try (Socket client = socket.accept()) {
                            new Scanner(client.getInputStream(), UTF_8).findWithinHorizon("\r\n\r\n", 0);
                            client.getOutputStream().write(("HTTP/1.0 200 OK\r\n\r\n" + body).getBytes(UTF_8));
                        } catch (IOException e) {
                            throw new AssertionError(e);
                        }
                    }));

            assertThat(downloader
                            .get(Request.to("http://localhost:" + socket.getLocalPort()))
                            .body())
                    .asString(UTF_8)
                    .isEqualTo("whole");
            served.join();
        }
    }

    @Test
    void aSilentBodyTimesOut() {
        assertThatThrownBy(() -> new Body(Duration.ofMillis(1)).read())
                .isInstanceOf(java.net.http.HttpTimeoutException.class);
    }

    @Test
    void theSizeLimitHoldsAfterUnpacking() {
        server.on("/f", call -> new Answer(200, new byte[100_000]).gzipped());

        assertThatThrownBy(() -> downloader.download(at("/f").atMost(5000), folder.resolve("f")))
                .hasMessageContaining("limit of 5000 bytes");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theKeyGoesToItsServerAloneAndIntoNoMessage() {
        try (LoopbackServer other = new LoopbackServer()) {
            server.on("/echo", call -> Answer.of(401, "bad key " + call.query().get("key")))
                    .on("/away", call -> Answer.redirect(other.url("/x")));

            assertThatThrownBy(() -> downloader.get(at("/echo").withKey("key", "s3/cret")))
                    .hasMessage(server.url("/echo") + ": the server answered 401 (bad key ***)");
            assertThatThrownBy(() -> downloader.get(at("/away").withKey("key", "s3/cret")))
                    .hasMessageContaining("404");
            assertThat(other.calls().get(0).query()).isEmpty();
        }
    }

    @Test
    void aLinkFromAPublicServerDoesNotReachThisMachine() {
        Request link = Request.to("https://203.0.113.5/").follow(server.url("/f"));

        assertThatThrownBy(() -> downloader.get(link)).hasMessageContaining("private address");
        assertThat(server.calls()).isEmpty();
    }

    /** Compares literal addresses, with no connection and no look-up. */
    @ParameterizedTest
    @CsvSource({
        "203.0.113.5, 198.51.100.7, true",
        "203.0.113.5, [2001:db8::1], true",
        "127.0.0.1, [::1], true",
        "10.0.0.1, 10.0.0.1, true",
        "10.0.0.1, 10.0.0.2, false",
        "127.0.0.1, 192.168.1.1, false",
        "127.0.0.1, 169.254.1.1, false",
        "203.0.113.5, 0.0.0.0, false",
        "203.0.113.5, 100.64.0.1, false",
        "203.0.113.5, 172.16.0.1, false",
        "203.0.113.5, [::1], false",
        "203.0.113.5, [fd00::1], false",
        "203.0.113.5, [::ffff:10.0.0.1], false",
        "203.0.113.5, [64:ff9b::a00:1], false"
    })
    void aReplyLeadsOnlyToPublicHostsOrTheNamedServer(String named, String target, boolean allowed) throws IOException {
        assertThat(Addresses.allowed(URI.create("http://" + named), URI.create("http://" + target)))
                .isEqualTo(allowed);
    }

    @Test
    void onlyHttpAddressesAreFollowed() {
        assertThatThrownBy(() -> at("/").follow("file:///paper.pdf")).hasMessageContaining("not an http");
    }

    @Test
    void aPortThatWasLeftOutIsNotTakenForTheUsualOne() {
        assertThatThrownBy(() -> Request.to("http://example.org:/")).hasMessageContaining("empty or impossible port");
    }

    private Path breakOffFirstRun() {
        server.file("/f", noise(1)).thenBreakOff();
        Path target = folder.resolve("f");
        Downloader once = new Downloader(LoopbackServer.QUICK.withMaxRequests(1), Downloader.Listener.NONE);
        assertThatThrownBy(() -> once.download(at("/f"), target)).hasMessageContaining("limit of 1 requests");
        assertThat(target).doesNotExist();
        return target;
    }

    private Request at(String path) {
        return Request.to(server.url(path));
    }

    private static byte[] noise(int seed) {
        byte[] bytes = new byte[1_000_000];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }
}
