package org.climgraph.schema;

import java.util.Optional;
import java.util.regex.Pattern;
import org.climgraph.model.InputException;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.FunctionalSyntaxDocumentFormat;
import org.semanticweb.owlapi.formats.OWLXMLDocumentFormat;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.io.StringDocumentTarget;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLException;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.model.OWLRuntimeException;

/** Reads the syntaxes that Protégé saves and that are not RDF: OWL/XML and the functional syntax. */
final class OwlSyntax {
    private static final Pattern OWL_XML = Pattern.compile("(?m)(^|>)\\h*+<Ontology\\s[^>]*xmlns=");
    private static final Pattern FUNCTIONAL = Pattern.compile("(?m)^Ontology\\(");
    private static final Pattern OUTSIDE_ENTITY = Pattern.compile("<!(ENTITY|DOCTYPE)[^>\\[]*\\b(SYSTEM|PUBLIC)\\b");

    private OwlSyntax() {}

    /** The text as Turtle, if it is in one of those syntaxes. */
    static Optional<String> asTurtle(String name, String text) {
        if (OWL_XML.matcher(text).find() && !text.contains("<rdf:RDF")) {
            return Optional.of(Converter.convert(name, text, true));
        }
        return FUNCTIONAL.matcher(text).find() ? Optional.of(Converter.convert(name, text, false)) : Optional.empty();
    }

    /** The modules are merged afterwards, from the schema's own files. */
    private static final class NoImports extends OWLOntologyLoaderConfiguration {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean isIgnoredImport(IRI iri) {
            return true;
        }
    }

    /** A class of its own, so that reading Turtle does not load OWL API. */
    private static final class Converter {
        static String convert(String name, String text, boolean xml) {
            if (OUTSIDE_ENTITY.matcher(text).find()) {
                throw new InputException(name + ": names an outside XML entity, and nothing is fetched");
            }
            OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
            // Should a parser ask for an import after all, it leads nowhere.
            manager.getIRIMappers().set(iri -> IRI.create("urn:x-climgraph:unfetched"));
            OWLDocumentFormat format = xml ? new OWLXMLDocumentFormat() : new FunctionalSyntaxDocumentFormat();
            OWLDocumentFormat turtle = new TurtleDocumentFormat();
            turtle.setAddMissingTypes(false);
            StringDocumentTarget target = new StringDocumentTarget();
            try {
                manager.loadOntologyFromOntologyDocument(
                                new StringDocumentSource(text, "urn:x-climgraph:file", format, null), new NoImports())
                        .saveOntology(turtle, target);
            } catch (OWLException | OWLRuntimeException e) {
                throw new InputException(name + ": not well-formed " + format.getKey(), e);
            }
            return target.toString();
        }
    }
}
