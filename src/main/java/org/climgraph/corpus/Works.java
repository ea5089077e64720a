package org.climgraph.corpus;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.climgraph.model.InputException;

/** A set of works with one record of each, whatever order the records came in. */
public final class Works {
    /** The later record wins; the rest only makes the choice the same every time. */
    public static final Comparator<Work> AGE =
            Comparator.comparing(Work::updated).thenComparing(Work::toString);

    static final int MAX_WORKS = 100_000;

    private final Map<String, Work> byId = new TreeMap<>();

    public static Works fromBytes(byte[] json) {
        return new Works().addAll(Json.read(json, new TypeReference<List<Work>>() {}));
    }

    public Works addAll(Collection<Work> works) {
        works.forEach(this::add);
        return this;
    }

    void add(Work work) {
        byId.merge(work.id(), work, BinaryOperator.maxBy(AGE));
    }

    /** Refuses more than a graph in memory can take. */
    void checkSize() {
        if (byId.size() > MAX_WORKS) {
            throw new InputException("more than " + MAX_WORKS + " works; to pick those of the store's papers"
                    + " from a snapshot, add --only-built");
        }
    }

    /** In the order of their ids. */
    public List<Work> list() {
        return List.copyOf(byId.values());
    }

    public byte[] toBytes() {
        return Json.bytes(list());
    }
}
