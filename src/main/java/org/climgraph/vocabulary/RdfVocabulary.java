package org.climgraph.vocabulary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.Request;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.schema.Schema;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Model;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.util.Values;
import org.eclipse.rdf4j.model.vocabulary.DCTERMS;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.SKOS;
import org.eclipse.rdf4j.rio.RDFFormat;
import org.eclipse.rdf4j.rio.Rio;

/** Imports the labelled things of any SKOS, OWL or plain RDF file, as one source for each file. */
public final class RdfVocabulary implements Importer {
    private static final List<IRI> LABELS = List.of(SKOS.PREF_LABEL, RDFS.LABEL, DCTERMS.TITLE);
    private static final List<IRI> ALIASES =
            List.of(SKOS.ALT_LABEL, Values.iri("http://www.geneontology.org/formats/oboInOwl#hasExactSynonym"));
    private static final Set<Value> HEADERS = Set.of(OWL.ONTOLOGY, SKOS.CONCEPT_SCHEME);
    /** What a relative IRI resolves against, so that it is the same wherever the file lies. */
    private static final String BASE = "https://w3id.org/climgraph/imported/";

    private final Schema schema;
    private final String defaultClass;

    /** @param defaultClass the name or IRI of the class for things that have none of the schema's */
    public RdfVocabulary(Schema schema, String defaultClass) {
        this.schema = schema;
        this.defaultClass = schema.classes().stream()
                .filter(type -> type.equals(defaultClass)
                        || (isOwn(type) && Ids.localName(type).equalsIgnoreCase(defaultClass)))
                .findFirst()
                .orElseThrow(() -> new InputException("the ontology has no class '" + defaultClass + "'"));
    }

    @Override
    public List<Source> read(List<Path> files, Consumer<String> badRows) {
        SortedMap<String, Source> sources = new TreeMap<>();
        InputFiles.walk(files, file -> {
            String name = "rdf-" + Ids.key(FilenameUtils.getBaseName(file.name()));
            Model model = RdfFile.parse(file, file.text(), format(file), BASE + name + "/");
            if (sources.put(name, source(name, model)) != null) {
                throw new InputException(
                        file.shown() + ": another file has this name; import each with its own --name");
            }
        });
        return sources.values().stream()
                .filter(source -> !source.entities().isEmpty())
                .toList();
    }

    @Override
    public String address() {
        return "";
    }

    @Override
    public void download(Downloader downloader, String address, Path folder) {
        Downloads downloads = new Downloads(downloader, address, folder);
        downloads.file(Request.to(address), downloads.fileName());
    }

    /** Protégé names a file .owl whichever syntax it saves, and an address often has no extension. */
    private static RDFFormat format(InputFile file) throws IOException {
        if (file.startsWith("<(\\?xml|!|rdf:RDF)")) {
            return RDFFormat.RDFXML;
        }
        return Rio.getParserFormatForFileName(file.name().toLowerCase(Locale.ROOT))
                .filter(format -> !format.equals(RDFFormat.RDFXML) && format.hasCharset())
                .orElse(file.isJson() ? RDFFormat.JSONLD : RDFFormat.TRIG);
    }

    private Source source(String name, Model model) {
        List<Entity> entities = new ArrayList<>();
        List<Resource> headers = new ArrayList<>();
        for (Resource subject : model.subjects()) {
            Set<Value> types = model.filter(subject, RDF.TYPE, null).objects();
            List<Name> names = names(model, subject);
            if (!Collections.disjoint(types, HEADERS)) {
                headers.add(subject);
            } else if (subject.isIRI()
                    && !names.isEmpty()
                    && types.stream().noneMatch(type -> type.stringValue().endsWith("Property"))
                    && !schema.ontology().containsResource(schema.ontology().createResource(subject.stringValue()))) {
                entities.add(new Entity(subject.stringValue(), type(types), names, attributes(model, subject)));
            }
        }
        headers.sort(Comparator.comparing(Resource::stringValue));
        String origin = headers.stream()
                .filter(Resource::isIRI)
                .map(Resource::stringValue)
                .findFirst()
                .orElse(BASE + name);
        return new Source(
                name,
                stated(model, headers, OWL.VERSIONINFO, DCTERMS.MODIFIED, DCTERMS.ISSUED)
                        .orElse("undated"),
                stated(model, headers, DCTERMS.LICENSE, Values.iri("http://creativecommons.org/ns#license"))
                        .filter(licence -> licence.matches("https?://\\S+"))
                        .orElse(Source.NOT_STATED),
                origin,
                entities);
    }

