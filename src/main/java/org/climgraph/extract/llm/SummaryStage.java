package org.climgraph.extract.llm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Passage;
import org.climgraph.model.Terms;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;

/** Asks a paper's opening for a summary, whose aspects are the licences that have the paper as their subject. */
final class SummaryStage implements Stage<List<Excerpt>> {
    /** An abstract with its title, or else the start of the text. */
    private static final int OPENING = 2500;
    /** A phrase of no more words can recur in other papers, and so is one thing for all of them. */
    private static final int SHARED_PHRASE = 5;

    private final Schema schema;
    private final Map<String, Licence> aspects = new TreeMap<>();
    private final Prompt prompt;

    SummaryStage(Schema schema) {
        this.schema = schema;
        schema.licences().stream()
                .filter(licence -> covers(licence) && !count(licence).isEmpty())
                .forEach(licence -> aspects.put(Ids.localName(licence.object()), licence));
        List<Map<String, String>> described = aspects.entrySet().stream()
                .map(aspect -> Map.of(
                        "name", aspect.getKey(),
                        "count", count(aspect.getValue()),
                        "definition", schema.definition(aspect.getValue().object())))
                .toList();
        this.prompt = Prompt.of(
                "summary",
                Map.of("aspects", described),
                "summary",
                Prompt.Field.oneOf("aspect", aspects.keySet()),
                Prompt.Field.text("text"),
                Prompt.Field.text("quotation"));
    }

    static boolean covers(Licence licence) {
        return licence.subject().equals(Terms.cg("Paper"));
    }

    /** Empty if there is nothing to ask. */
    List<Excerpt> opening(Document document, List<Sentence> sentences) {
        List<Excerpt> opening = new ArrayList<>();
        int length = 0;
        for (Excerpt excerpt : Excerpt.of(document, sentences)) {
            if (length < OPENING && !aspects.isEmpty() && excerpt.passage().kind() != Passage.Kind.TABLE) {
                opening.add(excerpt);
                length += excerpt.words().length();
            }
        }
        return opening;
    }

    /** Both ends come with their entities and no place, since a summary is in the model's words. */
    List<Candidate> candidates(Document document, Answer answer) {
        Entity paper = new Entity(
                "paper/" + document.textHash(), Terms.cg("Paper"), List.of(Name.of("this paper")), List.of());
        List<Candidate> candidates = new ArrayList<>();
        aspects.forEach((name, licence) -> answer.rows().stream()
                .filter(row -> row.get("aspect").equalsIgnoreCase(name)
                        && !Ids.key(row.get("text")).isEmpty())
                .limit(most(licence))
                .forEach(row -> candidates.add(new Candidate(
                        new Candidate.End(paper.label(), paper.type(), null, paper),
                        licence.property(),
                        end(row.get("text").replaceAll("\\s+", " "), licence.object(), paper),
                        TermNames.shown(row.get("quotation")),
                        null,
                        List.of(),
                        answer.proposer(),
                        Proposals.CONFIDENCE,
                        false))));
        return candidates;
    }

    private static Candidate.End end(String words, String type, Entity paper) {
        boolean shared = Token.words(words).size() <= SHARED_PHRASE;
        String id = Ids.mint(type, shared ? words : Ids.hash(paper.id(), words));
        return new Candidate.End(words, type, null, new Entity(id, type, List.of(Name.of(words)), List.of()));
    }

    private String count(Licence licence) {
        return String.join(" or ", schema.annotations(licence.property(), Terms.cg("entriesInSummary")));
    }

    private int most(Licence licence) {
        return Pattern.compile("\\d{1,4}")
                .matcher(count(licence))
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .max()
                .orElse(Integer.MAX_VALUE);
    }

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(List<Excerpt> opening) {
        return Excerpt.joined(opening);
    }

    @Override
    public String text(List<List<Excerpt>> batch) {
        return Excerpt.joined(batch.get(0));
    }

    @Override
    public Map<List<Excerpt>, List<Row>> answers(List<Row> rows, List<List<Excerpt>> batch) {
        return Map.of(batch.get(0), rows.stream().distinct().toList());
    }
}
