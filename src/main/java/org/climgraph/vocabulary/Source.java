package org.climgraph.vocabulary;

import java.util.List;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/**
 * One vocabulary, as imported.
 *
 * @param name a slug that names it in the store
 * @param licence the IRI of its licence
 * @param origin the IRI of where it came from
 * @param entities in order of id; those given with one id are merged
 */
public record Source(String name, String version, String licence, String origin, List<Entity> entities) {
    static final String CC_BY = "https://creativecommons.org/licenses/by/4.0/";

    static final String CC0 = "https://creativecommons.org/publicdomain/zero/1.0/";
    static final String BSD = "https://opensource.org/license/bsd-3-clause";
    static final String NASA_OPEN_DATA = "https://www.earthdata.nasa.gov/engage/open-data-services-software-policies";
    /** Stands for the licence of files that state none. */
    static final String NOT_STATED = "http://rightsstatements.org/vocab/CNE/1.0/";

    /** Registers of the whole world, of which papers name a small part. */
    private static final List<String> BULK = List.of("geonames", "ror");

    private static final String FORMAT = "climgraph vocabulary 1";

    public Source {
        entities = EntityTable.of(entities);
    }

    /** Equal sources give equal bytes. */
    public byte[] toBytes() {
        Packer out = new Packer();
        out.texts(List.of(FORMAT, name, version, licence, origin));
        table().write(out);
        return out.bytes();
    }

    public static Source fromBytes(byte[] bytes) {
        try {
            Unpacker in = new Unpacker(bytes, 0, List.of());
            List<String> head = in.texts();
            if (!head.get(0).equals(FORMAT)) {
                throw new IllegalArgumentException("unknown format");
            }
            return new Source(head.get(1), head.get(2), head.get(3), head.get(4), EntityTable.read(in));
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new InputException("a stored vocabulary is damaged", e);
        }
    }

    /** The same, fetched from another address. */
    public Source from(String address) {
        return new Source(name, version, licence, address, entities);
    }

    /** The same under a longer name, so that it replaces no other of its kind. */
    public Source qualified(String qualifier) {
        if (Ids.key(qualifier).isEmpty()) {
            throw new InputException("the name '" + qualifier + "' has no letter or digit");
        }
        return new Source(name + "-" + Ids.key(qualifier), version, licence, origin, entities);
    }

    boolean isBulk() {
        return rank(BULK) < BULK.size();
    }

    /** The position of the first word with which its name begins; past the end if there is none. */
    int rank(List<String> beginnings) {
        int rank = 0;
        while (rank < beginnings.size() && !name.startsWith(beginnings.get(rank))) {
            rank++;
        }
        return rank;
    }

    EntityTable table() {
        return EntityTable.of(entities);
    }

    @Override
    public String toString() {
        return name + " " + version + " (" + entities.size() + (entities.size() == 1 ? " entity)" : " entities)");
    }
}
