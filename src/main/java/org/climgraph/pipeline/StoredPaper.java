package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.climgraph.model.Ids;
import org.climgraph.rdf.Iris;
import org.climgraph.rdf.Paper;

/**
 * The stored files that are renditions of one paper.
 *
 * @param files the best first, which is the one that is read
 */
record StoredPaper(String id, List<StoredFile> files) {
    /** Long enough that a title which holds it is not a coincidence. */
    private static final int DISTINCTIVE_TITLE = 20;
    /** One character in this many may differ: markup, a lost symbol, a spelling. */
    private static final int CHARACTERS_PER_EDIT = 10;

    /** Files can be renditions of one paper only if this is the same for them. */
    static String group(StoredFile file) {
        String doi = file.doi();
        return doi != null ? Iris.doi(doi) : "paper/" + file.textHash();
    }

    /** The papers among the files of one group. That of the best file keeps the DOI as its IRI. */
    static List<StoredPaper> among(Collection<StoredFile> group) {
        List<List<StoredFile>> papers = new ArrayList<>();
        for (StoredFile file : group.stream().sorted(StoredFile.RANKING).toList()) {
            papers.stream()
                    .filter(files -> files.stream().anyMatch(other -> areRenditions(file, other)))
                    .findFirst()
                    .ifPresentOrElse(files -> files.add(file), () -> papers.add(new ArrayList<>(List.of(file))));
        }
        List<StoredPaper> named = new ArrayList<>();
        for (List<StoredFile> files : papers) {
            StoredFile best = files.get(0);
            String id = named.isEmpty() ? group(best) : "paper/" + Ids.hash(group(best), best.textHash());
            named.add(new StoredPaper(id, List.copyOf(files)));
        }
        return named;
    }

    StoredFile best() {
        return files.get(0);
    }

    Paper paper() {
        List<Paper.Rendition> renditions = files.stream()
                .map(file -> new Paper.Rendition(file.hash(), file.name(), file.format()))
                .distinct()
                .toList();
        return new Paper(id, best().title().isBlank() ? best().name() : best().title(), best().doi(), renditions);
    }

    /** Whether both give the same graph, wherever their files lie. */
    boolean hasGraphOf(StoredPaper other) {
        return best().object().equals(other.best().object()) && paper().equals(other.paper());
    }

    /** Whether another is this paper after a change of files, be it an edit that gives it a new id. */
    boolean livesOnIn(StoredPaper other) {
        long signs = Stream.of(
                        id.equals(other.id),
                        shares(other, StoredFile::location),
                        titlesAgree(best().title(), other.best().title()))
                .filter(sign -> sign)
                .count();
        return shares(other, StoredFile::textHash) || signs >= 2;
    }

    private boolean shares(StoredPaper other, Function<StoredFile, String> part) {
        return files.stream().map(part).anyMatch(other.files.stream().map(part).toList()::contains);
    }

    private static boolean areRenditions(StoredFile a, StoredFile b) {
        return a.hash().equals(b.hash()) || a.textHash().equals(b.textHash()) || titlesAgree(a.title(), b.title());
    }

    /** Readers may cut a title short or take in its subtitle, and a supplement puts words before it. */
    static boolean titlesAgree(String first, String second) {
        String a = Ids.key(first);
        String b = Ids.key(second);
        int shorter = Math.min(a.length(), b.length());
        if (shorter >= DISTINCTIVE_TITLE && (a.contains(b) || b.contains(a))) {
            return true;
        }
        return shorter > 0
                && digits(a).equals(digits(b))
                && new LevenshteinDistance(shorter / CHARACTERS_PER_EDIT).apply(a, b) >= 0;
    }

    private static String digits(String key) {
        return key.replaceAll("\\D", "");
    }
}
