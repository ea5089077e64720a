package org.climgraph.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.corpus.FakeOpenAlex.RESEARCH;
import static org.climgraph.corpus.FakeOpenAlex.citing;
import static org.climgraph.corpus.FakeOpenAlex.work;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.climgraph.fetch.LoopbackServer.Call;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoveryTest {
    private static final String KEY = "example-key-123";
    private static final Search RAIN = new Search("Rain", List.of(), List.of(), 1, 0, 0);

    private final FakeOpenAlex service = new FakeOpenAlex();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void pagesThroughThrottlingAndBreaksAndLeavesOnlyWholePdfs() throws IOException {
        IntStream.rangeClosed(1, 4).forEach(i -> service.addOpen(i, "Rain ../é " + i, RESEARCH));
        service.addOpen(5, "Rain: a review", RESEARCH);
        service.server
                .thenThrottle(0)
                .next(answer -> Answer.of(403, ""))
                .thenBreakOff()
                .thenAnswer()
                .thenBreakOff();

        Discovery.Outcome outcome = run(RAIN, 100, 100);

        assertThat(outcome.failures()).isEmpty();
        assertThat(files()).containsExactly("W1-rain-e-1.pdf", "W2-rain-e-2.pdf", "W3-rain-e-3.pdf", "W4-rain-e-4.pdf");
        assertThat(folder.resolve("papers/W1-rain-e-1.pdf")).hasBinaryContent(FakeOpenAlex.pdf(1));
        assertThat(report().get(5)).startsWith("dropped,\"a review or opinion piece");
    }

    @Test
    void runsThatTheLimitOfRequestsStopsAddUpToOneWholeRun() throws IOException {
        IntStream.rangeClosed(1, 7).forEach(i -> service.addOpen(i, "Rain " + i, RESEARCH));

        assertThat(run(RAIN, 100, 4).stopped()).contains("limit of requests");
        assertThat(service.server.calls()).hasSize(4);
        run(RAIN, 100, 4);
        assertThat(run(RAIN, 100, 4).stopped()).isEmpty();

        assertThat(files()).hasSize(7);
        assertThat(report()).hasSize(8);
        assertThat(service.server.calls()).hasSize(3 + 7);
    }

    @Test
    void theLimitOfPapersCountsPdfsOfEarlierRuns() throws IOException {
        service.add(work(9, "Rain behind a paywall", RESEARCH));
        IntStream.rangeClosed(1, 7).forEach(i -> service.addOpen(i, "Rain " + i, RESEARCH));

        run(RAIN, 2, 100);

        assertThat(run(RAIN, 2, 100).requests()).isZero();
        assertThat(files()).hasSize(2);
        assertThat(report().get(1)).endsWith("no open-access PDF is known");
    }

    @Test
    void followsCitationsBothWaysButOnlyFromKeptPapers() throws IOException {
        service.add(citing(work(1, "A seed: a review", ""), 2, 3, 98, 99));
        service.add(citing(work(2, "Cited", RESEARCH), 5));
        service.add(citing(work(3, "Cited opinion", RESEARCH), 6));
        service.add(citing(work(4, "Citing", RESEARCH), 1));
        service.add(citing(work(5, "Second step", RESEARCH), 7));
        service.add(work(6, "Behind a dropped one", RESEARCH));
        service.add(work(7, "Third step", RESEARCH));
        service.server
                .on("/works/W99", call -> Answer.redirect("/works/W8"))
                .on(
                        "/works/W8",
                        call -> Answer.of(200, work(8, "Merged", RESEARCH).toString()));
        List<String> seeds = List.of("https://doi.org/10.5555/W1", "10.5555/none");

        Discovery.Outcome outcome = run(new Search("", List.of(), seeds, 2, 0, 0), 100, 100);

        assertThat(outcome.kept()).extracting(Work::id).containsExactly("W1", "W2", "W8", "W4", "W5");
        assertThat(outcome.failures()).containsExactly("10.5555/none: OpenAlex has no work with this DOI");
    }

    @Test
    void aTopicIsFoundByItsNameAndAnUnclearOneIsRefused() throws IOException {
        service.add(work(1, "In", RESEARCH)).putArray("topics").addObject().put("id", Work.OPENALEX + "T1");
        service.add(work(2, "Out", RESEARCH));
        service.server.on("/topics", call -> Answer.of(200, """
                {"results": [{"id": "https://openalex.org/T2", "display_name": "Drought policy"},
                             {"id": "https://openalex.org/T1", "display_name": "Drought analysis"}]}"""));

        assertThat(run(new Search("", List.of("drought analysis"), List.of(), 1, 0, 0), 9, 9)
                        .kept())
                .extracting(Work::id)
                .containsExactly("W1");
        assertThatThrownBy(() -> run(new Search("", List.of("drought"), List.of(), 1, 0, 0), 9, 9))
                .hasMessageContaining("T2 is \"Drought policy\"");
    }

    @Test
    void whatIsNotAWholePdfIsRefusedOnceAndTheNextCopyIsTried() throws IOException {
        service.addOpen(1, "Rain 1", RESEARCH)
                .putArray("locations")
                .addObject()
                .put("is_oa", true)
                .put("pdf_url", service.server.url("/copy"));
        service.addOpen(2, "Rain 2", RESEARCH);
        service.addOpen(3, "Rain 3", RESEARCH).putObject("best_oa_location").put("pdf_url", "file:///paper.pdf");
        service.server
                .file("/copy", FakeOpenAlex.pdf(1))
                .on("/pdf/1", call -> Answer.of(200, "<html>Sign in</html>"))
                .on("/pdf/2", call -> Answer.of(200, "%PDF-1.4 and no more"));

        assertThat(run(RAIN, 9, 99).failures())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("the PDF is cut off"),
                        line -> assertThat(line).endsWith("not an http or https address"));
        assertThat(files()).containsExactly("W1-rain-1.pdf");
        assertThat(run(RAIN, 9, 99).requests()).isZero();
    }

    @Test
    void aServerThatWasDownIsTriedAgainAfterEverythingNew() throws IOException {
        IntStream.rangeClosed(1, 3).forEach(i -> service.addOpen(i, "Rain " + i, RESEARCH));
        service.server.on("/pdf/1", call -> Answer.of(503, ""));
        run(RAIN, 1, 99);

        run(RAIN, 9, 2);
        assertThat(files()).containsExactly("W2-rain-2.pdf", "W3-rain-3.pdf");

        service.server.file("/pdf/1", FakeOpenAlex.pdf(1));
        assertThat(run(RAIN, 9, 2).files()).isEqualTo(3);
    }

    @Test
    void theKeyGoesWithQueriesAloneAndIntoNoFile() throws IOException {
        service.addOpen(1, "Rain", RESEARCH);

        run(RAIN, 9, 9);

        assertThat(service.server.calls())
                .map(Call::query)
                .map(query -> query.get("api_key"))
                .containsExactly(KEY, null);
        try (Stream<Path> paths = Files.walk(folder)) {
            assertThat(paths.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain(KEY));
        }
    }

    @Test
    void aSpentAllowanceKeepsWhatWasFoundAndNamesTheRemedy() throws IOException {
        IntStream.rangeClosed(1, 4).forEach(i -> service.add(work(i, "Rain " + i, RESEARCH)));
        service.server
                .thenAnswer()
                .next(answer ->
                        Answer.of(429, "").header("X-RateLimit-Remaining", 0).header("X-RateLimit-Reset", 36_000));

        Discovery.Outcome outcome = run(RAIN, 9, 9);

        assertThat(outcome.kept()).hasSize(3);
        assertThat(outcome.failures()).singleElement().asString().contains("600 minutes", "daily allowance");
    }

    @Test
    void aTitleIsNoFormulaInTheReport() throws IOException {
        service.add(work(1, "=SUM(1);+2 Rain", RESEARCH));

        run(RAIN, 9, 9);

        assertThat(report().get(1)).contains(",'=SUM(1);'+2 Rain,");
    }

    @Test
    void aFileOfSeedsMayBeSavedFromASpreadsheet() throws IOException {
        Path file = Files.writeString(folder.resolve("s.csv"), "\uFEFFDOI\r\n\"10.5555/a\";\r\n\r\ndoi:10.5555/B\r\n");

        assertThat(new Search("", List.of(), Search.seedsIn(List.of(file)), 1, 0, 0).seeds())
                .containsExactly("10.5555/a", "10.5555/b");
    }

    private Discovery.Outcome run(Search search, int maxPapers, int maxRequests) throws IOException {
        OpenAlex.Access access = service.access(KEY, maxRequests);
        Discovery.Options options =
                new Discovery.Options(folder.resolve("papers"), folder.resolve("r.csv"), maxPapers, true, false, false);
        Downloader downloader = new Downloader(access.limits(), Downloader.Listener.NONE);
        return new Discovery(search, options, RuleScreenTest.SCREEN, downloader, line -> {}, done -> {}).run(access);
    }

    private List<String> files() throws IOException {
        return InputFiles.children(folder.resolve("papers")).stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }

    private List<String> report() throws IOException {
        return Files.readAllLines(folder.resolve("r.csv"));
    }
}
