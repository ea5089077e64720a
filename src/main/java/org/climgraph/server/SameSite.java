package org.climgraph.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpStatus;

/** Keeps the pages of other sites, open in the user's browser, from reading the graph unless they are allowed to. */
final class SameSite extends HttpFilter {
    private static final long serialVersionUID = 1L;
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]", Pattern.CASE_INSENSITIVE);
    private static final String POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
            + " object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private final boolean loopback;
    private final transient Access access;

    SameSite(boolean loopback, Access access) {
        this.loopback = loopback;
        this.access = access;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Exchange exchange = new Exchange(request, response);
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader("Referrer-Policy", "same-origin");
        Optional<String> allowed = exchange.header("Origin").filter(access::allows);
        allowed.ifPresent(origin -> response.setHeader("Access-Control-Allow-Origin", origin));
        // A site can point its own name at this machine, and would then count as the same origin.
        if (loopback && !isOwnName(request.getServerName())) {
            refuse(exchange, "This server answers only to localhost; behind a proxy, start it with --public-url");
        } else if (exchange.isFromOtherSite() && allowed.isEmpty() && !isFollowedLink(request)) {
            refuse(exchange, "Requests from other sites are refused, unless --allow-origin names them");
        } else if (allowed.isPresent() && request.getMethod().equals("OPTIONS")) {
            response.setHeader("Access-Control-Allow-Methods", "GET, POST");
            response.setHeader("Access-Control-Allow-Headers", "Accept, Content-Type");
            response.setStatus(HttpStatus.NO_CONTENT_204);
        } else {
            chain.doFilter(request, response);
        }
    }

    private boolean isOwnName(String host) {
        URI proxy = access.publicUrl();
        return LOOPBACK.matcher(host).matches() || (proxy != null && host.equalsIgnoreCase(proxy.getHost()));
    }

    private static boolean isFollowedLink(HttpServletRequest request) {
        return request.getHeader("Origin") == null && "document".equals(request.getHeader("Sec-Fetch-Dest"));
    }

    private static void refuse(Exchange exchange, String reason) throws IOException {
        exchange.setStatus(HttpStatus.FORBIDDEN_403);
        exchange.send(MediaTypes.TEXT, reason + "\n");
    }
}
