package org.climgraph.document;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSInputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.DecodeOptions;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/** Opens a PDF whose streams are measured before PDFBox unpacks them, which it does in memory whatever their size. */
final class BoundedPdf extends PDFParser {
    /** Deflate packs at most about a thousand to one, so a stream this short is harmless. */
    private static final int SHORT_STREAM = 32 << 10;

    private static final int LONGEST_ROW_BITS = 1 << 20;
    private static final int OBJECT_BYTES = 100;

    private BoundedPdf(byte[] content) throws IOException {
        super(new RandomAccessReadBuffer(content));
        document = new COSDocument(this) {
            @Override
            public COSStream createCOSStream(COSDictionary dictionary, long start, long length) throws IOException {
                COSStream stream = new Stream(createRandomAccessReadView(start, length));
                dictionary.forEach(stream::setItem);
                stream.setKey(dictionary.getKey());
                return stream;
            }
        };
    }

    static PDDocument open(byte[] content) throws IOException {
        return new BoundedPdf(content).parse();
    }

    /** The bytes that a stream unpacks to, or 0 for one that is too short to matter. */
    static long size(COSStream stream) throws IOException {
        return stream instanceof Stream ours ? ours.measure() : 0;
    }

    static InputException tooLarge() {
        return new InputException(
                "a part of the PDF unpacks to more than the limit of " + (Documents.MAX_BYTES >> 20) + " MB");
    }

    @Override
    protected COSBase parseDirObject() throws IOException {
        Allowance.claim(OBJECT_BYTES);
        return super.parseDirObject();
    }

    private static final class Stream extends COSStream {
        private long size = -1;

        Stream(RandomAccessReadView packed) throws IOException {
            super(null, packed);
        }

        @Override
        public COSInputStream createInputStream(DecodeOptions options) throws IOException {
            measure();
            return super.createInputStream(options);
        }

        @Override
        public RandomAccessRead createView() throws IOException {
            measure();
            return super.createView();
        }

        private long measure() throws IOException {
            if (size < 0) {
                List<COSName> filters = new PDStream(this).getFilters();
                requireShortRows(getDictionaryObject(COSName.DECODE_PARMS, COSName.DP));
                boolean harmless = filters.equals(List.of(COSName.FLATE_DECODE)) && getLength() < SHORT_STREAM;
                size = harmless ? 0 : unpack(filters);
                if (COSName.OBJ_STM.equals(getCOSName(COSName.TYPE))) {
                    // Its objects are kept, and a parser of their own reads them.
                    Allowance.claim(OBJECT_BYTES * size / 5);
                }
            }
            Allowance.claimBriefly(2 * size);
            return size;
        }

        /** A predictor takes the memory for its rows before it sees any data. */
        private static void requireShortRows(@Nullable COSBase parameters) {
            if (parameters instanceof COSArray each) {
                IntStream.range(0, each.size()).forEach(i -> requireShortRows(each.getObject(i)));
            } else if (parameters instanceof COSDictionary rows
                    && (double) rows.getInt(COSName.COLUMNS, 1) * rows.getInt(COSName.BITS_PER_COMPONENT, 8)
                            > LONGEST_ROW_BITS) {
                throw new InputException("the file is damaged or is not a PDF");
            }
        }

        private long unpack(List<COSName> filters) throws IOException {
            long most = getLength();
            InputStream in = createRawInputStream();
            for (int i = 0; i < filters.size(); i++) {
                UnsynchronizedByteArrayOutputStream kept =
                        UnsynchronizedByteArrayOutputStream.builder().get();
                OutputStream next = i + 1 < filters.size() ? kept : OutputStream.nullOutputStream();
                ThresholdingOutputStream out = new ThresholdingOutputStream(
                        Documents.MAX_BYTES,
                        full -> {
                            throw tooLarge();
                        },
                        any -> next);
                FilterFactory.INSTANCE.getFilter(filters.get(i)).decode(in, out, this, i);
                most = Math.max(most, out.getByteCount());
                in = kept.toInputStream();
            }
            return most;
        }
    }
}
