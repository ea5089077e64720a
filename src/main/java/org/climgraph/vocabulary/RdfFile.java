package org.climgraph.vocabulary;

import java.io.IOException;
import java.io.Reader;
import java.util.Comparator;
import java.util.Set;
import org.climgraph.fetch.InputFile;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Model;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.impl.LinkedHashModel;
import org.eclipse.rdf4j.rio.RDFFormat;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.RDFParser;
import org.eclipse.rdf4j.rio.Rio;
import org.eclipse.rdf4j.rio.helpers.StatementCollector;
import org.eclipse.rdf4j.rio.jsonld.JSONLDSettings;

/** Parses RDF with Rio, and fetches nothing that a file names. */
final class RdfFile {
    private RdfFile() {}

    static Model parse(InputFile file, Reader text, RDFFormat format, String base) throws IOException {
        Model model = new LinkedHashModel();
        RDFParser parser = Rio.createParser(format).setRDFHandler(new StatementCollector(model));
        parser.getParserConfig().set(JSONLDSettings.WHITELIST, Set.of()).set(JSONLDSettings.SECURE_MODE, true);
        try {
            parser.parse(text, base);
        } catch (RDFParseException e) {
            throw file.fault(Math.max(1, e.getLineNumber()), "not valid " + format.getName() + ": " + e.getMessage());
        }
        return model;
    }

    /** The least of a property's values, or an empty text. */
    static String first(Model model, Resource subject, IRI property) {
        return model.filter(subject, property, null).objects().stream()
                .map(Value::stringValue)
                .min(Comparator.naturalOrder())
                .orElse("");
    }
}
