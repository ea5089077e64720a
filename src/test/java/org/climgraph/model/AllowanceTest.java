package org.climgraph.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.climgraph.document.Documents;
import org.climgraph.pipeline.Analyser;
import org.climgraph.pipeline.Setup;
import org.junit.jupiter.api.Test;

class AllowanceTest {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    private static void assertOutOfTime(Duration time, Supplier<?> work) {
        assertThatThrownBy(() -> Allowance.run(time, work))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("seconds of processor time");
    }

    private static boolean claim(long bytes) {
        Allowance.claim(bytes);
        return true;
    }

    @Test
    void stopsWorkThatWouldNeverEnd() {
        assertOutOfTime(Duration.ofMillis(20), () -> {
            while (true) {
                Allowance.check();
            }
        });
    }

    @Test
    void readersAndTheAnalyserKeepToIt() {
        byte[] text = "ENSO affects India.".getBytes(UTF_8);
        Document paper = Documents.read("a.txt", text);
        Analyser analyser = Setup.builtIn().analyser();

        Stream.of("a.txt", "a.md", "a.html")
                .forEach(name -> assertOutOfTime(Duration.ZERO, () -> Documents.read(name, text)));
        assertOutOfTime(Duration.ZERO, () -> analyser.analyse(paper));
    }

    @Test
    void claimsAddUpToHalfTheHeapAndEndWithTheirWork() {
        assertThatThrownBy(() -> Allowance.run(() -> claim(HEAP / 3) && claim(HEAP / 4)))
                .hasMessageContainingAll("too large for this heap", "JAVA_OPTS=-Xmx");
        assertThat(Allowance.run(() -> Allowance.run(() -> claim(HEAP / 3)) && claim(HEAP / 3)))
                .isTrue();
    }

    @Test
    void largePapersTakeTurns() {
        AtomicInteger running = new AtomicInteger();
        Supplier<Integer> large = () -> Allowance.run(() -> {
            claim(HEAP / 3);
            int together = running.incrementAndGet();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
            running.decrementAndGet();
            return together;
        });
        CompletableFuture<Integer> other = CompletableFuture.supplyAsync(large);

        assertThat(Stream.of(large.get(), other.join())).containsExactly(1, 1);
    }
}
