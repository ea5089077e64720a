package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.extract.dataset.NounPhrases.Phrase;
import org.climgraph.extract.mention.Abbreviation;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;

/** Finds, in one paper, the names of datasets that no vocabulary lists. */
final class UnlistedDatasets {
    private static final Pattern FROM =
            Pattern.compile("(?:from|using|use|used) (?:the )?$|(?:来源于|来自于?|源[于自]|采用|选用)\\s?$");
    private static final Pattern CHINESE_TITLE = Pattern.compile("(?<=[《“\"])[^《》“”\"，。]{4,50}(?=[》”\"])");
    /** Letters and digits in turn, as in the short name of a product. */
    private static final Pattern PRODUCT_CODE = Pattern.compile("[A-Z]{2,}\\d+[A-Z]+\\d*[A-Z]*");

    private static final int SHORTEST_CHINESE_NAME = 7;

    private final Map<String, String> longForms = new TreeMap<>();

    UnlistedDatasets(List<Sentence> sentences, String text) {
        sentences.forEach(sentence -> Abbreviation.in(sentence, text)
                .forEach(defined -> longForms.putIfAbsent(Words.singular(defined.shortForm()), defined.longForm())));
    }

    List<Reference> in(Clause clause, List<Phrase> phrases) {
        Passage.Kind kind = clause.sentence().passage().kind();
        if (kind == Passage.Kind.HEADING
                || kind == Passage.Kind.TITLE
                || (kind == Passage.Kind.TABLE && !clause.isRow())) {
            return List.of();
        }
        List<Reference> found = new ArrayList<>();
        for (Span run : clause.properRuns()) {
            Optional<Phrase> phrase =
                    phrases.stream().filter(p -> p.span().overlaps(run)).findFirst();
            if (isResource(run, phrase, clause) && isDistinctive(run, clause) && !isSomethingElse(run, clause)) {
                Span whole = phrase.map(p -> p.span().union(run)).orElse(run);
                found.add(Reference.to(clause, whole, Form.NAMED, byShortForm(Reference.name(run, clause.text()))));
            }
        }
        if (clause.isChinese()) {
            found.addAll(chinese(clause, phrases));
        }
        return found;
    }

    /** A name that ends in a defined one, long or short, goes by its short form wherever the paper has it. */
    private Mention byShortForm(Mention name) {
        return longForms.entrySet().stream()
                .filter(defined ->
                        name.name().endsWith(defined.getValue()) || name.name().endsWith(" " + defined.getKey()))
                .filter(defined -> isSpeltAsName(defined.getKey())
                        && !Wording.HEAD.isAllOf(defined.getKey())
                        && !Providers.isOrganisation(defined.getValue())
                        && defined.getValue().split(" ", -1).length > 3)
                .findFirst()
                .map(defined -> new Mention(name.span(), name.text(), defined.getKey(), name.type(), null))
                .orElse(name);
    }

    private static List<Reference> chinese(Clause clause, List<Phrase> phrases) {
        List<Span> names = new ArrayList<>();
        CHINESE_TITLE
                .matcher(clause.text())
                .region(clause.span().start(), clause.span().end())
                .results()
                .filter(title -> Wording.FIRM_HEAD.isIn(title.group()))
                .forEach(title -> names.add(new Span(title.start(), title.end())));
        for (Phrase phrase : phrases) {
            String words = clause.words(phrase.span());
            if (Wording.FIRM_HEAD.isIn(clause.words(phrase.head()))
                    && words.length() >= SHORTEST_CHINESE_NAME
                    && !Descriptions.gist(words).isEmpty()
                    && words.chars().noneMatch(Character::isUpperCase)
                    && (clause.acquires()
                            || (clause.has(Wording.USED)
                                    && clause.after(phrase.span(), 1).matches("[(（\\[]")))
                    && names.stream().noneMatch(phrase.span()::overlaps)) {
                names.add(phrase.span());
            }
        }
        return names.stream()
                .map(name -> Reference.to(clause, name, Form.NAMED, Reference.name(name, clause.text())))
                .toList();
    }

    /** Whether the run has a word of its own: one that is no known thing, and abbreviates no ordinary phrase. */
    private boolean isDistinctive(Span run, Clause clause) {
        String words = clause.words(run);
        String spelt = longForms.getOrDefault(words, words);
        if (Wording.PORTAL.isIn(words) || Wording.PORTAL.isIn(spelt) || Providers.isOrganisation(spelt)) {
            return false;
        }
        List<Token> own = Token.of(clause.text(), run).stream()
                .filter(Token::isCapitalised)
                .filter(token -> token.text().length() > 2
                        && !token.text().matches("V[\\d.]+")
                        && !Words.NOT_A_NAME.has(token)
                        && !isOrdinary(token))
                .filter(token -> !Wording.VAGUE.isAllOf(token.text()) && !Wording.HEAD.isAllOf(token.text()))
                .filter(token ->
                        clause.mentions().stream().noneMatch(m -> m.span().contains(token.span())))
                .toList();
        return own.stream().anyMatch(Token::isCode) || (!own.isEmpty() && words.split("\\s+", -1).length > 2);
    }

