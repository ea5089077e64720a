package org.climgraph.vocabulary.esgf;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.MurmurHash3;

/** Gathers the distinct records of each dataset. Millions fit in memory, since a dataset is kept as a hash of its id. */
final class Copies {
    private static final int INITIAL_SLOTS = 1 << 10;

    /**
     * What one record says of its dataset.
     *
     * @param partial whether it lists one file, so that other files may hold other variables
     */
    record Copy(
            long version, boolean retracted, boolean partial, Profile profile, String member, List<String> variables) {}

    private long[] keys = new long[INITIAL_SLOTS];
    private Copy[][] copies = new Copy[INITIAL_SLOTS][];
    private int size;

    static long key(String master) {
        return MurmurHash3.hash128x64(master.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8))[0];
    }

    void add(long key, Copy copy) {
        int slot = slot(key);
        Copy[] known = copies[slot];
        if (known == null) {
            keys[slot] = key;
            copies[slot] = new Copy[] {copy};
            if (++size > keys.length / 4 * 3) {
                grow();
            }
        } else if (!Arrays.asList(known).contains(copy)) {
            copies[slot] = Arrays.copyOf(known, known.length + 1);
            copies[slot][known.length] = copy;
        }
    }

    /** Visits the records of each dataset. */
    void forEach(Consumer<List<Copy>> visitor) {
        for (Copy[] known : copies) {
            if (known != null) {
                visitor.accept(Arrays.asList(known));
            }
        }
    }

    List<Copy> of(long key) {
        return Arrays.asList(copies[slot(key)]);
    }

    /**
     * The records that describe a dataset today: those of its newest version that no node has retracted. Records of
     * files count from older versions too, since a collection of files seldom holds a version whole.
     */
    static List<Copy> current(List<Copy> copies) {
        if (copies.size() == 1) {
            return copies.get(0).retracted() ? List.of() : copies;
        }
        List<Copy> standing = new ArrayList<>(copies);
        for (Copy copy : copies) {
            if (copy.retracted()) {
                standing.removeIf(other -> other.version() == copy.version());
            }
        }
        long newest = standing.stream().mapToLong(Copy::version).max().orElse(0);
        standing.removeIf(copy -> copy.version() < newest && !copy.partial());
        return standing;
    }

    private int slot(long key) {
        int slot = (int) key & (keys.length - 1);
        while (copies[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        Copy[][] oldCopies = copies;
        keys = new long[oldKeys.length * 2];
        copies = new Copy[keys.length][];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldCopies[i] != null) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                copies[slot] = oldCopies[i];
            }
        }
    }
}
