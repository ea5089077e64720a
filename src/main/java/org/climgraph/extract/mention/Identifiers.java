package org.climgraph.extract.mention;

import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;

/** Carries a known code on over a version or variant, so that {@code CESM9-FV} is never taken for {@code CESM9}. */
final class Identifiers {
    private static final Pattern VERSION = Pattern.compile("[vV]?\\d{1,2}(\\.\\d{1,2}){0,9}[a-z]?");

    private Identifiers() {}

    static boolean isVersion(Token token) {
        return VERSION.matcher(token.text()).matches();
    }

    /** The hit with the rest of its hyphenated compound; "-derived" and the like are no part of a name. */
    static Hit withVariant(Hit hit, Sentence sentence, String text) {
        int to = hit.to();
        while (sentence.joinsAt(to)
                && (sentence.at(to + 1).isCapitalised() || sentence.at(to + 1).hasDigit())
                && !sentence.at(to + 1).text().endsWith("ed")) {
            to += 2;
        }
        return to == hit.to()
                ? hit
                : hit.over(hit.from(), to, sentence.span(hit.from(), to).of(text));
    }

    /** The hit with a following "version 2" or "v2". */
    static Hit withVersion(Hit hit, Sentence sentence) {
        int at = hit.to();
        if (sentence.at(at).is("model") || sentence.at(at).is(",")) {
            at++;
        }
        boolean announced = sentence.at(at).is("version");
        Token version = sentence.at(announced ? at + 1 : hit.to());
        int to = announced ? at + 2 : hit.to() + 1;
        if (!isVersion(version) || !(announced || version.lower().startsWith("v"))) {
            return hit;
        }
        String number = version.lower().replace("v", "");
        if (hit.name().endsWith(number)) {
            return hit.over(hit.from(), to, hit.name());
        }
        boolean numbered = Character.isDigit(hit.name().charAt(hit.name().length() - 1));
        return hit.over(hit.from(), to, hit.name() + (numbered ? " v" : " ") + number);
    }
}
