package org.climgraph.fetch;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.climgraph.model.InputException;

/**
 * A file on disk or in an archive, unpacked, to be read once while it is visited.
 *
 * @param shown its path for messages, such as {@code dump.zip/AQ.txt}
 * @param name its own name, without {@code .gz}
 * @param content buffered, with {@code mark}
 */
public record InputFile(String shown, String name, InputStream content) {
    private static final int HEAD_BYTES = 256;

    /** The content as UTF-8 text without a byte-order mark. Bytes that are not UTF-8 are a fault. */
    public BufferedReader text() throws IOException {
        InputStream bytes = BOMInputStream.builder().setInputStream(content).get();
        return new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8.newDecoder()), 1 << 16);
    }

    /** Whether the text begins with a match of the pattern, after any blank space. It is left unread. */
    public boolean startsWith(String pattern) throws IOException {
        content.mark(HEAD_BYTES);
        String head = new String(content.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
        content.reset();
        return Pattern.compile("\ufeff?\\s*" + pattern).matcher(head).lookingAt();
    }

    /** Whether the file begins as JSON does, whatever its name. */
    public boolean isJson() throws IOException {
        return startsWith("(\\{|\\[\\s*[\\[\\]{\"])");
    }

    /** The message for a row that is left out. */
    public String badRow(long line, Exception cause) {
        return shown + ":" + line + ": " + cause.getMessage();
    }

    /** A fault that names this file and a line of it. */
    public InputException fault(long line, String cause) {
        return new InputException(shown + ":" + line + ": " + cause);
    }
}
