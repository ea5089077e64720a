package org.climgraph.vocabulary;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Name;

/** Turns a gazetteer's name into the names that English papers write. */
final class PlaceNames {
    private static final Pattern NOTE = Pattern.compile("\\s*[(\\[].*?[)\\]]");

    private final CommonWords commonWords = CommonWords.shared();
    private final Set<String> generic = Bundled.words("geonames/generic-words.txt");
    private final Pattern designator = Pattern.compile(String.join("|", Bundled.lines("geonames/designators.txt")));

    /** Accents that English keeps (São Paulo) stay in the label; those of transliteration (Hyderābād) do not. */
    List<String> spellings(String name) {
        String written = NOTE.matcher(name).replaceAll("").strip();
        String plain = StringUtils.stripAccents(written).replaceAll("[‘’ʻʼ`]", "'");
        boolean latin1 = written.chars().allMatch(c -> c <= 0xff);
        return Stream.of(latin1 ? written : plain, written, plain).distinct().toList();
    }

    /** "Shiga Prefecture" is Shiga first, but "Free State" is not Free. */
    List<String> subdivisionSpellings(String name) {
        List<String> full = spellings(name);
        String bare = designator.matcher(full.get(0)).replaceAll("");
        if (bare.equals(full.get(0)) || isGeneric(bare) || commonWords.contains(bare)) {
            return full;
        }
        return Stream.concat(spellings(bare).stream(), Stream.of(full.get(0))).toList();
    }

    boolean mistakable(String name) {
        return commonWords.mistakable(name) || isGeneric(name);
    }

    static List<Name> names(List<String> spellings, Predicate<String> ambiguous) {
        return spellings.stream()
                .map(text -> new Name(text, "", ambiguous.test(text)))
                .toList();
    }

    private boolean isGeneric(String name) {
        return Arrays.stream(name.toLowerCase(Locale.ROOT).split("[ -]+")).allMatch(generic::contains);
    }
}
