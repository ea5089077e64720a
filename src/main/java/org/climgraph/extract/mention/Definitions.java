package org.climgraph.extract.mention;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Sense;

/**
 * Enters a paper's abbreviations in its glossary, as listed things where the vocabulary agrees.
 *
 * @param plurals the codes that the paper puts in the plural, and that so name a kind
 */
record Definitions(Naming naming, ListedNames listed, Glossary glossary, Set<String> plurals) {
    /** No two things share a short form of this many letters, as "ASTER GDEM" has. */
    private static final int TOO_LONG_FOR_CHANCE = 8;

    void define(Abbreviation abbreviation) {
        String shortForm = abbreviation.shortForm();
        String longForm = abbreviation.longForm();
        List<Sense> byLong = sensesOf(longForm);
        List<Sense> byShort = listed.of(shortForm);
        Optional<String> headType = typeByHead(longForm);
        Optional<Sense> sense = byShort.stream()
                .filter(s -> agrees(s, longForm, byLong, headType))
                .max(Comparator.comparingDouble(s -> overlap(s.entity(), longForm)))
                .or(() -> byLong.stream().findFirst().filter(s -> !addsVersion(abbreviation, s)));
        if (sense.isPresent()) {
            Entity entity = sense.get().entity();
            glossary.add(shortForm, entity.label(), entity.type());
            glossary.add(longForm, entity.label(), entity.type());
            return;
        }
        String type = byLong.isEmpty()
                ? headType.filter(t -> namesOneThing(abbreviation, t))
                        .or(() -> typeByWeakHead(longForm))
                        .orElse(null)
                : byLong.get(0).entity().type();
        if (type == null) {
            glossary.add(shortForm, longForm, null);
            return;
        }
        // A short form that the vocabulary has for something else cannot identify this thing.
        String name = naming.style(type) == Naming.Style.IDENTIFIER && byShort.isEmpty() ? shortForm : longForm;
        glossary.add(shortForm, name, type);
        glossary.add(longForm, name, type);
    }

    /** "Mean annual temperature anomaly" is the listed temperature, and a "deep marine heatwave" a marine heatwave. */
    private List<Sense> sensesOf(String longForm) {
        List<Sense> senses = listed.of(longForm);
        List<Token> words = Token.words(longForm);
        if (!senses.isEmpty()
                || words.size() < 2
                || words.get(1).isCapitalised()
                || words.stream().anyMatch(word -> word.isCode() || Words.isFunctionWord(word.lower()))) {
            return senses;
        }
        Token last = words.get(words.size() - 1);
        if (Words.LIGHT_NOUN.has(last)
                && naming.classOfHead(Words.singular(last.lower())).isEmpty()) {
            return sensesOf(longForm.substring(0, last.span().start()).strip()).stream()
                    .filter(sense -> isCommon(sense)
                            && naming.accompanies(last.lower(), sense.entity().type()))
                    .toList();
        }
        return sensesOf(longForm.substring(words.get(1).span().start())).stream()
                .filter(sense -> sense.entity().type().equals(EventMentions.HAZARD_TYPE)
                        || (Words.QUALIFIER.has(words.get(0)) && isCommon(sense)))
                .toList();
    }

    private boolean isCommon(Sense sense) {
        return naming.style(sense.entity().type()) == Naming.Style.COMMON;
    }

    /** "Community Atmosphere Model (CAM7)" is not the listed family. */
    private boolean addsVersion(Abbreviation abbreviation, Sense byLong) {
        return naming.style(byLong.entity().type()) == Naming.Style.IDENTIFIER
                && !digits(abbreviation.shortForm()).isEmpty()
                && !digits(abbreviation.shortForm()).equals(digits(abbreviation.longForm()));
    }

    private static String digits(String words) {
        return words.replaceAll("\\D", "");
    }

