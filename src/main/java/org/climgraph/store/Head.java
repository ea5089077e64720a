package org.climgraph.store;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Names a state of the ledger: the number of its last commit, and a checksum of every line up to that one. */
record Head(long number, int checksum) {
    /** The length of the end of a journal line, where the head stands. */
    static final int BYTES = 27;

    private static final Pattern FORM = Pattern.compile(" ([0-7][0-9a-f]{15}) ([0-9a-f]{8})\n");

    /** What comes before the first line of a journal that begins with this commit. */
    static Head before(long number) {
        return new Head(number - 1, 0);
    }

    static Optional<Head> parse(byte[] bytes, int offset) {
        Matcher head = FORM.matcher(new String(bytes, offset, BYTES, StandardCharsets.ISO_8859_1));
        return head.matches()
                ? Optional.of(
                        new Head(HexFormat.fromHexDigitsToLong(head.group(1)), HexFormat.fromHexDigits(head.group(2))))
                : Optional.empty();
    }

    /** The head after one more commit. */
    Head then(byte[] json, int offset, int length) {
        CRC32 crc = new CRC32();
        crc.update(toBytes());
        crc.update(json, offset, length);
        return new Head(number + 1, (int) crc.getValue());
    }

    byte[] toBytes() {
        return (" " + name() + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    String name() {
        return HexFormat.of().toHexDigits(number) + " " + HexFormat.of().toHexDigits(checksum);
    }
}
