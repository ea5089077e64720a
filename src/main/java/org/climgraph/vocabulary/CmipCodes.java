package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** The ids of one class's codes. Codes that differ only in case or punctuation are different things, and stay apart. */
final class CmipCodes {
    private final String type;
    private final Map<String, String> ids = new HashMap<>();

    CmipCodes(String className, Collection<String> codes) {
        type = Terms.cg(className);
        // A few files must give a code the id that all of them give it, and may refer to codes that they lack.
        Set<String> taken = new HashSet<>();
        for (Entity known : Starter.cmip().entities()) {
            if (known.type().equals(type)) {
                known.values(Properties.IDENTIFIER).forEach(code -> ids.put(code, known.id()));
            }
        }
        // Lower case sorts last, and the plainest spelling should have the plain id.
        for (String code : new TreeSet<>(codes).descendingSet()) {
            String id = Ids.mint(type, code);
            ids.putIfAbsent(code, taken.add(id) ? id : id + "-" + Ids.hash(code).substring(0, 6));
        }
    }

    /** Empty for a code that is not listed, such as "no parent", so that no link dangles. */
    Optional<Attribute> link(String property, String code) {
        return Optional.ofNullable(ids.get(code)).map(id -> Attribute.link(Terms.cg(property), id));
    }

    static Attribute identifier(String code) {
        return Attribute.text(Properties.IDENTIFIER, code);
    }

    Entity entity(String code, List<Name> names, List<Attribute> attributes) {
        List<Attribute> all = new ArrayList<>(List.of(identifier(code)));
        all.addAll(attributes);
        return new Entity(ids.getOrDefault(code, Ids.mint(type, code)), type, names, all);
    }

    /** The links to those of the codes that are listed. */
    List<Attribute> links(String property, JsonNode codes) {
        List<Attribute> links = new ArrayList<>();
        for (String listed : JsonRecords.texts(codes)) {
            // CMOR's copy joins an experiment's several activities in one string.
            for (String code : listed.split(" ", -1)) {
                link(property, code).ifPresent(links::add);
            }
        }
        return links;
    }
}
