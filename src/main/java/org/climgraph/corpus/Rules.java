package org.climgraph.corpus;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.climgraph.corpus.Screening.Decision;
import org.climgraph.fetch.Classpath;

/** The sections of {@code screening.txt}. */
final class Rules {
    static final String NAME = "rules";

    private final Map<String, List<String>> sections = new HashMap<>();
    private final Map<String, Pattern> patterns = new HashMap<>();

    Rules() {
        List<String> section = new ArrayList<>();
        for (String line : Classpath.text(Rules.class, "screening.txt").lines().toList()) {
            if (line.matches("\\[[a-z: ]+]")) {
                section = new ArrayList<>();
                sections.put(line.substring(1, line.length() - 1), section);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                section.add(line);
            }
        }
        sections.forEach((name, lines) -> patterns.put(name, wholeWords(lines)));
    }

    List<String> lines(String section) {
        return sections.getOrDefault(section, List.of());
    }

    /** The first words of the text that the section matches. */
    Optional<String> find(String section, String text) {
        return pattern(section).matcher(text).results().findFirst().map(MatchResult::group);
    }

    long count(String section, String text) {
        return pattern(section).matcher(text).results().count();
    }

    /** Drops what the record alone rules out, so that no model is paid to read it. */
    Optional<Screening> byRecord(Work work) {
        if (work.retracted()) {
            return Optional.of(new Screening(Decision.DROPPED, "it has been retracted", NAME));
        }
        return pattern("not research: type").matcher(work.type()).matches()
                ? Optional.of(new Screening(Decision.DROPPED, "its type is " + work.type(), NAME))
                : Optional.empty();
    }

    private Pattern pattern(String section) {
        return requireNonNull(patterns.get(section), section);
    }

    private static Pattern wholeWords(List<String> lines) {
        String any = String.join("|", lines).replace(" ", "[ \\p{Pd}]");
        return Pattern.compile("(?iu)(?<![\\p{L}\\d])(?:" + any + ")(?![\\p{L}\\d])");
    }
}
