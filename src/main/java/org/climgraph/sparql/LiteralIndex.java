package org.climgraph.sparql;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.text.EntityDefinition;
import org.apache.jena.query.text.TextHit;
import org.apache.jena.query.text.TextIndexConfig;
import org.apache.jena.query.text.TextIndexException;
import org.apache.jena.query.text.TextIndexLucene;
import org.apache.jena.query.text.TextQueryFuncs;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;

/** Names, definitions and quotations in a Lucene index in memory. */
final class LiteralIndex extends TextIndexLucene {
    private static final String SUBJECT = "subject";
    private static final List<Resource> NAMES = List.of(RDFS.label, SKOS.altLabel);
    private static final List<Resource> INDEXED =
            List.of(RDFS.label, SKOS.altLabel, SKOS.definition, ResourceFactory.createProperty(Terms.PROV + "value"));
    private static final int USUAL_HITS = 10_000;

    private Set<Triple> held = Set.of();

    LiteralIndex() {
        super(new ByteBuffersDirectory(), configuration());
        // Deleted entries would count in the scores, which would then depend on the store's history.
        ((TieredMergePolicy) getIndexWriter().getConfig().getMergePolicy()).setForceMergeDeletesPctAllowed(0);
    }

    /** Indexes again each subject whose texts have changed. */
    void follow(Graph graph) {
        Set<Triple> wanted = new HashSet<>();
        INDEXED.forEach(property -> graph.find(Node.ANY, property.asNode(), Node.ANY)
                .filterKeep(triple ->
                        triple.getSubject().isURI() && triple.getObject().isLiteral())
                .forEach(wanted::add));
        Set<Node> changed = Stream.concat(
                        held.stream().filter(triple -> !wanted.contains(triple)),
                        wanted.stream().filter(triple -> !held.contains(triple)))
                .map(Triple::getSubject)
                .collect(Collectors.toSet());
        try {
            if (!held.isEmpty()) {
                getIndexWriter()
                        .deleteDocuments(changed.stream()
                                .map(subject -> new Term(SUBJECT, subject.getURI()))
                                .toArray(Term[]::new));
            }
            wanted.stream()
                    .filter(triple -> changed.contains(triple.getSubject()))
                    .sorted(Comparator.comparing(
                                    (Triple triple) -> triple.getSubject().getURI())
                            .thenComparing(triple -> triple.getObject().getLiteralLexicalForm()))
                    .forEach(triple -> addEntity(
                            TextQueryFuncs.entityFromQuad(getDocDef(), Quad.create(Quad.defaultGraphIRI, triple))));
            getIndexWriter().forceMergeDeletes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        commit();
        held = wanted;
    }

    /** Searches labels and aliases unless told otherwise, and does not stop at jena-text's 10,000 hits unasked. */
    @Override
    public List<TextHit> query(
            Node subject, List<Resource> asked, String text, String graph, String language, int limit, String marks) {
        List<Resource> properties = asked.isEmpty() ? NAMES : asked;
        try {
            List<TextHit> hits =
                    super.query(subject, properties, text, graph, language, limit > 0 ? limit : USUAL_HITS, marks);
            return limit > 0 || hits.size() < USUAL_HITS
                    ? hits
                    : super.query(subject, properties, text, graph, language, Integer.MAX_VALUE, marks);
        } catch (TextIndexException e) {
            throw new InputException("text:query cannot search for '" + text + "'; see Lucene's query syntax", e);
        }
    }

    private static TextIndexConfig configuration() {
        EntityDefinition fields = new EntityDefinition(SUBJECT, RDFS.label.getLocalName());
        fields.setLangField("language");
        INDEXED.forEach(property -> fields.set(property.getLocalName(), property.asNode()));
        TextIndexConfig configuration = new TextIndexConfig(fields);
        configuration.setAnalyzer(new Words());
        configuration.setValueStored(true);
        return configuration;
    }

    /** Words without their case and accents. */
    private static final class Words extends Analyzer {
        @Override
        protected TokenStreamComponents createComponents(String field) {
            StandardTokenizer words = new StandardTokenizer();
            return new TokenStreamComponents(words, normalize(field, words));
        }

        @Override
        protected TokenStream normalize(String field, TokenStream words) {
            return new ASCIIFoldingFilter(new LowerCaseFilter(words));
        }
    }
}
