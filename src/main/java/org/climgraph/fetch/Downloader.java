package org.climgraph.fetch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.file.PathUtils;
import org.climgraph.fetch.FetchException.Kind;
import org.climgraph.model.InputException;

/** Fetches over HTTP with retries, within a budget of requests. It is thread-safe if its listener is. */
public final class Downloader {
    private static final int ATTEMPTS = 6;
    private static final int MAX_REDIRECTS = 10;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> PASSING = Set.of(408, 416, 425, 429, 500, 502, 503, 504);
    private static final String USER_AGENT = "climgraph/"
            + Objects.requireNonNullElse(Downloader.class.getPackage().getImplementationVersion(), "development");

    /**
     * How hard to try.
     *
     * @param maxRequests counts retries and redirects too
     * @param timeout the longest silence of a server
     * @param firstPause the wait before the first retry, which doubles with each further one
     */
    public record Limits(long maxRequests, Duration timeout, Duration firstPause) {
        public static final Limits DEFAULT = new Limits(Long.MAX_VALUE, Duration.ofSeconds(60), Duration.ofMillis(500));

        public Limits withMaxRequests(long requests) {
            return new Limits(requests, timeout, firstPause);
        }
    }

    /** Hears how downloads are going, on the thread that asked for them. */
    public interface Listener {
        Listener NONE = new Listener() {};

        /** The total is -1 when unknown. */
        default void received(String address, long bytes, long total) {}

        /** Gives a line for the user on why the download waits. */
        default void waiting(String line, Duration pause) {}
    }

    /** A whole reply. */
    public static final class Reply {
        private final HttpHeaders headers;
        private final byte[] body;

        private Reply(HttpHeaders headers, byte[] body) {
            this.headers = headers;
            this.body = body;
        }

        public Optional<String> header(String name) {
            return headers.firstValue(name);
        }

        public byte[] body() {
            return body;
        }
    }

    /** A refusal that may pass. */
    private static final class Busy extends IOException {
        private static final long serialVersionUID = 1L;
        private final int status;
        private final Duration pause;

        Busy(String message, int status, Duration pause) {
            super(message);
            this.status = status;
            this.pause = pause;
        }
    }

    private final Limits limits;
    private final Listener listener;
    private final HttpClient client;
    private final AtomicLong requests = new AtomicLong();

    public Downloader(Limits limits, Listener listener) {
        this.limits = limits;
        this.listener = listener;
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(limits.timeout())
                .build();
    }

    /** How many requests it has sent. */
    public long requests() {
        return Math.min(requests.get(), limits.maxRequests());
    }

