package org.climgraph.extract.fact;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.extract.Words;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A {@code cg:cue} of a property, parsed: the words before, between and after the two ends of a triple. The notation is
 * explained at the top of {@code ontology/cues.ttl}.
 */
record Cue(String property, List<Step> before, Slot left, List<Step> between, Slot right, List<Step> after) {
    private static final Pattern SLOT = Pattern.compile("\\{([so])(1?)(?::(\\w+))?}");

    /**
     * The place of one end.
     *
     * @param single whether only the nearest member of a list fills it
     * @param type a class to which the cue is limited
     */
    record Slot(boolean subject, boolean single, @Nullable String type) {}

    /** How a step is a verb, if it is one. */
    enum Voice {
        NONE,
        ACTIVE,
        PASSIVE
    }

    /** One word out of some choices; with no choices, a few modifiers, which if they are not optional may be mentions. */
    record Step(List<String> choices, boolean optional, Voice voice) {
        boolean accepts(Item item) {
            String word = item.word();
            for (String choice : choices) {
                if (word.equals(choice)
                        || (choice.equals("be") && item.is(Words.BE))
                        || (choice.equals("DATA") && item.is(Words.LIGHT_NOUN))
                        || (voice == Voice.ACTIVE
                                ? isInflection(word, choice)
                                : choice.length() > 2 && Words.singular(word).equals(choice))) {
                    return true;
                }
            }
            return false;
        }

        private static boolean isInflection(String word, String verb) {
            if (verb.equals("have")) {
                return word.equals("has") || word.equals("had") || word.equals("having");
            }
            int stem = verb.endsWith("e") || verb.endsWith("y") ? verb.length() - 1 : verb.length();
            return word.regionMatches(0, verb, 0, stem)
                    && word.length() > stem
                    && Inflections.ENDING.matcher(word.substring(stem)).matches();
        }

        /** Whether it stands for any words of one clause. */
        boolean isClause() {
            return choices.contains("...");
        }

        /** Whether it needs a word with a meaning of its own, unlike "in" or "of". */
        boolean isTelling() {
            return !optional
                    && !choices.isEmpty()
                    && choices.stream().allMatch(c -> c.length() > 3 && !c.equals("DATA") && !Words.isFunctionWord(c));
        }
    }

    private static final class Inflections {
        static final Pattern ENDING = Pattern.compile("e?s|ies|ied|[dlprty]?(?:ed|ing)");
    }

    boolean hasVerb() {
        return !between.isEmpty() && between.get(0).voice() != Voice.NONE;
    }

    static Cue parse(String property, String source, Schema schema) {
        List<List<Step>> parts = new ArrayList<>(List.of(new ArrayList<>()));
        List<Slot> slots = new ArrayList<>();
        for (String piece :
                Pattern.compile("\\s+").splitAsStream(source.strip()).toList()) {
            Matcher slot = SLOT.matcher(piece);
            if (slot.matches()) {
                String type = slot.group(3) == null ? null : classNamed(slot.group(3), property, source, schema);
                slots.add(new Slot(slot.group(1).equals("s"), !slot.group(2).isEmpty(), type));
                parts.add(new ArrayList<>());
            } else {
                parts.get(parts.size() - 1).add(step(piece));
            }
        }
        if (slots.size() != 2 || slots.get(0).subject() == slots.get(1).subject()) {
            throw fault(property, source, "it needs {s} and {o}, once each");
        }
        return new Cue(property, parts.get(0), slots.get(0), parts.get(1), slots.get(1), parts.get(2));
    }

    private static Step step(String piece) {
        if (piece.equals("~") || piece.equals("*")) {
            return new Step(List.of(), piece.equals("~"), Voice.NONE);
        }
        Voice voice = piece.startsWith("^") ? Voice.ACTIVE : piece.startsWith("<") ? Voice.PASSIVE : Voice.NONE;
        return new Step(List.of(piece.replaceAll("^[\\^<]|\\?$", "").split("\\|")), piece.endsWith("?"), voice);
    }

    private static String classNamed(String name, String property, String source, Schema schema) {
        return schema.classes().stream()
                .filter(type -> Ids.localName(type).equals(name))
                .min((a, b) -> Integer.compare(sharedPrefix(b, property), sharedPrefix(a, property)))
                .orElseThrow(() -> fault(property, source, "the ontology has no class " + name));
    }

    private static int sharedPrefix(String one, String other) {
        return Strings.commonPrefix(one, other).length();
    }

    private static InputException fault(String property, String source, String cause) {
        return new InputException(
                "the cue \"" + source + "\" of " + Ids.localName(property) + " cannot be read: " + cause);
    }
}
