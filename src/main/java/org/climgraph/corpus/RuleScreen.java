package org.climgraph.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.climgraph.corpus.Screening.Decision;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** Screens a title and abstract by the names of the vocabularies and by word lists. */
public final class RuleScreen implements Screen {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]++");

    /** One such word in an abstract is often an aside. */
    private static final int SUBJECT_WORDS = 2;

    private final Rules rules = new Rules();
    private final Schema schema;
    private final Vocabulary vocabulary;

    public RuleScreen(Schema schema, Vocabulary vocabulary) {
        this.schema = schema;
        this.vocabulary = vocabulary;
    }

    @Override
    public Map<String, Screening> screen(List<Work> works) {
        return works.stream()
                .collect(Collectors.toMap(Work::id, work -> rules.byRecord(work).orElseGet(() -> screen(work))));
    }

    private Screening screen(Work work) {
        Optional<String> genre = rules.find("not research: title", work.title())
                .or(() -> rules.find("not research: abstract", work.summary()));
        if (genre.isPresent()) {
            return dropped(Screening.quoting(Screening.REVIEW, genre.get()));
        }
        List<String> met = new ArrayList<>();
        for (String criterion : Screening.CRITERIA) {
            name(work.text(), rules.lines(criterion + ": classes"))
                    .or(() -> rules.find(criterion, work.text()))
                    .ifPresent(words -> met.add(Screening.quoting(criterion, words)));
        }
        // Citations lead into every field, and every field has datasets and percentages.
        String topics = work.topics().stream()
                .limit(1)
                .flatMap(List::stream)
                .map(Work.Named::name)
                .collect(Collectors.joining("\n"));
        boolean onSubject = rules.find("subject", work.title() + "\n" + topics).isPresent()
                || rules.count("subject", work.summary()) >= SUBJECT_WORDS;
        if (onSubject) {
            return Screening.ofResearch(work, met, Rules.NAME);
        }
        return work.summary().isEmpty() && topics.isEmpty()
                ? Screening.ofResearch(work, List.of(), Rules.NAME)
                : dropped(Screening.OTHER_FIELD);
    }

    /** The first name of a thing of these classes, in its longest form. */
    private Optional<String> name(String text, List<String> classes) {
        List<MatchResult> words =
                classes.isEmpty() ? List.of() : WORD.matcher(text).results().toList();
        for (int from = 0; from < words.size(); from++) {
            Optional<String> longest = Optional.empty();
            for (MatchResult last : words.subList(from, words.size())) {
                String name = text.substring(words.get(from).start(), last.end());
                if (!vocabulary.hasNameStartingWith(Ids.key(name))) {
                    break;
                }
                if (vocabulary.senses(name).stream().anyMatch(sense -> fits(sense, name, classes))) {
                    longest = Optional.of(name);
                }
            }
            if (longest.isPresent()) {
                return longest;
            }
        }
        return Optional.empty();
    }

    private boolean fits(Sense sense, String name, List<String> classes) {
        return !sense.name().ambiguous()
                && letters(sense.name().text()).equals(letters(name))
                && classes.stream().anyMatch(type -> schema.isA(sense.entity().type(), Terms.cg(type)));
    }

    private static String letters(String name) {
        return WORD.matcher(name).results().map(MatchResult::group).collect(Collectors.joining());
    }

    private static Screening dropped(String reason) {
        return new Screening(Decision.DROPPED, reason, Rules.NAME);
    }
}
