package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.climgraph.model.Ids;
import org.climgraph.rdf.Iris;
import org.climgraph.rdf.Paper;
import org.jspecify.annotations.Nullable;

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

    /** Files can be renditions of one paper only if a chain of shared keys leads from one to the other. */
    static List<String> keys(StoredFile file) {
        String title = Ids.key(file.title());
        return isDistinctive(title) ? List.of(group(file), "title/" + title) : List.of(group(file));
    }

    /** The papers among files that such chains join, in the order of their ids. */
    static List<StoredPaper> among(Collection<StoredFile> files) {
        List<StoredPaper> apart = files.stream().collect(groupingBy(StoredPaper::group)).values().stream()
                .flatMap(group -> inGroup(group).stream())
                .sorted(Comparator.comparing((StoredPaper paper) -> paper.doi() == null)
                        .thenComparing(StoredPaper::best, StoredFile.RANKING))
                .toList();
        List<StoredPaper> papers = new ArrayList<>();
        for (StoredPaper paper : apart) {
            // A file with no DOI that matches both a preprint and its article could be either.
            List<StoredPaper> same = paper.doi() != null
                    ? List.of()
                    : papers.stream().filter(paper::repeats).limit(2).toList();
            if (same.size() == 1) {
                papers.set(papers.indexOf(same.get(0)), same.get(0).with(paper));
            } else {
                papers.add(paper);
            }
        }
        return papers.stream().sorted(Comparator.comparing(StoredPaper::id)).toList();
    }

    private static String group(StoredFile file) {
        String doi = file.doi();
        return doi != null ? Iris.doi(doi) : "paper/" + file.textHash();
    }

    /** The papers among the files of one DOI or text. That of the best file keeps the DOI as its IRI. */
    private static List<StoredPaper> inGroup(Collection<StoredFile> group) {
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

    /** The best file may be one that shows no DOI. */
    @Nullable
    String doi() {
        return files.stream()
                .map(StoredFile::doi)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Whether another paper has the same DOI, and the IRI that goes with it. */
    boolean sharesItsDoi() {
        return doi() != null && !Ids.isPublic(id);
    }

    Paper paper() {
        List<Paper.Rendition> renditions = files.stream()
                .map(file -> new Paper.Rendition(file.hash(), file.name(), file.format()))
                .distinct()
                .toList();
        return new Paper(id, best().title().isBlank() ? best().name() : best().title(), doi(), renditions);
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

    /** Whether a file of each has the same title and much of the same wording. */
    private boolean repeats(StoredPaper other) {
        return files.stream()
                .anyMatch(file -> other.files.stream()
                        .anyMatch(known -> Ids.key(file.title()).equals(Ids.key(known.title()))
                                && Wordprint.agree(file.wordprint(), known.wordprint())));
    }

    private StoredPaper with(StoredPaper other) {
        return new StoredPaper(
                id,
                Stream.concat(files.stream(), other.files.stream())
                        .sorted(StoredFile.RANKING)
                        .toList());
    }

    /** A Chinese character says as much as three letters, and takes three bytes. */
    private static boolean isDistinctive(String titleKey) {
        return titleKey.getBytes(UTF_8).length >= DISTINCTIVE_TITLE;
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
