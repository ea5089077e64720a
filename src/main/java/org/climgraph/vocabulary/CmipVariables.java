package org.climgraph.vocabulary;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.CmipFiles.VariableEntry;

/** Makes one variable of the entries that tables have for a code. Where they differ, the majority decides. */
final class CmipVariables {
    private static final int SHORT_CODE = 4;
    private static final int EVERYDAY_PHRASE_WORDS = 2;

    private final SortedMap<String, List<VariableEntry>> entries;
    private final Map<String, String> formerCodes = new HashMap<>();
    private final CmipCodes codes;
    private final CmipCodes realms;
    private final CommonWords commonWords;
    private final Map<String, Long> longNameUses;

    CmipVariables(CmipFiles files, CmipCodes realms, CommonWords commonWords) {
        this.realms = realms;
        this.commonWords = commonWords;
        entries = byCode(files.cmip5Variables());
        entries.putAll(byCode(files.variables()));
        for (String[] pair : Bundled.rows("cmip5-renamed.tsv")) {
            if (entries.containsKey(pair[1]) && entries.remove(pair[0]) != null) {
                formerCodes.put(pair[1], pair[0]);
            }
        }
        codes = new CmipCodes("Variable", entries.keySet());
        longNameUses = entries.keySet().stream().collect(groupingBy(code -> Ids.key(longName(code)), counting()));
    }

    List<Entity> entities() {
        return entries.keySet().stream().map(this::variable).toList();
    }

    private Entity variable(String code) {
        String longName = longName(code);
        boolean shared = longNameUses.getOrDefault(Ids.key(longName), 0L) > 1;
        List<Name> names = new ArrayList<>(List.of(new Name(longName, "", shared || isEveryday(longName)), name(code)));
        if (shared) {
            // Without "CMIP", the label would match "air temperature (Ta)" in a paper.
            names.add(0, Name.of(longName + " (CMIP " + code + ")"));
        }
        List<Attribute> attributes = new ArrayList<>();
        String former = formerCodes.get(code);
        if (former != null) {
            names.add(name(former));
            attributes.add(CmipCodes.identifier(former));
        }
        usual(code, VariableEntry::standardName)
                .ifPresent(name -> attributes.add(Attribute.text(Terms.cg("standardName"), name)));
        usual(code, VariableEntry::unit).ifPresent(unit -> attributes.add(Attribute.text(Terms.cg("unit"), unit)));
        for (String realm : usual(code, VariableEntry::realms).orElse("").split(" ", -1)) {
            realms.link("appliesToRealm", realm).ifPresent(attributes::add);
        }
        return codes.entity(code, names, attributes);
    }

    private Name name(String code) {
        return new Name(code, "", code.length() <= SHORT_CODE || commonWords.contains(code));
    }

    private String longName(String code) {
        return usual(code, VariableEntry::longName).orElse(code);
    }

    private boolean isEveryday(String longName) {
        String[] words = longName.split("[ -]+", -1);
        return words.length <= EVERYDAY_PHRASE_WORDS && Arrays.stream(words).allMatch(commonWords::mistakable);
    }

    private Optional<String> usual(String code, Function<VariableEntry, String> field) {
        Map<String, Long> votes = entries.getOrDefault(code, List.of()).stream()
                .map(field)
                .filter(value -> !value.isEmpty())
                .collect(groupingBy(value -> value, TreeMap::new, counting()));
        return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private static SortedMap<String, List<VariableEntry>> byCode(List<VariableEntry> entries) {
        return entries.stream().collect(groupingBy(VariableEntry::code, TreeMap::new, toList()));
    }
}
