package org.climgraph.server;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;

/**
 * The server's addresses. A path is exact, as {@code /health}, or a prefix, as {@code /queries/*}. The empty path is the
 * front page, and {@code /} takes what no other does.
 */
public final class Routes {
    private final Map<String, Methods> paths = new TreeMap<>();
    private final ReviewToken token;
    private Function<String, Route> faultPage = Exchange::plainly;

    Routes(ReviewToken token) {
        this.token = token;
    }

    /** Adds a route for GET and HEAD. */
    public Routes get(String path, Route route) {
        return add("GET", path, route).add("HEAD", path, route);
    }

    /** Adds a POST route that changes nothing. */
    public Routes post(String path, Route route) {
        return add("POST", path, route);
    }

    /** Adds a POST route that changes the store, and so runs only for a request with the review token. */
    public Routes action(String path, Route route) {
        return post(path, exchange -> {
            token.require(exchange);
            route.answer(exchange);
        });
    }

    /** Sets the page that tells a browser why a route failed. */
    public Routes faults(Function<String, Route> page) {
        faultPage = page;
        return this;
    }

    void forEach(BiConsumer<String, HttpServlet> visitor) {
        paths.forEach(visitor);
    }

    private Routes add(String method, String path, Route route) {
        if (paths.computeIfAbsent(path, unused -> new Methods()).routes.put(method, route) != null) {
            throw new IllegalArgumentException("two routes for " + method + " " + path);
        }
        return this;
    }

    private final class Methods extends HttpServlet {
        private static final long serialVersionUID = 1L;

        private final transient Map<String, Route> routes = new TreeMap<>();

        @Override
        protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
            new Exchange(request, response).run(routes.getOrDefault(request.getMethod(), this::refuse), faultPage);
        }

        private void refuse(Exchange exchange) {
            String allowed = String.join(", ", routes.keySet());
            exchange.setHeader("Allow", allowed);
            throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "This address takes only " + allowed);
        }
    }
}
