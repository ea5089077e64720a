package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;

/** A passage, with its sentences and the part of the paper that it is in. */
record Fragment(Passage passage, List<Sentence> sentences, Zone zone) {
    private static final Pattern TOP_LEVEL = Pattern.compile("\\d{1,2}\\.?(?![\\d.]|\\s\\d)");
    private static final int RUN_IN_HEADING = 45;

    static List<Fragment> of(Document document, List<Sentence> sentences) {
        Map<Passage, List<Sentence>> byPassage = new LinkedHashMap<>();
        sentences.forEach(sentence -> byPassage
                .computeIfAbsent(sentence.passage(), passage -> new ArrayList<>())
                .add(sentence));
        boolean headed = byPassage.keySet().stream().anyMatch(passage -> passage.kind() == Passage.Kind.HEADING);
        // Many journals print no heading over the introduction.
        Zone zone = headed ? Zone.INTRODUCTION : Zone.METHODS;
        Zone section = zone;
        List<Fragment> fragments = new ArrayList<>();
        for (Map.Entry<Passage, List<Sentence>> entry : byPassage.entrySet()) {
            Passage passage = entry.getKey();
            String words = passage.span().of(document.text());
            if (passage.kind() == Passage.Kind.HEADING) {
                boolean top = TOP_LEVEL.matcher(words).lookingAt();
                zone = section.under(words, !top);
                boolean unnumbered = !Character.isDigit(words.charAt(0));
                section = top || (unnumbered && zone != Zone.DATA) ? zone : section;
            }
            fragments.add(new Fragment(passage, entry.getValue(), ownZone(passage, words, zone)));
        }
        return fragments;
    }

    private static Zone ownZone(Passage passage, String words, Zone around) {
        String opening = words.substring(0, Math.min(words.length(), RUN_IN_HEADING));
        if (passage.kind() == Passage.Kind.TITLE || Wording.SUMMARY.begins(opening)) {
            return Zone.OPENING;
        }
        String runIn = opening.split("[.:：]", 2)[0];
        return runIn.length() < opening.length() && Wording.AVAILABILITY.isIn(runIn) && Wording.DATA_HEADING.isIn(runIn)
                ? Zone.AVAILABILITY
                : around;
    }
}
