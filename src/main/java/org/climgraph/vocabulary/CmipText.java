package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds names in the free text of the CMIP6 vocabularies. */
final class CmipText {
    private static final Pattern REMARK = Pattern.compile("[(;,]| with ");
    private static final Pattern VERSION_WORD = Pattern.compile("(?:[ _]v|(?<=[A-Z])v| ver\\.| version )(?=\\d)");

    /** An acronym and up to two more words (IAP AGCM 5.0), or a word and its version (Gelato 6.1). */
    private static final Pattern COMPONENT = Pattern.compile("[A-Z]\\S*[A-Z\\d]\\S*( \\S+){0,2}|[A-Z][a-z]+ \\d\\S*");

    private static final Pattern RESOLUTION = Pattern.compile("[RTN]\\d+(L\\d+)?");
    private static final Pattern UNIT = Pattern.compile("Department .*|.* Group");
    private static final Pattern PLAIN_NAME = Pattern.compile("[^();]+ [^();]+");

    private CmipText() {}

    /** The description of a model's component for each realm. CMOR's copy has them as lines of one string. */
    static SortedMap<String, String> descriptions(JsonNode model) {
        SortedMap<String, String> descriptions = new TreeMap<>();
        model.path("source")
                .asText()
                .lines()
                .skip(1)
                .map(line -> line.split(":", 2))
                .forEach(pair -> {
                    if (pair.length == 2) {
                        descriptions.put(pair[0].strip(), pair[1]);
                    }
                });
        model.path("model_component")
                .properties()
                .forEach(realm -> descriptions.put(
                        realm.getKey(), realm.getValue().path("description").asText()));
        return descriptions;
    }

    /** The components that a description names, as it spells them; none for "prescribed monthly fields". */
    static List<String> components(String description) {
        List<String> names = new ArrayList<>();
        for (String part : REMARK.split(description.replace("\"", ""), 2)[0].split("[/+]", -1)) {
            String name = part.strip();
            if (COMPONENT.matcher(canonical(name)).matches()
                    && !RESOLUTION.matcher(name).matches()) {
                names.add(name);
            }
        }
        return names;
    }

    /** "NEMO v3.4" is NEMO3.4. */
    static String canonical(String component) {
        return VERSION_WORD.matcher(component).replaceAll("");
    }

    /** The institution's name in its postal address; empty where the text lists the members of a consortium. */
    static Optional<String> institution(String code, String address) {
        String[] parts = address.split(", ", -1);
        if (parts.length > 1 && parts[1].contains(";")) {
            return Optional.empty();
        }
        return Arrays.stream(parts)
                .filter(part -> !UNIT.matcher(part).matches())
                // The address of NOAA-GFDL begins with the agency, whose name is not the laboratory's.
                .filter(part -> !code.startsWith(part.replaceAll("[^A-Z]", "") + "-"))
                .findFirst()
                .filter(part -> PLAIN_NAME.matcher(part).matches());
    }
}
