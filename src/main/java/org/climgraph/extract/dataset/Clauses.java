package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Table;

/** Picks the clauses of a paper that may say something about a dataset. */
final class Clauses {
    /** Longer "sentences" are tables or lists that lost their layout. */
    private static final int LONGEST = 2500;

    private final Document document;
    private final NavigableMap<Integer, Mention> mentions = new TreeMap<>();

    Clauses(Document document, List<Mention> mentions) {
        this.document = document;
        mentions.forEach(mention -> this.mentions.put(mention.span().start(), mention));
    }

    /** Retrieved fragments and tables of data are read whole, and of the rest each sentence with a telling mention. */
    List<Clause> in(List<Fragment> fragments, Predicate<Mention> telling, Signals signals) {
        Retrieval retrieval = new Retrieval(fragments, signals);
        boolean secondLook = signals.uses(Signals.Signal.SECOND_LOOK);
        List<Clause> clauses = new ArrayList<>();
        for (Fragment fragment : fragments) {
            Optional<Table> table = dataTable(document, fragment);
            if (table.isPresent()) {
                table.get().rows().stream()
                        .skip(1)
                        .forEach(row -> row(row, fragment).ifPresent(clauses::add));
                continue;
            }
            boolean retrieved = retrieval.keeps(fragment);
            for (Sentence sentence : fragment.sentences()) {
                List<Mention> own = within(sentence.span());
                if (sentence.span().length() <= LONGEST
                        && (retrieved || (secondLook && (own.stream().anyMatch(telling) || speaksOfData(sentence))))) {
                    boolean prose = fragment.passage().kind() != Passage.Kind.TABLE;
                    clauses.addAll(new Clause(
                                    document.text(),
                                    sentence,
                                    sentence.span(),
                                    fragment.zone(),
                                    retrieved && prose,
                                    own)
                            .parts());
                }
            }
        }
        return clauses;
    }

    /** The table at a fragment, if the first cells of its header say that it lists data. */
    static Optional<Table> dataTable(Document document, Fragment fragment) {
        if (fragment.passage().kind() != Passage.Kind.TABLE) {
            return Optional.empty();
        }
        return document.tables().stream()
                .filter(table -> table.span().overlaps(fragment.passage().span())
                        && !table.rows().isEmpty())
                .filter(table -> listsData(table, document.text()))
                .findFirst();
    }

    private static boolean listsData(Table table, String text) {
        List<String> header =
                table.rows().get(0).stream().map(cell -> cell.of(text)).toList();
        Span caption = table.caption();
        boolean ofData = header.stream().limit(2).anyMatch(Wording.DATA_HEADING::isIn)
                || (caption != null && Wording.DATA_HEADING.isIn(caption.of(text)));
        return ofData && header.stream().anyMatch(Wording.SOURCE_COLUMN::isIn);
    }

    /** The second look: retrieval ranks passages, and a lone statement of a source may lie in a low one. */
    private static boolean speaksOfData(Sentence sentence) {
        return sentence.tokens().stream()
                .anyMatch(token -> token.lower().startsWith("data") || token.is("据") || token.is("料"));
    }

    private Optional<Clause> row(List<Span> cells, Fragment fragment) {
        return cells.stream()
                .filter(cell -> cell.length() > 0)
                .reduce(Span::union)
                .filter(span -> span.length() <= LONGEST)
                .map(span -> {
                    Sentence row = new Sentence(span, fragment.passage(), Token.of(document.text(), span));
                    return new Clause(document.text(), row, span, Zone.DATA, true, within(span));
                });
    }

    private List<Mention> within(Span span) {
        return List.copyOf(mentions.subMap(span.start(), span.end()).values());
    }
}
