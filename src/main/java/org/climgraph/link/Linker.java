package org.climgraph.link;

import java.util.List;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Decisions;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** Links mentions. A link depends on its paper, the vocabulary and curators' decisions, never on other papers. */
public final class Linker {
    private final Schema schema;
    private final Gazetteer gazetteer;
    private final Vocabulary vocabulary;
    private final Naming naming;
    private final NameLinker names;
    private final DatasetLinker datasets;

    public Linker(Schema schema, Vocabulary vocabulary, Naming naming) {
        this.schema = schema;
        this.gazetteer = new Gazetteer(schema, vocabulary);
        this.vocabulary = vocabulary;
        this.naming = naming;
        SimilarNames similar = new SimilarNames(vocabulary, new Embeddings());
        this.names = new NameLinker(vocabulary, naming, similar);
        this.datasets = new DatasetLinker(schema, vocabulary, similar);
    }

    /** Links a paper's dataset uses; the doubts join those of its mentions. */
    public List<DatasetUse> link(Document document, List<DatasetUse> uses, PaperLinks links) {
        return uses.stream()
                .flatMap(use -> datasets.link(use, document, links).stream())
                .map(use -> use.dataset() == null ? use : use.linkedTo(links.merged(use.dataset()), use.product()))
                .toList();
    }

    /** Whether a vocabulary has the thing, or could not have it, as with an event or a resolution. */
    public boolean isListed(Mention mention) {
        Entity entity = mention.entity();
        return entity != null
                && (naming.style(entity.type()) == Naming.Style.LISTED
                        || vocabulary.entity(entity.id()).isPresent());
    }

    public PaperLinks link(
            Document document, List<Sentence> sentences, List<Mention> mentions, Inquiry inquiry, Decisions decisions) {
        PlaceLinker places = new PlaceLinker(schema, gazetteer, document.text(), mentions);
        return new PaperLinks(
                schema,
                names,
                places,
                new EventLinker(schema, naming, places, document, sentences, mentions),
                new LinkFallback(
                        inquiry,
                        schema,
                        vocabulary,
                        span -> Sentence.around(sentences, span).span().of(document.text())),
                new Overrides(
                        vocabulary,
                        document,
                        decisions,
                        mentions,
                        mention -> schema.isA(mention.type(), Terms.cg("Place")) ? places.link(mention) : null),
                sentences,
                mentions);
    }
}
