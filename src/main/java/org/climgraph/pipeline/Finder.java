package org.climgraph.pipeline;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.climgraph.model.InputException;
import org.climgraph.rdf.Iris;

/** Finds the stored files that a user means by a path, file name, IRI or DOI. */
record Finder(List<StoredPaper> papers, Iris iris) {
    private static final Pattern DOI_PREFIX = Pattern.compile("(?i)^(doi:\\s*|(https?://)?(dx\\.)?doi\\.org/)");

    /**
     * A path or file name gives those files alone; an IRI or DOI gives all renditions of the paper.
     *
     * @throws InputException if nothing fits, or a file name or DOI fits several papers
     */
    List<StoredFile> find(String name) throws IOException {
        String iri = name.strip().replaceAll("^<(.*)>$", "$1");
        for (StoredPaper paper : papers) {
            if (iris.of(paper.id()).equals(iri)) {
                return paper.files();
            }
        }
        List<StoredFile> atPath = atPath(name);
        if (!atPath.isEmpty()) {
            return atPath;
        }
        Predicate<StoredFile> named = file -> file.name().equals(name);
        String doi = DOI_PREFIX.matcher(iri).replaceFirst("");
        List<StoredPaper> fitting = papers.stream()
                .filter(paper -> paper.files().stream().anyMatch(named.or(file -> doi.equalsIgnoreCase(file.doi()))))
                .toList();
        if (fitting.isEmpty()) {
            throw new InputException("the store has no paper with this path, file name, DOI or IRI");
        }
        if (fitting.size() > 1) {
            throw new InputException("fits " + fitting.size() + " papers, so give a path or IRI: "
                    + fitting.stream().limit(5).map(this::describe).collect(Collectors.joining(", ")));
        }
        List<StoredFile> files = fitting.get(0).files();
        return files.stream().anyMatch(named) ? files.stream().filter(named).toList() : files;
    }

    private List<StoredFile> atPath(String name) throws IOException {
        // An empty path would mean the working folder, and an unset shell variable gives one.
        if (name.isBlank()) {
            return List.of();
        }
        try {
            String location = Locations.isRemote(name) ? name.replaceFirst("/$", "") : Locations.of(Path.of(name));
            return papers.stream()
                    .flatMap(paper -> paper.files().stream())
                    .filter(file -> Locations.isAtOrUnder(file.location(), location))
                    .toList();
        } catch (InvalidPathException e) {
            return List.of();
        }
    }

    private String describe(StoredPaper paper) {
        return paper.best().location() + " <" + iris.of(paper.id()) + ">";
    }
}
