package org.climgraph.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.sparql.vocabulary.FOAF;
import org.apache.jena.vocabulary.DCAT;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What a release says about itself.
 *
 * @param turtle its description in DCAT and VoID
 * @param facts the same for its pages, by name
 */
public record ReleaseRecord(String turtle, Map<String, Object> facts) {
    private static final String SPDX = "http://spdx.org/rdf/terms#";
    private static final String MEDIA_TYPES = "https://www.iana.org/assignments/media-types/application/";
    private static final int VERSION_DIGITS = 12;

    /** What only the publisher can say. With no licence, the release grants none. */
    public record Citation(
            String title,
            List<String> creators,
            @Nullable URI licence,
            @Nullable String doi) {
        public Citation {
            if (licence != null && !licence.isAbsolute()) {
                throw new InputException(
                        "give the licence as an address, like https://creativecommons.org/licenses/by/4.0/");
            }
            doi = doi == null ? null : doi.replaceFirst("(?i)^(https?://(dx\\.)?doi\\.org/|doi:)", "");
            if (doi != null && !doi.matches("10\\.\\d+/\\S+")) {
                throw new InputException("'" + doi + "' is not a DOI");
            }
        }
    }

    /** The file that holds the graphs. */
    public record Dump(String file, long bytes, String sha256) {}

    public static ReleaseRecord of(Graph graph, Iris iris, Citation citation, Dump dump) {
        Model data = ModelFactory.createModelForGraph(graph);
        String version = dump.sha256().substring(0, VERSION_DIGITS);
        Model model = ModelFactory.createDefaultModel();
        Resource dataset = model.createResource(iris.base() + "release/" + version)
                .addProperty(RDF.type, DCAT.Dataset)
                .addProperty(DCTerms.title, citation.title())
                .addProperty(model.createProperty(DCAT.NS, "version"), version)
                .addProperty(DCTerms.conformsTo, model.createResource(Terms.CG.replace("#", "")));
        Statistics statistics = Statistics.of(graph);
        statistics.describe(dataset);
        for (int i = 0; i < citation.creators().size(); i++) {
            dataset.addProperty(
                    DCTerms.creator,
                    part(dataset, "creator-" + (i + 1), FOAF.Agent)
                            .addProperty(FOAF.name, citation.creators().get(i)));
        }
        Optional<String> doi = Optional.ofNullable(citation.doi()).map(Iris::doi);
        doi.ifPresent(iri -> dataset.addProperty(DCTerms.identifier, iri));
        Optional<String> day =
                data.listObjectsOfProperty(data.createProperty(Terms.PROV, "endedAtTime")).toList().stream()
                        .map(time -> time.asLiteral().getLexicalForm().replaceFirst("T.*", ""))
                        .max(Comparator.naturalOrder());
        day.ifPresent(date -> dataset.addProperty(DCTerms.modified, date, XSDDatatype.XSDdate));
        Optional<String> licence = Optional.ofNullable(citation.licence()).map(URI::toString);
        Resource distribution = distribution(dataset, dump);
        licence.ifPresent(iri -> Stream.of(dataset, distribution)
                .forEach(covered -> covered.addProperty(DCTerms.license, model.createResource(iri))));
        List<Resource> sources = data.listSubjectsWithProperty(RDF.type, data.createResource(Terms.cg("Vocabulary")))
                .toList();
        sources.forEach(source -> model.add(dataset, DCTerms.source, source).add(source.listProperties()));

        return new ReleaseRecord(
                turtle(dataset),
                Map.of(
                        "title", citation.title(),
                        "creators", citation.creators(),
                        "version", version,
                        "days", day.stream().toList(),
                        "dois", doi.stream().toList(),
                        "licences", licence.stream().toList(),
                        "triples", statistics.triples(),
                        "papers", statistics.classes().getOrDefault(Terms.cg("Paper"), 0L),
                        "claims", statistics.classes().getOrDefault(Terms.cg("Claim"), 0L),
                        "sources",
                                sources.stream()
                                        .sorted(Comparator.comparing(Resource::getURI))
                                        .map(ReleaseRecord::credit)
                                        .toList()));
    }

    private static Resource distribution(Resource dataset, Dump dump) {
        Model model = dataset.getModel();
        Resource checksum = part(dataset, "checksum", model.createResource(SPDX + "Checksum"))
                .addProperty(
                        model.createProperty(SPDX, "algorithm"),
                        model.createResource(SPDX + "checksumAlgorithm_sha256"))
                .addProperty(model.createProperty(SPDX, "checksumValue"), dump.sha256(), XSDDatatype.XSDhexBinary);
        Resource distribution = part(dataset, "dump", DCAT.Distribution)
                .addProperty(DCTerms.title, dump.file())
                .addProperty(DCAT.mediaType, model.createResource(MEDIA_TYPES + "n-quads"))
                .addProperty(DCAT.compressFormat, model.createResource(MEDIA_TYPES + "gzip"))
                .addProperty(DCAT.byteSize, Long.toString(dump.bytes()), XSDDatatype.XSDnonNegativeInteger)
                .addProperty(model.createProperty(SPDX, "checksum"), checksum);
        dataset.addProperty(DCAT.distribution, distribution);
        return distribution;
    }

    private static Resource part(Resource dataset, String name, Resource type) {
        return dataset.getModel().createResource(dataset.getURI() + "-" + name, type);
    }

    private static Map<String, String> credit(Resource source) {
        return Map.of(
                "name", text(source, RDFS.label),
                "version", text(source, DCTerms.hasVersion),
                "licence", text(source, DCTerms.license),
                "origin", text(source, source.getModel().createProperty(Terms.PROV, "hadPrimarySource")));
    }

    private static String text(Resource subject, Property property) {
        return Optional.ofNullable(subject.getProperty(property))
                .map(Statement::getObject)
                .map(RDFNode::asNode)
                .map(node -> node.isLiteral() ? node.getLiteralLexicalForm() : node.getURI())
                .orElse("not stated");
    }

    private static String turtle(Resource dataset) {
        List<Triple> sorted = dataset.getModel().getGraph().stream()
                .sorted(Comparator.comparing(
                                (Triple triple) -> !triple.getSubject().equals(dataset.asNode()))
                        .thenComparing(Comparator.comparing(Triple::toString)))
                .toList();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Export.write(visitor -> visitor.accept(dataset.asNode(), sorted), ExportFormat.TURTLE, out);
        return out.toString(UTF_8);
    }
}
