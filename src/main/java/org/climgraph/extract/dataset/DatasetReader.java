package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.climgraph.extract.Sentence;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** The built-in extractor of dataset uses. One reader serves any number of threads. */
public final class DatasetReader {
    private final Kinds kinds;

    public DatasetReader(Schema schema, Vocabulary vocabulary) {
        this.kinds = new Kinds(schema, vocabulary);
    }

    /** Merges the linked uses of one dataset, gives each its region, and parts those for separate years. */
    public List<DatasetUse> complete(
            List<DatasetUse> linked, Document document, List<Sentence> sentences, List<Mention> mentions) {
        return Completion.of(linked, StudyArea.of(document, sentences, mentions, kinds));
    }

    /** One use for each dataset, in the order of the text, from a paper's linked mentions. The uses are not linked. */
    public List<DatasetUse> read(Document document, List<Sentence> sentences, List<Mention> mentions) {
        References finder = new References(kinds, new UnlistedDatasets(sentences, document.text()));
        Attribution attribution = new Attribution(kinds);
        boolean chinese = sentences.stream()
                                .filter(s -> s.at(s.tokens().size() / 2).isIdeograph())
                                .count()
                        * 5
                > sentences.size();
        List<Reference> references = new ArrayList<>();
        for (Clause clause : new Clauses(document, mentions)
                .in(
                        Fragment.of(document, sentences),
                        m -> kinds.isDataset(m) || kinds.isSensor(m) || kinds.is(m, "Project"))) {
            // The English abstract of a Chinese paper describes the same data in other words.
            List<Reference> own = finder.in(clause, clause.isChinese() || !chinese);
            attribution.read(clause, own);
            references.addAll(own);
        }
        return Grouping.of(references, attribution, kinds).stream()
                .map(Group::use)
                .sorted(Comparator.comparing(use -> use.name().span()))
                .toList();
    }
}
