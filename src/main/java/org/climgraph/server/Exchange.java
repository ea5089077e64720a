package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.climgraph.model.InputException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.slf4j.LoggerFactory;

/** A request and its response. */
public final class Exchange {
    /** The most that a query or a form may take. */
    static final int MOST_REQUEST_BYTES = 1 << 20;

    private static final int LEAST_GZIP_BYTES = 1_400;
    private static final int GZIP_BUFFER_BYTES = 16_384;

    private final HttpServletRequest request;
    private final HttpServletResponse response;

    Exchange(HttpServletRequest request, HttpServletResponse response) {
        this.request = request;
        this.response = response;
    }

    /** The path as it was sent, still percent-encoded. */
    public String path() {
        return request.getRequestURI();
    }

    /** What stands for the {@code *} of the route's path, decoded. */
    public String rest() {
        return Objects.requireNonNullElse(request.getPathInfo(), "/").substring(1);
    }

    /** A parameter of the address or of a posted form. */
    public Optional<String> parameter(String name) {
        return values(name).stream().findFirst();
    }

    public String required(String name) {
        return parameter(name)
                .orElseThrow(() -> new Refusal(HttpStatus.BAD_REQUEST_400, "Give the parameter '" + name + "'"));
    }

    public List<String> values(String name) {
        return List.of(form().getOrDefault(name, new String[0]));
    }

    /** The first value of each parameter. */
    public Map<String, String> parameters() {
        Map<String, String> first = new LinkedHashMap<>();
        form().forEach((name, values) -> first.put(name, values[0]));
        return first;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(request.getHeader(name));
    }

    /** The request's body, which is refused if it is larger than this. */
    public byte[] body(int mostBytes) throws IOException {
        requireAtMost(request.getContentLengthLong(), mostBytes);
        byte[] body = request.getInputStream().readNBytes(mostBytes + 1);
        requireAtMost(body.length, mostBytes);
        return body;
    }

    /**
     * Negotiates the media type: the one that the parameter {@code format} names, or else the one that the Accept header
     * prefers, the earlier offer winning a tie.
     */
    public String choose(List<String> offers) {
        return MediaTypes.choose(offers, parameter("format").or(() -> parameter("output")), header("Accept"));
    }

    public void setStatus(int status) {
        response.setStatus(status);
    }

    public void setHeader(String name, String value) {
        response.setHeader(name, value);
    }

    public void redirect(int status, String location) {
        response.setStatus(status);
        response.setHeader("Location", location);
    }

    public void send(String mediaType, String text) throws IOException {
        send(mediaType, text.getBytes(UTF_8));
    }

    /** Sends the whole body, compressed if the client takes that. Text must be UTF-8. */
    public void send(String mediaType, byte[] body) throws IOException {
        send(mediaType, new ByteArrayInputStream(body), body.length);
    }

    void send(String mediaType, InputStream body, long length) throws IOException {
        response.setContentType(mediaType.startsWith("text/") ? mediaType + ";charset=utf-8" : mediaType);
        response.setHeader("Vary", "Accept, Accept-Encoding, Origin");
        if (length < LEAST_GZIP_BYTES || !takesGzip()) {
            response.setContentLengthLong(length);
            body.transferTo(response.getOutputStream());
            return;
        }
        response.setHeader("Content-Encoding", "gzip");
        GzipParameters quick = new GzipParameters();
        quick.setCompressionLevel(Deflater.BEST_SPEED);
        quick.setBufferSize(GZIP_BUFFER_BYTES);
        try (OutputStream gzip = new GzipCompressorOutputStream(response.getOutputStream(), quick)) {
            body.transferTo(gzip);
        }
    }

    /** Whether a page of another site made the request, or holds the link that was followed. */
    boolean isFromOtherSite() {
        return header("Origin")
                        .filter(origin -> !origin.endsWith("://" + request.getHeader("Host")))
                        .filter(origin -> !header("Sec-Fetch-Site").equals(Optional.of("same-origin")))
                        .isPresent()
                || header("Sec-Fetch-Site")
                        .filter(site -> site.endsWith("-site"))
                        .isPresent();
    }

    /** The front page's address, as the client knows it. */
    String root() {
        return "http://" + header("Host").orElse("localhost:" + request.getLocalPort()) + "/";
    }

    /** Runs a route, and answers with a line of text if it fails. */
    void run(Route route) throws IOException {
        run(route, Exchange::plainly);
    }

    /** Like {@link #run(Route)}, but a browser gets the page that is made for the reason. */
    void run(Route route, Function<String, Route> faultPage) throws IOException {
        Function<String, Route> telling =
                header("Accept").orElse("").startsWith(MediaTypes.HTML) ? faultPage : Exchange::plainly;
        try {
            route.answer(this);
        } catch (Refusal e) {
            fail(e.status(), e, telling);
        } catch (InputException e) {
            fail(HttpStatus.BAD_REQUEST_400, e, telling);
        } catch (StackOverflowError e) {
            fail(HttpStatus.BAD_REQUEST_400, new InputException("The request is nested too deeply"), telling);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Exchange.class).warn("{} failed", path(), e);
            fail(e instanceof HttpException http ? http.getCode() : HttpStatus.INTERNAL_SERVER_ERROR_500, e, telling);
        }
    }

    private void fail(int status, RuntimeException fault, Function<String, Route> telling) throws IOException {
        if (response.isCommitted()) {
            // Jetty then breaks the connection, which is the only way left to tell the client.
            throw new IOException(fault);
        }
        response.resetBuffer();
        response.setStatus(status);
        response.setHeader("Content-Encoding", null);
        if (status == HttpStatus.TOO_MANY_REQUESTS_429) {
            response.setHeader("Retry-After", "5");
        }
        telling.apply(Objects.requireNonNullElse(fault.getMessage(), fault.toString()))
                .answer(this);
    }

    static Route plainly(String reason) {
        return exchange -> exchange.send(MediaTypes.TEXT, reason + "\n");
    }

    private Map<String, String[]> form() {
        if (header("Content-Type")
                .filter(type -> type.startsWith("application/x-www-form-urlencoded"))
                .isPresent()) {
            requireAtMost(request.getContentLengthLong(), MOST_REQUEST_BYTES);
        }
        try {
            return request.getParameterMap();
        } catch (RuntimeException e) {
            // Jetty takes a form that turns out too large, having stated no length, for a malformed one.
            if (ExceptionUtils.getRootCauseMessage(e).contains("too large")) {
                requireAtMost(Long.MAX_VALUE, MOST_REQUEST_BYTES);
            }
            throw e;
        }
    }

    private boolean takesGzip() {
        QuotedQualityCSV encodings = new QuotedQualityCSV();
        header("Accept-Encoding").ifPresent(encodings::addValue);
        return encodings.getValues().contains("gzip");
    }

    private static void requireAtMost(long bytes, int mostBytes) {
        if (bytes > mostBytes) {
            throw new Refusal(
                    HttpStatus.PAYLOAD_TOO_LARGE_413, "The request is larger than " + (mostBytes >> 10) + " kB");
        }
    }
}
