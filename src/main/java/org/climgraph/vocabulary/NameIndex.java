package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;

/** The keys of all names, sorted and joined in one array, each with the row that bears the name. */
final class NameIndex {
    private record Entry(String key, int table, int row) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return key.compareTo(other.key);
        }
    }

    private final List<EntityTable> tables;
    private final char[] keys;
    private final int[] starts;
    private final int[] tableOf;
    private final int[] rowOf;

    NameIndex(List<EntityTable> tables) {
        this.tables = tables;
        List<Entry> entries = new ArrayList<>();
        int length = 0;
        for (int table = 0; table < tables.size(); table++) {
            for (int row = 0; row < tables.get(table).size(); row++) {
                if (tables.get(table).type(row).equals(Properties.CONCEPT)) {
                    continue;
                }
                for (Name name : tables.get(table).names(row)) {
                    String key = Ids.key(name.text());
                    if (!key.isEmpty()) {
                        entries.add(new Entry(key, table, row));
                        length += key.length();
                    }
                }
            }
        }
        entries.sort(null);
        keys = new char[length];
        starts = new int[entries.size() + 1];
        tableOf = new int[entries.size()];
        rowOf = new int[entries.size()];
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.key().getChars(0, entry.key().length(), keys, starts[i]);
            starts[i + 1] = starts[i] + entry.key().length();
            tableOf[i] = entry.table();
            rowOf[i] = entry.row();
        }
    }

    /** The ids of the entities of some classes that have a name with this key. */
    SortedSet<String> ids(String key, Predicate<String> ofType) {
        SortedSet<String> ids = new TreeSet<>();
        for (int i = ceiling(key); startsWith(i, key) && starts[i + 1] - starts[i] == key.length(); i++) {
            EntityTable table = tables.get(tableOf[i]);
            if (ofType.test(table.type(rowOf[i]))) {
                ids.add(table.id(rowOf[i]));
            }
        }
        return ids;
    }

    boolean hasPrefix(String prefix) {
        return startsWith(ceiling(prefix), prefix);
    }

    private int ceiling(String key) {
        return Bisection.first(rowOf.length, i -> compareHead(i, key) >= 0);
    }

    private boolean startsWith(int entry, String prefix) {
        return entry < rowOf.length && compareHead(entry, prefix) == 0;
    }

    /** Compares the entry's key, cut to the length of {@code key}, with it. */
    private int compareHead(int entry, String key) {
        int start = starts[entry];
        int common = Math.min(starts[entry + 1] - start, key.length());
        for (int i = 0; i < common; i++) {
            if (keys[start + i] != key.charAt(i)) {
                return keys[start + i] - key.charAt(i);
            }
        }
        return common - key.length();
    }
}
