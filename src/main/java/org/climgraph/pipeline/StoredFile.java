package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.climgraph.document.Documents;
import org.climgraph.model.Document;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.jspecify.annotations.Nullable;

/**
 * A file as the ledger has it: enough to tell which paper it belongs to without loading its text.
 *
 * @param hash the SHA-256 of the file
 * @param object the ledger's name for the file's document
 */
record StoredFile(
        String hash,
        String location,
        String object,
        String format,
        String title,
        @Nullable String doi,
        String textHash,
        String wordprint,
        int length,
        int rank) {
    static final String PREFIX = "file/";

    /** The best rendition first. The place on disk comes last, so that it never decides between two texts. */
    static final Comparator<StoredFile> RANKING = Comparator.comparingInt(StoredFile::rank)
            .thenComparing(StoredFile::length, Comparator.reverseOrder())
            .thenComparing(StoredFile::hash)
            .thenComparing(StoredFile::name)
            .thenComparing(StoredFile::location);

    /** Reads a file's content, and hands its document to {@code keep}, which gives the object's name. */
    static Attempt<StoredFile> read(Input input, byte[] content, String hash, Function<byte[], String> keep) {
        return Attempt.of(input.shown(), () -> Documents.read(input.name(), content))
                .then(document -> Attempt.of(input.shown(), () -> Documents.rank(document))
                        .map(rank ->
                                of(hash, input.location(), keep.apply(DocumentJson.write(document)), document, rank)));
    }

    static StoredFile of(String hash, String location, String object, Document document, int rank) {
        return new StoredFile(
                hash,
                location,
                object,
                document.format(),
                document.title(),
                document.doi(),
                document.textHash(),
                Wordprint.of(document),
                document.text().length(),
                rank);
    }

    static StoredFile of(Entry entry) {
        Map<String, String> meta = entry.meta();
        int slash = entry.key().indexOf('/', PREFIX.length());
        return new StoredFile(
                entry.key().substring(PREFIX.length(), slash),
                entry.key().substring(slash + 1),
                requireNonNull(entry.object()),
                requireNonNull(meta.get("format")),
                requireNonNull(meta.get("title")),
                meta.get("doi"),
                requireNonNull(meta.get("textHash")),
                requireNonNull(meta.get("wordprint")),
                Integer.parseInt(requireNonNull(meta.get("length"))),
                Integer.parseInt(requireNonNull(meta.get("rank"))));
    }

    Entry entry() {
        Map<String, String> meta = new HashMap<>(
                Map.of("format", format, "title", title, "textHash", textHash, "rank", Integer.toString(rank)));
        meta.put("wordprint", wordprint);
        meta.put("length", Integer.toString(length));
        if (doi != null) {
            meta.put("doi", doi);
        }
        return new Entry(key(), object, meta);
    }

    String key() {
        return PREFIX + hash + "/" + location;
    }

    String name() {
        return Locations.name(location);
    }

    Document document(Ledger ledger) {
        return DocumentJson.read(ledger.read(object));
    }

    StoredFile ranked(int otherRank) {
        return new StoredFile(hash, location, object, format, title, doi, textHash, wordprint, length, otherRank);
    }

    StoredFile at(String otherLocation) {
        return new StoredFile(hash, otherLocation, object, format, title, doi, textHash, wordprint, length, rank);
    }
}
