package org.climgraph.extract.dataset;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Span;

/** Finds runs of capitalised words and codes, which may name a dataset or its provider. */
final class ProperRuns {
    private static final Pattern VERSION = Pattern.compile("[vV]\\d[\\d.]*[a-z]?|\\d\\.[\\d.]+");
    private static final Pattern AUTHOR = Pattern.compile(",? ?(?:et ?al|等|\\(?(?:19|20)\\d\\d[a-z]?[);,])");

    private static final Pattern FLOAT = Pattern.compile("(?:tab|table|fig|figure)\\d+");
    private static final ImmutableSet<String> ADDRESS_STARTS =
            ImmutableSet.of("http", "https", "htp", "htps", "www", "ftp", "doi");

    private ProperRuns() {}

    /** Authors, months and pieces of addresses are left out. */
    static List<Span> in(Clause clause) {
        Sentence sentence = clause.sentence();
        int last = sentence.indexAt(clause.span().end() - 1);
        List<Span> runs = new ArrayList<>();
        int at = sentence.indexAt(clause.span().start());
        while (at <= last) {
            if (!opens(sentence, at)) {
                at = skip(sentence, at);
                continue;
            }
            int end = sentence.compoundEnd(at);
            for (int next = next(sentence, end); next > end && next <= last + 1; next = next(sentence, end)) {
                end = next;
            }
            Span run = sentence.span(at, end);
            if (clause.span().contains(run)
                    && !AUTHOR.matcher(clause.after(run, 12)).lookingAt()) {
                runs.add(run);
            }
            at = end;
        }
        return runs;
    }

    private static int skip(Sentence sentence, int at) {
        int next = at + 1;
        if (ADDRESS_STARTS.contains(sentence.at(at).lower())) {
            while (sentence.at(next - 1).touches(sentence.at(next))
                    && !sentence.at(next).isIdeograph()
                    && !sentence.at(next).is(")")) {
                next++;
            }
        }
        return next;
    }

    /** The first word of a sentence is capitalised whatever it is, and so counts only if the next is too. */
    private static boolean opens(Sentence sentence, int at) {
        Token token = sentence.at(at);
        return isProper(token)
                && token.text().length() > 1
                && !FLOAT.matcher(token.lower()).matches()
                && (token.isCode()
                        || !Words.NOT_A_NAME.has(token)
                        || isProper(sentence.at(at + 1))
                        || sentence.at(at + 1).is("of"))
                && (at > 0
                        || token.isCode()
                        || (isProper(sentence.at(1)) && !sentence.at(1).isCode()));
    }

    private static boolean isProper(Token token) {
        return token.isWord()
                && !token.isIdeograph()
                && (token.isCode() || (token.isCapitalised() && !Words.isFunctionWord(token.lower())));
    }

    /** The end of the run once the next word is taken in; the same end when it does not belong. */
    private static int next(Sentence sentence, int end) {
        Token token = sentence.at(end);
        if (isProper(token) || VERSION.matcher(token.text()).matches()) {
            return sentence.compoundEnd(end);
        }
        int after = sentence.at(end + 1).is("the") ? end + 2 : end + 1;
        Token following = sentence.at(after);
        boolean words = !sentence.at(end - 1).isCode() && !following.isCode() && isProper(following);
        boolean joined = (words && (token.is("of") || token.is("for") || (token.is("and") && after == end + 1)))
                || (token.is("/") && isProper(following))
                || (token.is("version") && following.hasDigit());
        return joined ? sentence.compoundEnd(after) : end;
    }
}
