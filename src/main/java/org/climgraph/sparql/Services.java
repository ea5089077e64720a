package org.climgraph.sparql;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.stream.Stream;
import org.climgraph.model.InputException;

/** The endpoints that SERVICE may call, each by its exact address. */
public record Services(List<String> endpoints) {
    public static final Services NONE = new Services(List.of());
    public static final Services PUBLIC =
            new Services(List.of("https://query.wikidata.org/sparql", "https://dbpedia.org/sparql"));

    public Services {
        endpoints = List.copyOf(endpoints);
        for (String endpoint : endpoints) {
            if (!isEndpoint(endpoint)) {
                throw new InputException("an endpoint's address must be like https://example.org/sparql,"
                        + " with no password or fragment");
            }
        }
    }

    public Services and(List<String> more) {
        return new Services(
                Stream.concat(endpoints.stream(), more.stream()).distinct().toList());
    }

    /** The allowed address that an IRI stands for. Published queries often have http for an endpoint of https. */
    String require(String iri) {
        return Stream.of(iri, iri.replaceFirst("^http:", "https:"))
                .filter(endpoints::contains)
                .findFirst()
                .orElseThrow(
                        () -> new InputException("SERVICE <" + iri + "> is not allowed; add it with --allow-service"));
    }

    private static boolean isEndpoint(String address) {
        try {
            URI uri = new URI(address);
            return address.matches("https?://.*")
                    && uri.getHost() != null
                    && uri.getUserInfo() == null
                    && uri.getFragment() == null;
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
