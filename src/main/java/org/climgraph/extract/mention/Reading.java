package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.climgraph.extract.Sentence;
import org.jspecify.annotations.Nullable;

/** The names found so far in one sentence. */
final class Reading {
    private final Sentence sentence;
    private final @Nullable Hit[] byToken;
    private final List<Hit> nested = new ArrayList<>();

    Reading(Sentence sentence) {
        this.sentence = sentence;
        this.byToken = new Hit[sentence.tokens().size()];
    }

    Sentence sentence() {
        return sentence;
    }

    /** The main hit that covers a token. */
    @Nullable
    Hit at(int index) {
        return index >= 0 && index < byToken.length ? byToken[index] : null;
    }

    /** The main hits that cover any token from one index up to another, in order. */
    List<Hit> within(int from, int to) {
        List<Hit> hits = new ArrayList<>();
        for (int i = from; i < to; i++) {
            Hit hit = at(i);
            if (hit != null) {
                hits.add(hit);
                i = hit.to() - 1;
            }
        }
        return hits;
    }

    List<Hit> main() {
        return within(0, byToken.length);
    }

    List<Hit> nested() {
        return nested.stream().sorted(Comparator.comparingInt(Hit::from)).toList();
    }

    /** Makes a hit a main one, in place of those that it overlaps. */
    void put(Hit hit) {
        within(hit.from(), hit.to()).forEach(this::remove);
        Arrays.fill(byToken, hit.from(), hit.to(), hit);
    }

    void putIfFree(Hit hit) {
        if (within(hit.from(), hit.to()).isEmpty()) {
            put(hit);
        }
    }

    void remove(Hit hit) {
        Arrays.fill(byToken, hit.from(), hit.to(), null);
    }

    void nest(Hit hit) {
        nested.add(hit);
    }
}
