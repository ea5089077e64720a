package org.climgraph.fetch;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.apache.commons.io.input.ProxyInputStream;

/** Reads a file line by line. */
public final class TextLines {
    private TextLines() {}

    /**
     * Passes on each line that is not blank or a comment. One for which {@code consumer} throws an
     * IllegalArgumentException is a bad row.
     *
     * @throws InputException if the file ends within a bad row
     */
    public static void forEach(InputFile file, Consumer<String> consumer, Consumer<String> badRows) throws IOException {
        LastByte content = new LastByte(file.content());
        BufferedReader text = new InputFile(file.shown(), file.name(), content).text();
        String next = text.readLine();
        for (long number = 1; next != null; number++) {
            String line = next;
            next = text.readLine();
            try {
                if (!line.isBlank() && !line.startsWith("#")) {
                    consumer.accept(line);
                }
            } catch (IllegalArgumentException e) {
                if (next == null && content.last != '\n' && content.last != '\r') {
                    throw file.fault(number, "the file is cut off within this row, or " + e.getMessage());
                }
                badRows.accept(file.badRow(number, e));
            }
        }
    }

    private static final class LastByte extends ProxyInputStream {
        private byte last;

        LastByte(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            last = count > 0 ? buffer[offset + count - 1] : last;
            return count;
        }
    }
}