    private static Optional<String> stated(Model model, List<Resource> headers, IRI... properties) {
        return Arrays.stream(properties)
                .flatMap(property -> headers.stream().map(header -> RdfFile.first(model, header, property)))
                .filter(value -> !value.isBlank())
                .map(StringUtils::normalizeSpace)
                .findFirst();
    }

    /** The most specific class that the schema defines. */
    private String type(Set<Value> types) {
        return types.stream()
                .map(Value::stringValue)
                .filter(type -> schema.classes().contains(type) && isOwn(type))
                .max(Comparator.comparing(
                                (String type) -> schema.superClasses(type).size())
                        .thenComparing(type -> type))
                .orElse(defaultClass);
    }

    private static boolean isOwn(String term) {
        return !term.startsWith("http://www.w3.org/");
    }

    /** English labels come first. */
    private static List<Name> names(Model model, Resource subject) {
        List<Name> labels = names(model, subject, LABELS);
        return labels.isEmpty()
                ? labels
                : Stream.concat(labels.stream(), names(model, subject, ALIASES).stream())
                        .toList();
    }

    private static List<Name> names(Model model, Resource subject, List<IRI> properties) {
        return properties.stream()
                .flatMap(property -> model.filter(subject, property, null).objects().stream()
                        .filter(value ->
                                value.isLiteral() && !value.stringValue().isBlank())
                        .sorted(Comparator.comparing(Value::stringValue)))
                .map(value -> {
                    String text = StringUtils.normalizeSpace(value.stringValue());
                    String language = ((Literal) value).getLanguage().orElse("").replaceFirst("(?i)^en(-.*)?$", "");
                    return new Name(text, language, CommonWords.shared().needsContext(text));
                })
                .sorted(Comparator.comparing(name -> !name.language().isEmpty()))
                .toList();
    }

    private List<Attribute> attributes(Model model, Resource subject) {
        List<Attribute> attributes = new ArrayList<>();
        model.filter(null, SKOS.NARROWER, subject).subjects().stream()
                .filter(Resource::isIRI)
                .forEach(broader -> attributes.add(Attribute.link(Properties.BROADER, broader.stringValue())));
        for (Statement statement : model.filter(subject, null, null)) {
            String property = property(statement.getPredicate());
            Value value = statement.getObject();
            if (!property.isEmpty() && value.isIRI()) {
                // The starter's things are known by their ids under any base.
                attributes.add(Attribute.link(property, Strings.CS.removeStart(value.stringValue(), Ids.DEFAULT_BASE)));
            } else if (!property.isEmpty() && value instanceof Literal literal && isEnglish(literal)) {
                boolean typed = literal.getLanguage().isEmpty()
                        && !statement.getPredicate().equals(SKOS.NOTATION);
                attributes.add(
                        typed
                                ? new Attribute(
                                        property,
                                        literal.getLabel(),
                                        literal.getDatatype().stringValue())
                                : Attribute.text(property, literal.getLabel()));
            }
        }
        attributes.sort(Comparator.comparing(Attribute::toString));
        return attributes;
    }

    private static boolean isEnglish(Literal literal) {
        return literal.getLanguage().orElse("en").matches("(?i)en(-.*)?");
    }

    /** The property under which a statement is kept; empty if it is not. */
    private String property(IRI predicate) {
        if (predicate.equals(SKOS.BROADER) || predicate.equals(RDFS.SUBCLASSOF)) {
            return Properties.BROADER;
        }
        if (predicate.equals(SKOS.EXACT_MATCH) || predicate.equals(OWL.SAMEAS)) {
            return Properties.EXACT_MATCH;
        }
        if (predicate.equals(SKOS.NOTATION)) {
            return Properties.IDENTIFIER;
        }
        String iri = predicate.stringValue();
        return predicate.equals(SKOS.DEFINITION) || (schema.properties().contains(iri) && isOwn(iri)) ? iri : "";
    }
}
