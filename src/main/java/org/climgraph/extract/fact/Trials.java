package org.climgraph.extract.fact;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What reading one paper asked of the cues, from which follows whether other cues or licences could read it otherwise. */
public final class Trials {
    private final Map<List<String>, Set<String>> fired = new HashMap<>();

    /** Each pair of classes that cues were tried on, left one first, with the properties whose cues took hold. */
    public Map<List<String>, Set<String>> byPair() {
        return fired;
    }

    Set<String> on(List<String> pair) {
        return fired.computeIfAbsent(pair, unused -> new HashSet<>());
    }
}
