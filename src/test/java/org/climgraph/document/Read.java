package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import org.climgraph.model.Document;

/** Short ways for a test to read a paper and look at it. */
final class Read {
    private Read() {}

    static Document file(String name, String content) {
        return Documents.read(name, content.getBytes(UTF_8));
    }

    /** Each passage as its kind, a space and its words. */
    static List<String> passages(Document document) {
        return document.passages().stream()
                .map(passage -> passage.kind() + " " + passage.span().of(document.text()))
                .toList();
    }

    /** Each row of the first table, with a bar between cells. */
    static List<String> rows(Document document) {
        return document.tables().get(0).rows().stream()
                .map(row -> String.join(
                        "|", row.stream().map(cell -> cell.of(document.text())).toList()))
                .toList();
    }

    static String caption(Document document) {
        return requireNonNull(document.tables().get(0).caption()).of(document.text());
    }
}
