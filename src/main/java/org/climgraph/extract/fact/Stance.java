package org.climgraph.extract.fact;

import java.util.List;
import org.climgraph.extract.Words;

/** What a sentence does with a pair of mentions. */
public enum Stance {
    STATED,
    NEGATED,
    HYPOTHETICAL,
    /** Both are there, near a cue word, and the grammar does not join them. */
    UNJOINED;

    /** Looks at the match, at its clause before it, and at the verb that follows it. */
    static Stance of(Line line, CueMatcher.Match match) {
        int from = match.from();
        while (from > 0 && !line.endsClause(from - 1)) {
            from--;
        }
        int to = match.to();
        while (line.at(to).is(Words.BE)
                || line.at(to).is(Words.AUXILIARY)
                || line.at(to).isAdverb()
                || (to > match.to() && line.at(to).is(Words.CONTROL))) {
            to++;
        }
        List<Item> scope = line.items().subList(from, Math.min(to, line.size()));
        for (int i = 0; i < scope.size(); i++) {
            if (scope.get(i).is(Words.NEGATION) && !line.at(from + i + 1).is("only")) {
                return NEGATED;
            }
        }
        boolean conditional = line.items().subList(0, match.from()).stream().anyMatch(item -> item.is(Words.CONDITION))
                || line.at(to).is("if")
                || line.at(line.size() - 1).is("?");
        for (int i = 0; i < scope.size(); i++) {
            boolean month = scope.get(i).is("may")
                    && (line.at(from + i - 1).is(Words.PREPOSITION)
                            || line.at(from + i + 1).word().matches("\\d+"));
            conditional |= scope.get(i).is(Words.HEDGE) && !month;
        }
        return conditional ? HYPOTHETICAL : STATED;
    }
}
