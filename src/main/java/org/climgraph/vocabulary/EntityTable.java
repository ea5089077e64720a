package org.climgraph.vocabulary;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;

/** Entities in order of id, kept as bytes and decoded on demand, which takes a tenth of the memory of objects. */
final class EntityTable extends AbstractList<Entity> implements RandomAccess {
    private final List<String> symbols;
    private final byte[] bytes;

    /** Where each entity starts, and then where the last one ends. */
    private final int[] offsets;

    private EntityTable(List<String> symbols, byte[] bytes, int[] offsets) {
        this.symbols = symbols;
        this.bytes = bytes;
        this.offsets = offsets;
    }

    static EntityTable of(List<Entity> entities) {
        return entities instanceof EntityTable table
                ? table
                : sorted(entities, row -> entities.get(row).id());
    }

    private static EntityTable sorted(List<Entity> rows, IntFunction<String> idOfRow) {
        String[] ids = new String[rows.size()];
        Arrays.setAll(ids, idOfRow);
        Integer[] order = new Integer[ids.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, (a, b) -> ids[a].compareTo(ids[b]));
        Builder sorted = new Builder();
        List<Entity> same = new ArrayList<>();
        for (int i = 0; i < order.length; i++) {
            same.add(rows.get(order[i]));
            if (i + 1 == order.length || !ids[order[i + 1]].equals(ids[order[i]])) {
                sorted.add(Merge.rows(same));
                same.clear();
            }
        }
        return sorted.asAdded();
    }

    static EntityTable read(Unpacker in) {
        List<String> symbols = in.texts();
        int[] offsets = new int[in.number() + 1];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = offsets[i - 1] + in.number();
        }
        byte[] bytes = in.rest();
        if (bytes.length != offsets[offsets.length - 1]) {
            throw new IllegalArgumentException("the entities are cut off");
        }
        return new EntityTable(symbols, bytes, offsets);
    }

    void write(Packer out) {
        out.texts(symbols);
        out.number(size());
        for (int i = 0; i < size(); i++) {
            out.number(offsets[i + 1] - offsets[i]);
        }
        out.raw(bytes);
    }

    @Override
    public int size() {
        return offsets.length - 1;
    }

    @Override
    public Entity get(int row) {
        return at(row).entity();
    }

    String id(int row) {
        return at(row).id();
    }

    String type(int row) {
        return at(row).skipId().symbol();
    }

    List<Name> names(int row) {
        Unpacker in = at(row).skipId();
        in.symbol();
        return in.names();
    }

    Optional<Entity> find(String id) {
        int row = row(id);
        return row < 0 ? Optional.empty() : Optional.of(get(row));
    }

    /** Negative if the id is not listed. */
    int row(String id) {
        // Most sources keep to one namespace, which spares the search for ids of the others.
        if (isEmpty() || id.compareTo(id(0)) < 0 || id.compareTo(id(size() - 1)) > 0) {
            return -1;
        }
        int row = Bisection.first(size(), i -> id(i).compareTo(id) >= 0);
        return id(row).equals(id) ? row : -1;
    }

    private Unpacker at(int row) {
        return new Unpacker(bytes, offsets[row], symbols);
    }

    /** Collects entities in any order, packing each as it comes. Those with one id merge. */
    static final class Builder {
        private final Packer packer = new Packer();
        private final IntStream.Builder offsets = IntStream.builder().add(0);

        void add(Entity entity) {
            packer.entity(entity);
            offsets.add(packer.size());
        }

        EntityTable build() {
            EntityTable rows = asAdded();
            return sorted(rows, rows::id);
        }

        private EntityTable asAdded() {
            return new EntityTable(
                    packer.symbols(), packer.bytes(), offsets.build().toArray());
        }
    }
}
