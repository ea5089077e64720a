package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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
        Set<String> taken = new TreeSet<>();
        // Lower case sorts last, and the plainest spelling should have the plain id.
        for (String code : new TreeSet<>(codes).descendingSet()) {
            String id = Ids.mint(type, code);
            ids.put(code, taken.add(id) ? id : id + "-" + Ids.hash(code).substring(0, 6));
        }
    }

    /** Empty for a code that is not listed, such as "no parent", so that no link dangles. */
    Optional<Attribute> link(String property, String code) {
        return Optional.ofNullable(ids.get(code)).map(id -> Attribute.link(Terms.cg(property), id));
    }

    static Attribute identifier(String code) {
        return Attribute.text(Terms.cg("identifier"), code);
    }

    Entity entity(String code, List<Name> names, List<Attribute> attributes) {
        List<Attribute> all = new ArrayList<>(List.of(identifier(code)));
        all.addAll(attributes);
        return new Entity(ids.getOrDefault(code, Ids.mint(type, code)), type, names, all);
    }
}
