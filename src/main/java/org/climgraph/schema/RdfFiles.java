package org.climgraph.schema;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdErrorCode;
import com.apicatalog.jsonld.JsonLdOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.jena.atlas.RuntimeIOException;
import org.apache.jena.atlas.io.IO;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Quad;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** Parses RDF into one graph, merging named graphs and fetching nothing. */
final class RdfFiles {
    private static final Pattern XML = Pattern.compile("\\s*<([?!]|[\\w:]+\\s)");

    private RdfFiles() {}

    static Graph read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + ": no such file");
        }
        Graph graph = GraphMemFactory.createDefaultGraph();
        String name = file.toString();
        Lang lang = language(name);
        // Unlike the parser's own, this way of opening a file unpacks .gz and .bz2.
        try (InputStream in = IO.openFileEx(file.toAbsolutePath().toString())) {
            parse(name, RDFParser.source(in).lang(lang).base(file.toUri().toString()), graph);
        } catch (IOException e) {
            throw new InputException(name + ": cannot be read: " + e.getMessage(), e);
        }
        return graph;
    }

    static void parse(String name, String text, Graph graph) {
        // Protégé gives a file the extension .owl whichever syntax it saves.
        boolean open = name.matches("(?i).*\\.(owl|owx|ofn|rdf)");
        Optional<String> converted = open ? OwlSyntax.asTurtle(name, text) : Optional.empty();
        Lang lang = !open
                ? language(name)
                : converted.isEmpty() && XML.matcher(text).lookingAt() ? Lang.RDFXML : Lang.TURTLE;
        parse(
                name,
                RDFParser.fromString(converted.orElse(text), lang).base("file:///" + name.replace(" ", "%20")),
                graph);
    }

    static Graph read(String name, InputStream in, Lang lang) {
        Graph graph = GraphMemFactory.createDefaultGraph();
        parse(name, RDFParser.source(in).lang(lang).base(Ids.DEFAULT_BASE), graph);
        return graph;
    }

    private static Lang language(String name) {
        Lang lang = RDFLanguages.pathnameToLang(name.toLowerCase(Locale.ROOT));
        if (lang == null) {
            throw new InputException(name + ": unknown RDF format; use .ttl, .trig, .nt, .nq, .rdf, .owl or .jsonld");
        }
        return lang;
    }

    private static void parse(String name, RDFParserBuilder parser, Graph graph) {
        JsonLdOptions offline = new JsonLdOptions((url, options) -> {
            throw new JsonLdError(
                    JsonLdErrorCode.LOADING_REMOTE_CONTEXT_FAILED, "the context " + url + " is not fetched");
        });
        try {
            parser.set(LangJSONLD11.JSONLD_OPTIONS, offline)
                    .labelToNode(LabelToNode.createScopeByDocumentHash(new UUID(0, name.hashCode())))
                    .errorHandler(ErrorHandlerFactory.errorHandlerExceptionOnError())
                    .checking(false)
                    .parse(new StreamRDFWrapper(StreamRDFLib.graph(graph)) {
                        @Override
                        public void quad(Quad quad) {
                            triple(quad.asTriple());
                        }
                    });
        } catch (JenaException | RuntimeIOException e) {
            throw new InputException(
                    name + ": " + String.valueOf(e.getMessage()).replaceAll("[\\p{Cc}\\s]+", " "), e);
        } catch (StackOverflowError e) {
            throw new InputException(name + ": nested too deeply", e);
        }
    }
}