    /** Whether the paper's long form bears out what the vocabulary has for the short form. */
    private boolean agrees(Sense byShort, String longForm, List<Sense> byLong, Optional<String> headType) {
        Entity entity = byShort.entity();
        if (!byLong.isEmpty()) {
            return byLong.stream().anyMatch(s -> s.entity().id().equals(entity.id()))
                    || (naming.style(entity.type()) == Naming.Style.IDENTIFIER
                            && !digits(byShort.name().text()).isEmpty()
                            && naming.alike(
                                    entity.type(), byLong.get(0).entity().type()));
        }
        if (entity.names().stream().anyMatch(Definitions::isLongForm)
                && Ids.key(byShort.name().text()).length() < TOO_LONG_FOR_CHANCE
                && digits(byShort.name().text()).isEmpty()) {
            return overlap(entity, longForm) > (naming.style(entity.type()) == Naming.Style.IDENTIFIER ? 0.45 : 0.65);
        }
        return headType.map(type -> naming.alike(type, entity.type())).orElse(false)
                || !byShort.name().ambiguous();
    }

    private static boolean isLongForm(Name name) {
        return Token.of(name.text()).stream()
                        .filter(token -> token.isWord() && !token.isCode())
                        .count()
                > 1;
    }

    /** The largest share of words that the long form has in common with a name of the entity. */
    private static double overlap(Entity entity, String longForm) {
        Set<String> words = stems(longForm);
        return entity.names().stream()
                .map(name -> stems(name.text()))
                .mapToDouble(name ->
                        name.stream().filter(words::contains).count() / (double) Math.max(name.size(), words.size()))
                .max()
                .orElse(0);
    }

    private static Set<String> stems(String words) {
        return Token.of(words).stream()
                .filter(token -> token.isWord() && !Words.isFunctionWord(token.lower()))
                .map(token -> token.key().substring(0, Math.min(5, token.key().length())))
                .collect(Collectors.toSet());
    }

    /** The head of "Model for Ozone Research" comes before the preposition, and that of other names last. */
    private Optional<String> typeByHead(String longForm) {
        String head = "";
        for (Token token : Token.of(longForm)) {
            if ((Words.PREPOSITION.has(token) || token.is("/"))
                    && naming.classOfHead(head).isPresent()) {
                break;
            }
            if (token.isWord() && !token.hasDigit() && !token.is("version")) {
                head = token.lower();
            }
        }
        // "Watching the Ice of the Ross Sea" is no place.
        boolean phrase = Token.of(longForm).stream().anyMatch(Words.PREPOSITION::has)
                && Ids.key(longForm).endsWith(head);
        return naming.classOfHead(head).filter(type -> !phrase || naming.style(type) != Naming.Style.PROPER);
    }

    /** "Leaf mass ratio" is a variable, and "odds ratio" is none. */
    private Optional<String> typeByWeakHead(String longForm) {
        List<Token> words = Token.words(longForm);
        return naming.classOfWeakHead(Words.singular(words.get(words.size() - 1).lower()))
                .filter(type -> words.stream().noneMatch(Words.PREPOSITION::has)
                        && words.subList(0, words.size() - 1).stream()
                                .anyMatch(word -> naming.modifies(word.lower(), type)
                                        || naming.classOfHead(word.lower()).equals(Optional.of(type))));
    }

    private boolean namesOneThing(Abbreviation abbreviation, String type) {
        List<Token> words = Token.words(abbreviation.longForm());
        boolean capitalised = words.stream().filter(Token::isCapitalised).count() * 2 > words.size();
        return switch (naming.style(type)) {
            case COMMON -> !capitalised || words.size() < 3;
            case PHRASE -> true;
            case LISTED -> false;
            case IDENTIFIER, PROPER ->
                capitalised
                        && !Words.NOT_A_NAME.has(
                                Token.of(abbreviation.shortForm()).get(0))
                        && !plurals.contains(Words.singular(abbreviation.shortForm()));
        };
    }
}
