package org.climgraph.rdf;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.rdf4j.rio.RDFWriterFactory;
import org.eclipse.rdf4j.rio.binary.BinaryRDFWriterFactory;
import org.eclipse.rdf4j.rio.jsonld.JSONLDWriterFactory;
import org.eclipse.rdf4j.rio.nquads.NQuadsWriterFactory;
import org.eclipse.rdf4j.rio.ntriples.NTriplesWriterFactory;
import org.eclipse.rdf4j.rio.rdfxml.RDFXMLWriterFactory;
import org.eclipse.rdf4j.rio.trig.TriGWriterFactory;
import org.eclipse.rdf4j.rio.turtle.TurtleWriterFactory;

/** The formats that a graph can be written in. */
public enum ExportFormat {
    NQUADS,
    TRIG,
    TURTLE,
    NTRIPLES,
    JSONLD,
    RDFXML,
    BINARY;

    /** The format that a file's extension names. */
    public static Optional<ExportFormat> ofFile(String name) {
        String extension = FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format ->
                        format.writers().getRDFFormat().getFileExtensions().contains(extension))
                .findFirst();
    }

    RDFWriterFactory writers() {
        return switch (this) {
            case NQUADS -> new NQuadsWriterFactory();
            case TRIG -> new TriGWriterFactory();
            case TURTLE -> new TurtleWriterFactory();
            case NTRIPLES -> new NTriplesWriterFactory();
            case JSONLD -> new JSONLDWriterFactory();
            case RDFXML -> new RDFXMLWriterFactory();
            case BINARY -> new BinaryRDFWriterFactory();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
