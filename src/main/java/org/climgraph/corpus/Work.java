package org.climgraph.corpus;

import java.util.List;

/**
 * What OpenAlex records of a publication. A text that it lacks is empty, and a year 0.
 *
 * @param id such as {@code W2741809807}
 * @param doi in lower case, without a resolver
 * @param topics each with its ancestors after it
 * @param references the ids of the works that it cites
 * @param pdfs the addresses of open-access copies, the best first
 * @param licence that of the best open-access copy
 * @param updated when the record last changed, as an ISO date and time
 */
public record Work(
        String id,
        String doi,
        String title,
        String summary,
        String type,
        int year,
        boolean retracted,
        int citations,
        List<Author> authors,
        Named venue,
        List<List<Named>> topics,
        List<String> references,
        List<String> pdfs,
        String licence,
        String updated) {
    public static final String OPENALEX = "https://openalex.org/";

    /**
     * A person, institution, venue or topic.
     *
     * @param iri OpenAlex's
     * @param registered its ORCID or ROR IRI
     */
    public record Named(String iri, String registered, String name) {}

    /** A person with the institutions that this work gives them. */
    public record Author(Named person, List<Named> institutions) {}

    /** What two records of one publication share. */
    public String identity() {
        return doi.isEmpty() ? id : doi;
    }

    /** The words that screening reads. */
    String text() {
        return title + "\n" + summary;
    }
}
