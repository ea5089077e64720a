package org.climgraph.document;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.climgraph.model.Allowance;

/** Tells whether what a page draws is damaged. PDFBox reads such a page as far as it can, and says nothing. */
final class PageDamage {
    private static final int HEADER = 2;
    private static final int CHECKSUM = 4;
    private static final int HEAP_PER_OPERAND_BYTE = 40;

    private long unpacked;
    private long operands;
    private byte last;

    private PageDamage() {}

    /** Takes a stream, an array of them, or a reference to either. */
    static boolean isIn(COSBase contents) throws IOException {
        PageDamage page = new PageDamage();
        boolean damaged = page.finds(contents);
        Allowance.claimBriefly(page.unpacked);
        return damaged;
    }

    private boolean finds(COSBase contents) throws IOException {
        COSBase resolved = contents instanceof COSObject reference ? reference.getObject() : contents;
        if (resolved instanceof COSArray parts) {
            for (COSBase part : parts) {
                if (part != null && finds(part)) {
                    return true;
                }
            }
            return false;
        }
        if (!(resolved instanceof COSStream stream)) {
            return contents instanceof COSObject;
        }
        List<COSName> filters = new PDStream(stream).getFilters();
        if (!filters.equals(List.of(COSName.FLATE_DECODE))) {
            count(BoundedPdf.size(stream));
        }
        if (filters.isEmpty() || !filters.get(0).equals(COSName.FLATE_DECODE)) {
            return false;
        }
        try (InputStream raw = stream.createRawInputStream()) {
            byte[] packed = raw.readAllBytes();
            return packed.length > HEADER && !inflates(packed);
        }
    }

    /** PDFBox holds all the streams of a page at once. */
    private void count(long bytes) {
        Allowance.check();
        unpacked += bytes;
        if (unpacked > Documents.MAX_BYTES) {
            throw BoundedPdf.tooLarge();
        }
    }

    /** PDFBox gathers all that stands before an operator, which is a word that starts with a letter. */
    private void claimOperands(byte[] buffer, int count) {
        for (int i = 0; i < count; last = buffer[i++]) {
            if (buffer[i] >= 'A' && buffer[i] != '[' && buffer[i] != ']' && last <= ' ') {
                operands = 0;
            } else if (buffer[i] > ' ') {
                operands++;
            }
        }
        Allowance.claimBriefly(HEAP_PER_OPERAND_BYTE * operands);
    }

    /** Some writers leave the checksum out, which loses nothing. */
    private boolean inflates(byte[] packed) {
        Inflater inflater = new Inflater(true);
        Adler32 checksum = new Adler32();
        byte[] buffer = new byte[1 << 15];
        try {
            inflater.setInput(packed, HEADER, packed.length - HEADER);
            for (int count = inflater.inflate(buffer); count > 0; count = inflater.inflate(buffer)) {
                count(count);
                checksum.update(buffer, 0, count);
                claimOperands(buffer, count);
            }
            int rest = inflater.getRemaining();
            return inflater.finished()
                    && (rest < CHECKSUM
                            || ByteBuffer.wrap(packed).getInt(packed.length - rest) == (int) checksum.getValue());
        } catch (DataFormatException e) {
            return false;
        } finally {
            inflater.end();
        }
    }
}
