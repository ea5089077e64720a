package org.climgraph.pipeline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Quad;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Samples;
import org.climgraph.store.Store;

/** A store with the sample vocabulary in force, and a folder of papers beside it. */
public final class SmallStore implements AutoCloseable {
    private static final Setup SETUP = Setup.builtIn().withVocabulary(() -> Samples.VOCABULARY);

    private final Path papers;
    private final Climgraph graph;

    SmallStore(Path folder, Path papers) {
        this.papers = papers;
        this.graph = Climgraph.at(create(folder));
    }

    public static Path create(Path folder) {
        try (Store store = Store.create(folder)) {
            Derivation derivation = new Derivation(store.ledger(), SETUP, failure -> {});
            derivation.replaceSetup();
            derivation.commit();
        }
        return folder;
    }

    /** An example paper in Markdown; with no DOI if that is empty. */
    public static String paper(String title, String doi, String body) {
        return "# " + title + "\n\n" + (doi.isEmpty() ? "" : "DOI: " + doi + "\n\n") + "## Results\n\n" + body + "\n";
    }

    Climgraph graph() {
        return graph;
    }

    Path write(String name, String content) {
        try {
            Path file = papers.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Report build(Path... paths) {
        return graph.build(List.of(paths), BuildOptions.DEFAULT, Progress.NONE);
    }

    /** Every quad of the database but the activity times. */
    List<String> export() {
        return graph.store()
                .read(dataset -> dataset.stream()
                        .filter(quad ->
                                !quad.isDefaultGraph() && !quad.getPredicate().hasURI(Terms.PROV + "endedAtTime"))
                        .map(Quad::toString)
                        .sorted()
                        .toList());
    }

    /** The distinct values of a property. */
    List<String> values(String property) {
        return graph.store()
                .read(dataset -> dataset.stream(Node.ANY, Node.ANY, NodeFactory.createURI(property), Node.ANY)
                        .map(Quad::getObject)
                        .map(node -> node.isLiteral() ? node.getLiteralLexicalForm() : node.getURI())
                        .distinct()
                        .sorted()
                        .toList());
    }

    @Override
    public void close() {
        graph.close();
    }
}
