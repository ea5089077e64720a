package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.climgraph.extract.Sentence;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Detail;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** Extracts dataset uses by rules and, where one is asked, with a model. One reader serves any number of threads. */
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

    /** One use for each dataset, from a paper's linked mentions. The uses are not linked. */
    public List<DatasetUse> read(
            Document document, List<Sentence> sentences, List<Mention> mentions, Inquiry inquiry, Signals signals) {
        List<DatasetUse> uses = new ArrayList<>(byRules(document, sentences, mentions, signals));
        if (!inquiry.isSilent()) {
            new ModelDatasets(document, sentences, inquiry)
                    .propose(kinds, mentions)
                    .forEach(use -> add(use, uses));
        }
        return uses;
    }

    /** A model's record of a dataset that the rules found only fills their blanks. */
    private static void add(DatasetUse proposed, List<DatasetUse> uses) {
        Mention name = proposed.name();
        for (int i = 0; i < uses.size(); i++) {
            DatasetUse use = uses.get(i);
            boolean same = use.names().stream()
                            .anyMatch(other -> other.span().overlaps(name.span())
                                    || Reference.key(other).equals(Reference.key(name)))
                    || (proposed.form() == DatasetUse.Form.DESCRIBED
                            && use.details(Detail.Aspect.SUMMARY).stream()
                                    .anyMatch(summary -> summary.words().overlaps(name.span())));
            if (same) {
                uses.set(i, Completion.merged(use, proposed));
                return;
            }
        }
        uses.add(proposed);
    }

    private boolean isInTitle(DatasetUse use, List<Detail> ofTitle, List<Mention> mentions) {
        return use.role() == DatasetUse.Role.SOURCE
                && kinds.isSensor(use.name())
                && !ofTitle.isEmpty()
                && mentions.stream()
                        .anyMatch(m -> ofTitle.get(0).evidence().contains(m.span())
                                && Reference.key(m).equals(Reference.key(use.name())));
    }

    private List<DatasetUse> byRules(
            Document document, List<Sentence> sentences, List<Mention> mentions, Signals signals) {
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
                        m -> kinds.isDataset(m) || kinds.isSensor(m) || kinds.is(m, "Project"),
                        signals)) {
            // The English abstract of a Chinese paper describes the same data in other words.
            List<Reference> own = finder.in(clause, clause.isChinese() || !chinese);
            attribution.read(clause, own);
            references.addAll(own);
        }
        List<Detail> subject = Details.inTitle(
                Detail.Aspect.VARIABLE,
                document,
                mentions.stream().filter(m -> kinds.is(m, "Variable")).toList());
        // An instrument that the title names is used for the title's variables, if the paper gives it no others.
        return Grouping.of(references, attribution, kinds).stream()
                .map(Group::use)
                .map(use -> isInTitle(use, subject, mentions) ? Completion.filled(use, subject) : use)
                .sorted(Comparator.comparing(use -> use.name().span()))
                .toList();
    }
}
