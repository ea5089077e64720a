package org.climgraph.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps the pages of other sites, open in the user's browser, from reading the graph or running queries on it. */
final class SameSite extends HttpFilter {
    private static final long serialVersionUID = 1L;
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]", Pattern.CASE_INSENSITIVE);

    private final boolean loopback;

    SameSite(boolean loopback) {
        this.loopback = loopback;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
        Optional<String> refusal = refusal(request);
        if (refusal.isPresent()) {
            response.sendError(HttpServletResponse.SC_FORBIDDEN, refusal.get());
        } else {
            chain.doFilter(request, response);
        }
    }

    private Optional<String> refusal(HttpServletRequest request) {
        // A site can point its own name at this machine, and would then count as the same origin.
        if (loopback && !LOOPBACK.matcher(request.getServerName()).matches()) {
            return Optional.of("This server answers only to localhost");
        }
        String origin = request.getHeader("Origin");
        boolean foreign = origin != null && !origin.endsWith("://" + request.getHeader("Host"));
        // Images and scripts are fetched with no Origin. A link that the user follows is let through.
        String site = request.getHeader("Sec-Fetch-Site");
        boolean embedded = ("cross-site".equals(site) || "same-site".equals(site))
                && !"document".equals(request.getHeader("Sec-Fetch-Dest"));
        return foreign || embedded ? Optional.of("Requests from other sites are refused") : Optional.empty();
    }
}
