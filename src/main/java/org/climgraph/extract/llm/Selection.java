package org.climgraph.extract.llm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/**
 * Chooses the parts of a paper that can hold something. It must not ask that both ends of a fact be known already,
 * since what the vocabulary lacks is what a model is for.
 */
final class Selection {
    private static final Pattern DECIMAL = Pattern.compile("\\d[.,]\\d");
    private static final Pattern IDEOGRAPH = Pattern.compile("\\p{IsIdeographic}");

    private final Schema schema;
    private final Naming naming;

    Selection(Schema schema, Naming naming) {
        this.schema = schema;
        this.naming = naming;
    }

    /** The sentences that name something, and the tables in which two things could be joined by a licence. */
    List<Sentence> sentences(List<Sentence> sentences, List<Mention> mentions) {
        Set<Span> withMention = new HashSet<>();
        mentions.forEach(mention ->
                withMention.add(Sentence.around(sentences, mention.span()).span()));
        Map<Passage, Boolean> tables = new HashMap<>();
        return sentences.stream()
                .filter(sentence -> sentence.passage().kind() == Passage.Kind.TABLE
                        ? tables.computeIfAbsent(sentence.passage(), table -> holdsLicensedPair(table, mentions))
                        : withMention.contains(sentence.span()) || mayName(sentence))
                .toList();
    }

    /** The lines with a number, of the tables that speak of a model and have a decimal. */
    List<TableLine> lines(List<TableLine> lines, List<Mention> mentions) {
        Map<Span, Boolean> tables = new HashMap<>();
        return lines.stream()
                .filter(line -> !line.numbers().isEmpty()
                        && tables.computeIfAbsent(line.table().span(), span -> mayHoldResults(line, mentions)))
                .toList();
    }

    private boolean mayHoldResults(TableLine line, List<Mention> mentions) {
        String model = Terms.cg("Model");
        Span extent = line.extent();
        return DECIMAL.matcher(line.table().span().of(line.text())).find()
                && (mentions.stream().anyMatch(m -> extent.contains(m.span()) && naming.alike(m.type(), model))
                        || Token.of(line.text(), extent).stream().anyMatch(t -> naming.accompanies(t.lower(), model)));
    }

    private boolean holdsLicensedPair(Passage table, List<Mention> mentions) {
        Set<String> types = mentions.stream()
                .filter(mention -> table.span().contains(mention.span()))
                .map(Mention::type)
                .collect(Collectors.toSet());
        return schema.licences().stream()
                .anyMatch(licence -> types.stream()
                        .filter(subject -> schema.isA(subject, licence.subject()))
                        .anyMatch(subject -> types.stream()
                                .anyMatch(object -> !object.equals(subject) && schema.isA(object, licence.object()))));
    }

    /** A code, a capital within the sentence, a noun that stands for a named thing, or a script with no capitals. */
    private boolean mayName(Sentence sentence) {
        for (int i = 0; i < sentence.tokens().size(); i++) {
            Token token = sentence.at(i);
            boolean capital = i > 0
                    && token.isCapitalised()
                    && token.text().length() > 1
                    && !Words.NOT_A_NAME.has(token)
                    && !Words.MONTH.has(token)
                    && !isAuthor(sentence, i);
            if (capital
                    || token.isCode()
                    || naming.classOfHead(Words.singular(token.lower())).isPresent()
                    || IDEOGRAPH.matcher(token.text()).find()) {
                return true;
            }
        }
        return sentence.at(0).is("it") || sentence.at(0).is("its");
    }

    private static boolean isAuthor(Sentence sentence, int index) {
        return sentence.at(index + 1).is("et");
    }
}
