package org.climgraph.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.ValueFactory;
import org.eclipse.rdf4j.model.impl.SimpleValueFactory;
import org.eclipse.rdf4j.rio.RDFWriter;
import org.eclipse.rdf4j.rio.helpers.BasicWriterSettings;
import org.eclipse.rdf4j.rio.turtle.TurtleWriterSettings;
import org.jspecify.annotations.Nullable;

/** Writes graphs through Rio, one at a time, so that the same graphs in the same order give the same bytes. */
public final class Export {
    private static final ValueFactory VALUES = SimpleValueFactory.getInstance();

    private final OutputStream out;
    private boolean empty = true;

    private Export(OutputStream out) {
        this.out = out;
    }

    /**
     * Writes every graph that the source visits. A format with no named graphs gets their union, each triple once.
     *
     * @param source calls its argument with the name and triples of each graph
     */
    public static void write(Consumer<BiConsumer<Node, List<Triple>>> source, ExportFormat format, OutputStream out) {
        if (format == ExportFormat.JSONLD) {
            Export export = new Export(out);
            export.print("[");
            source.accept(export::jsonLd);
            export.print("]\n");
            return;
        }
        RDFWriter writer = format == ExportFormat.BINARY
                ? format.writers().getWriter(out)
                : format.writers().getWriter(new UnlockedWriter(out));
        // Abbreviating would rewrite a number's digits.
        writer.set(TurtleWriterSettings.ABBREVIATE_NUMBERS, false);
        writer.startRDF();
        Prefixes.USUAL.forEach(writer::handleNamespace);
        boolean named = writer.getRDFFormat().supportsContexts();
        Set<UUID> written = new HashSet<>();
        source.accept((graph, triples) -> {
            for (Triple triple : triples) {
                Statement statement = statement(triple, named ? graph : null);
                if (named
                        || written.add(
                                UUID.nameUUIDFromBytes(statement.toString().getBytes(UTF_8)))) {
                    writer.handleStatement(statement);
                }
            }
        });
        writer.endRDF();
    }

    /** Rio holds a whole JSON-LD document in memory, so each graph is made into one and their arrays are joined. */
    private void jsonLd(Node graph, List<Triple> triples) {
        if (triples.isEmpty()) {
            return;
        }
        StringWriter document = new StringWriter();
        RDFWriter writer = ExportFormat.JSONLD.writers().getWriter(document);
        writer.set(BasicWriterSettings.PRETTY_PRINT, false);
        writer.startRDF();
        triples.forEach(triple -> writer.handleStatement(statement(triple, graph)));
        writer.endRDF();
        String array = document.toString().strip();
        print((empty ? "" : ",\n") + array.substring(1, array.length() - 1));
        empty = false;
    }

    private void print(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Statement statement(Triple triple, @Nullable Node graph) {
        Resource subject = (Resource) value(triple.getSubject());
        IRI property = (IRI) value(triple.getPredicate());
        Value object = value(triple.getObject());
        return graph == null
                ? VALUES.createStatement(subject, property, object)
                : VALUES.createStatement(subject, property, object, (Resource) value(graph));
    }

    private static Value value(Node node) {
        if (node.isURI()) {
            return VALUES.createIRI(node.getURI());
        }
        if (node.isBlank()) {
            return VALUES.createBNode(node.getBlankNodeLabel());
        }
        return node.getLiteralLanguage().isEmpty()
                ? VALUES.createLiteral(node.getLiteralLexicalForm(), VALUES.createIRI(node.getLiteralDatatypeURI()))
                : VALUES.createLiteral(node.getLiteralLexicalForm(), node.getLiteralLanguage());
    }
}