    /**
     * Fetches a page of a service into memory.
     *
     * @throws FetchException if no whole reply comes
     */
    public Reply get(Request request) {
        try {
            Path folder = Files.createTempDirectory("climgraph-");
            try {
                Path file = folder.resolve("reply");
                return new Reply(fetch(request, file, true), Files.readAllBytes(file));
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Fetches a file. The target appears only when it is whole; what came before a break stays hidden beside it, and
     * this or a later call asks for the rest.
     *
     * @throws FetchException if no whole file comes
     */
    public HttpHeaders download(Request request, Path target) {
        try {
            Files.createDirectories(target.toAbsolutePath().getParent());
            return fetch(request, target, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private HttpHeaders fetch(Request request, Path target, boolean service) throws IOException {
        Transfer transfer = new Transfer(request, target, listener);
        try {
            long furthest = transfer.part().size();
            for (int failures = 1; failures <= ATTEMPTS; failures++) {
                try {
                    Optional<HttpHeaders> headers = attempt(request, transfer, service);
                    if (headers.isPresent()) {
                        return headers.get();
                    }
                } catch (FileSystemException e) {
                    throw e;
                } catch (IOException e) {
                    if (transfer.part().size() > furthest) {
                        furthest = transfer.part().size();
                        failures = 1;
                    }
                    pause(request, e, failures);
                }
            }
            throw new FetchException(request, Kind.PASSING, 0, "the reply broke off each time");
        } catch (FetchException e) {
            if (e.kind() == Kind.LASTING || transfer.part().resumeHeaders().isEmpty()) {
                transfer.part().discard();
            }
            throw e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FetchException(request, Kind.PASSING, 0, "interrupted");
        }
    }

    private Optional<HttpHeaders> attempt(Request request, Transfer transfer, boolean service)
            throws IOException, InterruptedException {
        Request hop = request;
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            var response = client.send(
                    prepare(hop, transfer.part().resumeHeaders(), service), HttpResponse.BodyHandlers.ofPublisher());
            int status = response.statusCode();
            HttpHeaders headers = response.headers();
            try (Body body = new Body(limits.timeout())) {
                response.body().subscribe(body);
                if (status == 200 || status == 206) {
                    return transfer.receive(status == 206, headers, body) ? Optional.of(headers) : Optional.empty();
                }
                if (REDIRECTS.contains(status) && headers.firstValue("Location").isPresent()) {
                    hop = redirect(hop, headers.firstValue("Location").get());
                    continue;
                }
                if (status == 416) {
                    transfer.part().discard();
                }
                String answer = "the server answered " + status + explanation(hop, headers, body);
                // Services answer 403 to a client that is too fast; a file server means it.
                if (PASSING.contains(status) || (service && status == 403)) {
                    throw new Busy(answer, status, askedPause(headers));
                }
                throw new FetchException(request, Kind.LASTING, status, answer);
            }
        }
        throw new FetchException(request, Kind.LASTING, 0, "more than " + MAX_REDIRECTS + " redirects");
    }

    private HttpRequest prepare(Request hop, Map<String, String> resume, boolean service) throws UnknownHostException {
        if (!Addresses.allowed(hop.server(), hop.address())) {
            throw new FetchException(hop, Kind.LASTING, 0, "a reply may not lead to a private address");
        }
        if (requests.incrementAndGet() > limits.maxRequests()) {
            throw new FetchException(
                    hop, Kind.BUDGET_SPENT, 0, "the limit of " + limits.maxRequests() + " requests is reached");
        }
        HttpRequest.Builder builder = HttpRequest.newBuilder(hop.addressWithKey())
                .timeout(limits.timeout())
                .header("User-Agent", USER_AGENT)
                .header("Accept-Encoding", service && resume.isEmpty() ? "gzip" : "identity");
        resume.forEach(builder::header);
        return builder.build();
    }

    private static Request redirect(Request from, String location) {
        try {
            Request to = from.follow(location);
            if (from.address().getScheme().equalsIgnoreCase("https")
                    && to.address().getScheme().equalsIgnoreCase("http")) {
                throw new InputException("it leads from https to http");
            }
            return to;
        } catch (InputException e) {
            throw new FetchException(from, Kind.LASTING, 0, "a redirect was refused: " + e.getMessage());
        }
    }

    /** The start of an error's body, unless that is a web page or is packed. */
    private static String explanation(Request request, HttpHeaders headers, Body body) throws IOException {
        if (headers.firstValue("Content-Encoding").isPresent()) {
            return "";
        }
        String text = request.hideKey(new String(body.readNBytes(4096), StandardCharsets.UTF_8))
                .strip();
        return text.isEmpty() || text.startsWith("<")
                ? ""
                : " (" + text.substring(0, Math.min(200, text.length())) + ")";
    }

    private static Duration askedPause(HttpHeaders headers) {
        String asked = headers.firstValue("Retry-After")
                .or(() -> headers.firstValue("X-RateLimit-Remaining")
                        .filter("0"::equals)
                        .flatMap(spent -> headers.firstValue("X-RateLimit-Reset")))
                .orElse("0");
        try {
            return asked.matches("\\d{1,12}")
                    ? Duration.ofSeconds(Long.parseLong(asked))
                    : Duration.between(
                            ZonedDateTime.now(ZoneOffset.UTC),
                            ZonedDateTime.parse(asked, DateTimeFormatter.RFC_1123_DATE_TIME));
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }

    private void pause(Request request, IOException fault, int failures) throws InterruptedException {
        int status = fault instanceof Busy busy ? busy.status : 0;
        Duration pause = limits.firstPause().multipliedBy(1L << (failures - 1));
        if (fault instanceof Busy busy && busy.pause.compareTo(pause) > 0) {
            pause = busy.pause;
        }
        String cause = describe(fault);
        if (pause.compareTo(LONGEST_WAIT) > 0) {
            throw new FetchException(
                    request, Kind.PASSING, status, cause + " and asks to wait " + pause.toMinutes() + " minutes");
        }
        FetchException failure = new FetchException(request, Kind.PASSING, status, cause);
        if (failures == ATTEMPTS) {
            throw failure;
        }
        listener.waiting(failure.getMessage() + "; trying again", pause);
        Thread.sleep(pause.toMillis());
    }

    private static String describe(IOException fault) {
        if (fault instanceof HttpTimeoutException) {
            return "the server did not answer in time";
        }
        if (fault instanceof ConnectException || fault instanceof UnknownHostException) {
            return "the server cannot be reached";
        }
        return Objects.requireNonNullElse(fault.getMessage(), "the reply broke off");
    }
}
