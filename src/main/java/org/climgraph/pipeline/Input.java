package org.climgraph.pipeline;

import java.io.IOException;
import java.io.InputStream;
import org.climgraph.document.Documents;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;

/**
 * A file on disk or in a zip.
 *
 * @param shown its path as the user gave it
 * @param location see {@link Locations}
 */
record Input(String shown, String location, long size, Content content) {
    /** Opens the file. */
    interface Content {
        InputStream open() throws IOException;
    }

    String name() {
        return Locations.name(location);
    }

    byte[] read() throws IOException {
        if (!Documents.supports(name())) {
            // The readers will refuse it by its name, so a large data file is not worth loading.
            return new byte[0];
        }
        if (size > Documents.MAX_BYTES) {
            throw new InputException("the file is larger than the limit of " + (Documents.MAX_BYTES >> 20) + " MB");
        }
        try (InputStream in = content.open()) {
            Allowance.claim(size);
            byte[] bytes = new byte[Math.toIntExact(size)];
            if (in.readNBytes(bytes, 0, bytes.length) < size || in.read() >= 0) {
                throw new InputException("its content does not have the stated size; it is damaged or being written");
            }
            return bytes;
        }
    }
}
