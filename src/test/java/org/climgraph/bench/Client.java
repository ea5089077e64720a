package org.climgraph.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;

/** Times HTTP requests up to the last byte of the reply, without compression. */
public record Client(Duration patience, boolean keepsConnections) {
    private static final String RESULTS = "application/sparql-results+json";

    public Client(Duration patience) {
        this(patience, true);
    }

    /** A reply. Its status is 0 if none came whole, and the body then says why. */
    @SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
    public record Reply(int status, byte[] body, double millis) {
        public String text() {
            return new String(body, UTF_8);
        }

        /** The status and the first line, for a reply that is no answer. */
        String fault() {
            String line = text().lines().findFirst().orElse("");
            return (status == 0 ? "" : status + " ") + line.substring(0, Math.min(line.length(), 110));
        }
    }

    public Reply query(URI endpoint, String query) {
        byte[] form = ("query=" + URLEncoder.encode(query, UTF_8)).getBytes(UTF_8);
        return send(endpoint, RESULTS, "application/x-www-form-urlencoded", form);
    }

    Reply get(URI address, String accept) {
        return send(address, accept, "", new byte[0]);
    }

    /** Posts the body, or sends GET if it is empty. */
    Reply send(URI address, String accept, String type, byte[] body) {
        long start = System.nanoTime();
        try {
            HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
            connection.setReadTimeout((int) patience.toMillis());
            connection.setRequestProperty("Accept", accept);
            if (!keepsConnections) {
                connection.setRequestProperty("Connection", "close");
            }
            if (body.length > 0) {
                connection.setDoOutput(true);
                connection.setRequestProperty("Content-Type", type);
                try (OutputStream out = connection.getOutputStream()) {
                    out.write(body);
                }
            }
            int status = connection.getResponseCode();
            try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
                return new Reply(status, in == null ? new byte[0] : in.readAllBytes(), since(start));
            }
        } catch (IOException e) {
            return new Reply(0, e.toString().getBytes(UTF_8), since(start));
        }
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e6;
    }
}
