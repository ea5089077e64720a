package org.climgraph.fetch;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/** What to fetch, and from which server the user or the program set out. It never shows its key. */
public final class Request {
    private static final long DEFAULT_MAX_BYTES = 256L << 20;
    private static final int LONGEST_SHOWN = 160;

    private final URI server;
    private final URI address;
    private final @Nullable Key key;
    private final long maxBytes;

    private record Key(String parameter, String value) {}

    private Request(URI server, URI address, @Nullable Key key, long maxBytes) {
        this.server = server;
        this.address = address;
        this.key = key;
        this.maxBytes = maxBytes;
    }

    /** An address that the user gave or the program knows. For one from a reply, use {@link #follow}. */
    public static Request to(String address) {
        URI uri = parse(null, address);
        return new Request(uri, uri, null, DEFAULT_MAX_BYTES);
    }

    /** An address that a reply gave, perhaps relative. It may lead only to a public host or to the first server. */
    public Request follow(String link) {
        return new Request(server, parse(address, link), key, maxBytes);
    }

    /** Adds a query parameter. */
    public Request with(String parameter, Object value) {
        return new Request(server, append(address, parameter, value.toString()), key, maxBytes);
    }

    /** Adds a query parameter that goes to the first server alone and appears in no message. */
    public Request withKey(String parameter, String value) {
        return new Request(server, address, value.isEmpty() ? null : new Key(parameter, value), maxBytes);
    }

    /** Sets the size past which the body is refused, in place of 256 MB. */
    public Request atMost(long bytes) {
        return new Request(server, address, key, bytes);
    }

    /** The address without its key, fit for messages and provenance. */
    @Override
    public String toString() {
        return hideKey(address.toString());
    }

    /** As {@link #toString}, but without a query so long that it would bury a message. */
    public String brief() {
        String whole = toString();
        return whole.length() > LONGEST_SHOWN ? whole.replaceFirst("\\?.*", "") : whole;
    }

    URI server() {
        return server;
    }

    URI address() {
        return address;
    }

    long maxBytes() {
        return maxBytes;
    }

    boolean staysOnServer() {
        return server.getScheme().equalsIgnoreCase(address.getScheme())
                && server.getRawAuthority().equalsIgnoreCase(address.getRawAuthority());
    }

    URI addressWithKey() {
        if (key == null
                || !staysOnServer()
                || ("&" + address.getRawQuery()).contains("&" + encode(key.parameter()) + "=")) {
            return address;
        }
        return append(address, key.parameter(), key.value());
    }

    String hideKey(String text) {
        return key == null ? text : text.replace(key.value(), "***").replace(encode(key.value()), "***");
    }

    private static URI append(URI uri, String parameter, String value) {
        return URI.create(uri + (uri.getRawQuery() == null ? "?" : "&") + encode(parameter) + "=" + encode(value));
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** The faults leave the address out, since it may hold a password or a key. */
    private static URI parse(@Nullable URI base, String text) {
        try {
            String link =
                    text.strip().replaceFirst("#.*", "").replace(" ", "%20").replace("|", "%7C");
            URI uri = new URI(link);
            if (base != null) {
                // URI.resolve would drop the last step of the path before a bare query.
                uri = base.resolve(link.startsWith("?") ? base.getRawPath() + link : link);
            }
            if (!Objects.toString(uri.getScheme()).matches("(?i)https?") || uri.getHost() == null) {
                throw new InputException("the address is not an http or https address");
            }
            if (uri.getUserInfo() != null
                    || uri.getPort() > 0xffff
                    || uri.getRawAuthority().endsWith(":")) {
                throw new InputException("the address has a user name in it, or an empty or impossible port");
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new InputException("the address is not well formed (" + e.getReason() + ")");
        }
    }
}
