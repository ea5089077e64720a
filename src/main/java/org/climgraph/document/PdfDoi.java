package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.jspecify.annotations.Nullable;

/** Weighs the places where a PDF gives its own DOI. One that only prose or the references give is another work's. */
final class PdfDoi {
    private static final Pattern XMP =
            Pattern.compile("(?:prism:doi|pdfx:doi|crossmark:DOI|dc:identifier)(?:>|=\")([^<\"]++)");
    private static final Pattern OTHER_WORK = Wording.anyOf("other-work");
    private static final Pattern OWN_CITATION = Wording.anyOf("own-citation");
    private static final int XMP_LENGTH = 1 << 18;
    private static final int SHORT_NOTE = 160;

    private final Map<String, Integer> votes = new LinkedHashMap<>();

    void metadata(PDDocument pdf) throws IOException {
        PDDocumentInformation information = pdf.getDocumentInformation();
        StringBuilder fields = new StringBuilder();
        for (String key : List.of("doi", "DOI", "WPS-ARTICLEDOI", "Subject", "Title")) {
            fields.append(information.getCustomMetadataValue(key)).append(' ');
        }
        PDMetadata metadata = pdf.getDocumentCatalog().getMetadata();
        if (metadata != null) {
            try (InputStream in = metadata.exportXMPMetadata()) {
                Matcher field = XMP.matcher(new String(in.readNBytes(XMP_LENGTH), UTF_8));
                field.results().forEach(found -> fields.append(found.group(1)).append(' '));
            }
        }
        vote(fields.toString(), 4);
    }

    void runningHead(String words) {
        vote(words, 2);
    }

    void cover(String words) {
        vote(words, OWN_CITATION.matcher(words).find() ? 3 : 1);
    }

    /** A block of the first page. */
    void front(String words, boolean frontMatter) {
        if (OWN_CITATION.matcher(words).find()) {
            vote(words, 3);
        } else if ((frontMatter || (words.length() < SHORT_NOTE && !FrontMatter.isProse(words)))
                && !OTHER_WORK.matcher(words).find()
                && !References.isEntry(words)) {
            vote(words, 2);
        }
    }

    /** A publisher's note on a later page, such as the dates of receipt. */
    void back(String words) {
        if (OWN_CITATION.matcher(words).lookingAt() || words.startsWith("Submitted") || words.startsWith("Published")) {
            vote(words, 1);
        }
    }

    /** The DOI with the most weight, or the first of several. */
    @Nullable
    String best() {
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private void vote(String words, int weight) {
        // A supplement is a rendition of its article, whose DOI its own extends.
        Dois.in(words).stream()
                .findFirst()
                .ifPresent(doi ->
                        votes.merge(doi.replaceFirst("(?:-supplement|\\.[gst]\\d{3})$", ""), weight, Integer::sum));
    }
}
