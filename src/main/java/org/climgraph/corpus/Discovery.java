package org.climgraph.corpus;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.FileUtils;
import org.climgraph.corpus.PdfFolder.Result;
import org.climgraph.corpus.Screening.Decision;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.FetchException;
import org.climgraph.model.InputException;

/**
 * One run of a search into a folder. A run always starts from the beginning, and finds in the folder the pages, verdicts
 * and files that earlier runs paid for, so one that was stopped in any way ends like one that was not.
 */
public final class Discovery {
    /** Few enough that a model reads little past the limit of papers. */
    private static final int BATCH = 25;

    private static final Result NO_FILE = new Result("", "", false);

    /**
     * What to do with the works that are found.
     *
     * @param report the CSV file of decisions
     * @param maxPapers counts the papers whose PDF is in the folder, or without downloads those kept
     * @param refresh whether to ask OpenAlex again, and to try again the copies that failed for good
     */
    public record Options(
            Path folder, Path report, int maxPapers, boolean download, boolean keepUndecided, boolean refresh) {
        public Options {
            if (maxPapers < 1) {
                throw new InputException("the limit of papers must be 1 or more");
            }
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new InputException(folder + ": not a folder");
            }
            if (Files.isDirectory(report)) {
                throw new InputException(report + ": the report must be a file");
            }
        }

        /** Hidden, so that a build of the folder passes over it. */
        public Path state() {
            return folder.resolve(".discovery");
        }
    }

    /**
     * What a run came to, with what earlier runs of the same search did.
     *
     * @param files how many of the kept works have a PDF in the folder
     * @param stopped the limit that ended the run, or empty
     * @param failures one line for each fault of this run
     */
    public record Outcome(
            List<Work> kept,
            int dropped,
            int undecided,
            int files,
            long requests,
            String stopped,
            List<String> failures) {}

    private final Search search;
    private final Options options;
    private final Screen screen;
    private final Downloader downloader;
    private final Consumer<String> messages;
    private final DoubleConsumer progress;

    public Discovery(
            Search search,
            Options options,
            Screen screen,
            Downloader downloader,
            Consumer<String> messages,
            DoubleConsumer progress) {
        this.search = search;
        this.options = options;
        this.screen = screen;
        this.downloader = downloader;
        this.messages = messages;
        this.progress = progress;
    }

    /** Runs the search. It throws only if it fails before any work is screened. */
    public Outcome run(OpenAlex.Access access) throws IOException {
        Path state = Files.createDirectories(options.state());
        try (FileChannel lock =
                FileChannel.open(state.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                throw new InputException(options.folder() + ": another search is writing to this folder");
            }
            if (options.refresh()) {
                FileUtils.deleteDirectory(state.resolve("pages").toFile());
            }
            OpenAlex openAlex = new OpenAlex(access, downloader, state.resolve("pages"));
            PdfFolder pdfs = new PdfFolder(options.folder(), state.resolve("partial"), downloader, openAlex.origin());
            return new Run(pdfs, new ScreeningLog(state.resolve("screening.json"))).crawl(openAlex);
        }
    }

    private final class Run implements Crawl.Taker {
        private final PdfFolder pdfs;
        private final ScreeningLog log;
        private final Set<String> seen = new HashSet<>();
        private final List<Work> kept = new ArrayList<>();
        private final List<Work> postponed = new ArrayList<>();
        private final List<String> failures = new ArrayList<>();
        private int dropped;
        private int undecided;
        private int files;
        private String stopped = "";

        Run(PdfFolder pdfs, ScreeningLog log) {
            this.pdfs = pdfs;
            this.log = log;
        }

        Outcome crawl(OpenAlex openAlex) throws IOException {
            try {
                if (new Crawl(openAlex, search, this).run()) {
                    retry();
                }
                if (!screen.fault().isEmpty()) {
                    fail(screen.fault());
                }
            } catch (InputException e) {
                if (e instanceof FetchException fetch && fetch.kind() == FetchException.Kind.BUDGET_SPENT) {
                    stopped = "the limit of requests is reached; run the same command to go on";
                } else if (kept.size() + dropped + undecided == 0) {
                    throw e;
                } else {
                    fail(e.getMessage() + "; run the same command to go on");
                }
            }
            log.save(options.report());
            return new Outcome(
                    List.copyOf(kept),
                    dropped,
                    undecided,
                    files,
                    downloader.requests(),
                    stopped,
                    List.copyOf(failures));
        }

        @Override
        public boolean take(List<Work> works, String foundBy) {
            boolean seeds = foundBy.equals(Crawl.SEED);
            List<Work> fresh = works.stream()
                    .filter(work -> (seeds || search.covers(work.year())) && seen.add(work.identity()))
                    .toList();
            for (List<Work> batch : Lists.partition(fresh, BATCH)) {
                Map<String, Screening> screenings = seeds ? Map.of() : screen.screen(batch);
                for (Work work : batch) {
                    Screening screening = seeds
                            ? new Screening(Decision.KEPT, "it was given as a seed", "")
                            : screenings.get(work.id());
                    if (screening == null) {
                        throw new InputException(screen.fault());
                    }
                    settle(work, foundBy, screening);
                    if (isFull()) {
                        return false;
                    }
                }
            }
            return true;
        }

        private boolean isFull() {
            int papers = options.download() ? files : kept.size();
            progress.accept((double) papers / options.maxPapers());
            if (papers >= options.maxPapers()) {
                stopped = "the limit of papers is reached; raise --max-papers to go on";
            }
            return !stopped.isEmpty();
        }

        /** Last, so that servers which are down cannot use up each run's requests before it reaches anything new. */
        private void retry() {
            for (int i = 0; i < postponed.size() && !isFull(); i++) {
                Work work = postponed.get(i);
                ScreeningLog.Row row = log.row(work).orElseThrow();
                Result pdf = download(work);
                files += pdf.file().isEmpty() ? 0 : 1;
                log.put(work, row.foundBy(), row.screening(), pdf);
            }
        }

        private void settle(Work work, String foundBy, Screening screening) {
            Decision decision = screening.decision();
            Result pdf = pdfs.present(work).orElse(NO_FILE);
            if (decision == Decision.DROPPED) {
                dropped++;
            } else if (decision == Decision.UNDECIDED && !options.keepUndecided()) {
                undecided++;
            } else {
                kept.add(work);
                if (pdf.file().isEmpty() && options.download()) {
                    Result earlier = log.row(work).map(ScreeningLog.Row::pdf).orElse(NO_FILE);
                    // The row stands even if the limit of requests ends the run during the download.
                    log.put(work, foundBy, screening, NO_FILE);
                    pdf = obtain(work, earlier);
                }
                files += pdf.file().isEmpty() ? 0 : 1;
            }
            log.put(work, foundBy, screening, pdf);
        }

        private Result obtain(Work work, Result earlier) {
            if (work.pdfs().isEmpty()) {
                return new Result("", "no open-access PDF is known", false);
            }
            if (earlier.fault().isEmpty() || options.refresh()) {
                return download(work);
            }
            if (!earlier.lasting()) {
                postponed.add(work);
            }
            return earlier;
        }

        private Result download(Work work) {
            Result pdf = pdfs.download(work);
            if (pdf.file().isEmpty()) {
                fail(work.id() + ": " + pdf.fault());
            }
            return pdf;
        }

        @Override
        public List<Work> kept() {
            return kept;
        }

        @Override
        public void unknownSeed(String doi) {
            fail(doi + ": OpenAlex has no work with this DOI");
        }

        private void fail(String line) {
            failures.add(line);
            messages.accept(line);
        }
    }
}
