package org.climgraph.extract.mention;

import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;

/** Tells from its neighbours when a capitalised word is a person, or only part of a longer name. */
final class ProperNames {
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d[a-z]?");

    private ProperNames() {}

    /** "Washington et al.", "Austin and Li (2006)", "J. Hamilton", and with {@code alone} also "(Darwin, 1859)". */
    static boolean isAuthor(Sentence sentence, int from, int to, boolean alone) {
        // A surname may go on after a hyphen.
        int end = sentence.compoundEnd(to - 1);
        Token next = sentence.at(end);
        if (next.is("et") || (next.is(",") && sentence.at(end + 1).is("et"))) {
            return true;
        }
        if (!alone) {
            return false;
        }
        int after = (next.is("and") || next.is("&") || next.is(","))
                        && sentence.at(end + 1).isCapitalised()
                ? sentence.compoundEnd(end + 1)
                : end;
        boolean initial =
                sentence.at(from - 1).is(".") && sentence.at(from - 2).text().matches("\\p{Lu}|Dr|Prof|Mrs?");
        return initial
                || isCitedYear(sentence, after)
                || (sentence.at(after).is(",") && sentence.at(after + 1).is("et"));
    }

    private static boolean isCitedYear(Sentence sentence, int at) {
        int year = sentence.at(at).is("(")
                        || sentence.at(at).is(",")
                        || sentence.at(at).is("[")
                ? at + 1
                : at;
        return YEAR.matcher(sentence.at(year).text()).matches()
                && "),;]".contains(sentence.at(year + 1).text());
    }

    /** "Colorado" in "Colorado State University", "University of Colorado" or "Montreal Protocol". */
    static boolean isPartOfLongerName(Sentence sentence, int from, int to) {
        if (isTitleCase(sentence)) {
            return false;
        }
        Token before = sentence.at(from - 1);
        return isNameWord(sentence.at(to))
                || (from > 1 && isNameWord(before) && !Words.DIRECTION.has(before))
                || (before.is("of")
                        && sentence.at(from - 2).isCapitalised()
                        && Words.NOT_A_NAME.has(sentence.at(from - 2)));
    }

    /** The index at which the run of capitalised words before a token begins. */
    static int runStart(Sentence sentence, int to) {
        int from = to;
        while (to - from < 5 && isNameWord(sentence.at(from - 1)) && !Words.NOT_A_NAME.has(sentence.at(from - 1))) {
            from = sentence.compoundStart(from - 1);
        }
        return from;
    }

    /** Whether a word has a capital that neither the start of a clause nor a title accounts for. */
    static boolean isCapitalisedAsAName(Sentence sentence, int at) {
        return isNameWord(sentence.at(at)) && sentence.at(at - 1).isWord() && !isTitleCase(sentence);
    }

    static boolean isTitleCase(Sentence sentence) {
        return sentence.tokens().size() > 5
                && sentence.tokens().stream()
                        .noneMatch(t -> t.text().length() > 4
                                && Character.isLowerCase(t.text().charAt(0))
                                && !Words.isFunctionWord(t.lower()));
    }

    static boolean isNameWord(Token token) {
        return token.isCapitalised()
                && !token.isCode()
                && token.text().length() > 1
                && !Words.isFunctionWord(token.lower());
    }
}
