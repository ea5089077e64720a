package org.climgraph.server;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Who may use a server, besides its own pages and programs that reach its address.
 *
 * @param origins the sites whose pages may read the graph, or {@code *}
 * @param publicUrl where a reverse proxy shows the server
 * @param reviewToken the secret that review actions must carry
 */
public record Access(
        List<String> origins,
        @Nullable URI publicUrl,
        @Nullable String reviewToken) {
    private static final Pattern SITE = Pattern.compile("https?://[^/?#\\s]+/?", Pattern.CASE_INSENSITIVE);

    public static final Access PRIVATE = new Access(List.of(), null, null);

    public Access {
        origins = origins.stream()
                .map(origin -> origin.equals("*") ? origin : site(origin))
                .toList();
        publicUrl = publicUrl == null ? null : URI.create(site(publicUrl.toString()) + "/");
    }

    boolean allows(String origin) {
        return origins.contains("*") || origins.contains(origin);
    }

    private static String site(String address) {
        if (!SITE.matcher(address).matches()) {
            throw new InputException(
                    "'" + address + "' must be a site's address with no path, like https://example.org");
        }
        return Strings.CS.removeEnd(address.toLowerCase(Locale.ROOT), "/");
    }

    /** Leaves the token out. */
    @Override
    public String toString() {
        return "Access" + origins + " at " + publicUrl;
    }
}