    /** What the brackets say of it: "Full Name (listed institution)", or "ordinary words (RUN)". */
    private static boolean isSomethingElse(Span run, Clause clause) {
        String before = clause.before(run, 20);
        boolean abbreviates =
                before.matches("(?s).* [a-z]+ \\(") && clause.after(run, 1).equals(")") && !Wording.HEAD.isIn(before);
        boolean ofOffice = clause.isChinese()
                && clause.before(run, 1).matches("[(（]")
                && Wording.ORGANISATION.isIn(clause.before(run, 3));
        return abbreviates
                || ofOffice
                || clause.mentions().stream()
                        .anyMatch(m -> m.span().start() == run.end() + 2
                                && clause.after(run, 2).equals(" (")
                                && !m.type().equals(Reference.DATASET)
                                && m.text().charAt(0) == clause.text().charAt(run.start())
                                && !Wording.FIRM_HEAD.isIn(clause.words(run)));
    }

    private boolean isSpeltAsName(String code) {
        return longForms.containsKey(code) && !isOrdinary(Token.of(code).get(0));
    }

    private boolean isOrdinary(Token code) {
        String longForm = longForms.get(Words.singular(code.text()));
        return longForm != null
                && Token.of(longForm).stream().filter(Token::isCapitalised).count() < 2;
    }

    private boolean isResource(Span run, Optional<Phrase> phrase, Clause clause) {
        String words = clause.words(run);
        String spelt = longForms.getOrDefault(words, words);
        boolean wanted = clause.acquires() || (clause.isRetrieved() && clause.has(Wording.USED));
        if (Wording.FIRM_HEAD.isIn(spelt)
                || (wanted
                        && ((clause.isChinese() && clause.has(Wording.HEAD)) || phrase.isPresent())
                        && PRODUCT_CODE.matcher(words).lookingAt())) {
            return true;
        }
        if (Wording.NOT_A_DATASET.isIn(spelt)
                || Wording.NOT_A_DATASET.begins(clause.after(run, 14).strip())) {
            return false;
        }
        if (phrase.isPresent()) {
            String head = clause.words(phrase.get().head());
            if (Wording.FIRM_HEAD.isIn(head)) {
                return head.startsWith("product")
                        ? clause.acquires() || clause.zone() == Zone.DATA || clause.has(Wording.OWN)
                        : wanted || clause.isRetrieved();
            }
            // A code before "data" is as often a variable, a site or a device, unless the paper says where to get it.
            boolean fetched = clause.acquires()
                    && (clause.isChinese()
                            || !clause.addresses().isEmpty()
                            || !Providers.in(clause).isEmpty());
            return !Wording.LOOSE_HEAD.isAllOf(head)
                    && (fetched
                            || (wanted
                                    && clause.isAboutData()
                                    && (words.contains(" ")
                                            || isSpeltAsName(words)
                                            || (clause.isChinese() && clause.zone() == Zone.DATA))));
        }
        boolean ofData = clause.all(Wording.HEAD).stream().anyMatch(head -> head.end() <= run.end());
        return clause.isAboutData()
                && ofData
                && clause.acquires()
                && FROM.matcher(clause.before(run, 12)).find();
    }

    /** The other name in "Full Name (FN)", "FN (Full Name)" or "中文名(Full Name, FN)". */
    static List<Mention> aliases(Reference reference) {
        Clause clause = reference.clause();
        for (Span name : List.of(reference.name().span(), reference.phrase())) {
            String next = clause.after(name, 2);
            int open = Math.max(next.indexOf('('), next.indexOf('（'));
            Optional<Span> bracket = open < 0 ? Optional.empty() : clause.bracketAround(name.end() + open + 1);
            if (bracket.isPresent()) {
                return clause.properRuns().stream()
                        .filter(run -> bracket.get().contains(run) && isWholeItem(run, clause))
                        .map(run -> clause.mentions().stream()
                                .filter(mention -> mention.span().equals(run))
                                .findFirst()
                                .orElseGet(() -> Reference.name(run, clause.text())))
                        .filter(alias -> alias.type().equals(Reference.DATASET)
                                && isAlias(reference.name().text(), alias.text()))
                        .toList();
            }
        }
        return List.of();
    }

    private static boolean isWholeItem(Span run, Clause clause) {
        return clause.before(run, 2).matches(".?[(（,，] ?")
                && clause.after(run, 1).matches("[)）,，;；]");
    }

    /** A Chinese name may have any other; in English one name must abbreviate the other. */
    private static boolean isAlias(String name, String other) {
        boolean chinese = name.codePoints().anyMatch(Character::isIdeographic);
        return (chinese && !other.matches("[Vv]\\d.*"))
                || (name.contains(" ") != other.contains(" ") && name.charAt(0) == other.charAt(0));
    }
}
