package org.climgraph.store;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.collect.AbstractIterator;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, four 8-byte ids each, with their columns in an index's order, sorted and without repeats. Runs
 * that fit in memory are sorted into a scratch file and merged from there.
 */
final class SortedQuads extends AbstractIterator<byte[]> implements AutoCloseable {
    static final int ROW_BYTES = 4 * Long.BYTES;

    private static final int BUFFER_ROWS = 2048;
    private static final int DIGIT_BITS = 13;
    private static final int DIGIT = (1 << DIGIT_BITS) - 1;

    private final FileChannel runs;
    private final PriorityQueue<Run> heads = new PriorityQueue<>(Run::compare);
    private byte[] last = {};

    SortedQuads(Path scratch) throws IOException {
        runs = FileChannel.open(scratch, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    }

    /** Takes the rows, of which column {@code columns[i]} becomes the i-th. */
    void sort(FileChannel source, int[] columns, int rowsPerRun) throws IOException {
        long size = source.size();
        long[] rows = new long[4 * (int) Math.min(rowsPerRun, size / ROW_BYTES)];
        long[] spare = new long[rows.length];
        ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_ROWS * ROW_BYTES);
        for (long start = 0; start < size; start = runs.position()) {
            int length = (int) Math.min(rows.length, (size - start) / Long.BYTES);
            for (int at = 0; at < length; ) {
                LongBuffer ids =
                        read(source, start + (long) at * Long.BYTES, start + (long) length * Long.BYTES, buffer);
                for (int row = 0; row < ids.limit(); row += 4) {
                    for (int column : columns) {
                        rows[at++] = ids.get(row + column);
                    }
                }
            }
            write(sorted(rows, spare, length), length, buffer);
            heads.add(new Run(start, runs.position()));
        }
    }

    /** A radix sort, which skips the bits that a column's ids share: most of them, since ids are small numbers. */
    private static long[] sorted(long[] rows, long[] spare, int length) {
        long[] from = rows;
        long[] to = spare;
        for (int column = 3; column >= 0; column--) {
            long varying = varying(from, length, column);
            while (varying != 0) {
                int shift = Long.numberOfTrailingZeros(varying);
                distribute(from, to, length, column, shift);
                varying &= ~((long) DIGIT << shift);
                to = from;
                from = from == rows ? spare : rows;
            }
        }
        return from;
    }

    private static long varying(long[] rows, int length, int column) {
        long bits = 0;
        for (int at = column; at < length; at += 4) {
            bits |= rows[at] ^ rows[column];
        }
        return bits;
    }

    private static void distribute(long[] from, long[] to, int length, int column, int shift) {
        int[] places = new int[DIGIT + 2];
        for (int at = column; at < length; at += 4) {
            places[((int) (from[at] >>> shift) & DIGIT) + 1] += 4;
        }
        for (int digit = 1; digit < places.length; digit++) {
            places[digit] += places[digit - 1];
        }
        for (int at = 0; at < length; at += 4) {
            int digit = (int) (from[at + column] >>> shift) & DIGIT;
            int place = places[digit];
            places[digit] = place + 4;
            to[place] = from[at];
            to[place + 1] = from[at + 1];
            to[place + 2] = from[at + 2];
            to[place + 3] = from[at + 3];
        }
    }

    private void write(long[] rows, int length, ByteBuffer buffer) throws IOException {
        for (int at = 0; at < length; at += 4 * BUFFER_ROWS) {
            int count = Math.min(4 * BUFFER_ROWS, length - at);
            buffer.clear().limit(count * Long.BYTES).asLongBuffer().put(rows, at, count);
            while (buffer.hasRemaining()) {
                runs.write(buffer);
            }
        }
    }

    /** As much of a range as the buffer holds. */
    private static LongBuffer read(FileChannel file, long from, long to, ByteBuffer buffer) throws IOException {
        buffer.clear().limit((int) Math.min(buffer.capacity(), to - from));
        while (buffer.hasRemaining()) {
            if (file.read(buffer, from + buffer.position()) < 0) {
                throw new EOFException("a scratch file is cut off");
            }
        }
        return buffer.flip().asLongBuffer();
    }

    @Override
    protected byte @Nullable [] computeNext() {
        for (Run run = heads.poll(); run != null; run = heads.poll()) {
            byte[] row = run.row();
            if (run.advance()) {
                heads.add(run);
            }
            if (!Arrays.equals(row, last)) {
                last = row;
                return row;
            }
        }
        return endOfData();
    }

    @Override
    public void close() throws IOException {
        runs.close();
    }

    private final class Run {
        private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_ROWS * ROW_BYTES);
        private final long[] ids = new long[4 * BUFFER_ROWS];
        private final long end;
        private long position;
        private int at;
        private int length;

        Run(long start, long end) {
            this.position = start;
            this.end = end;
            advance();
        }

        boolean advance() {
            at += 4;
            if (at >= length && position < end) {
                try {
                    length = read(runs, position, end, buffer).limit();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                buffer.asLongBuffer().get(ids, 0, length);
                position += buffer.limit();
                at = 0;
            }
            return at < length;
        }

        byte[] row() {
            return Arrays.copyOfRange(buffer.array(), at * Long.BYTES, at * Long.BYTES + ROW_BYTES);
        }

        int compare(Run other) {
            int column = 0;
            while (column < 3 && ids[at + column] == other.ids[other.at + column]) {
                column++;
            }
            return Long.compareUnsigned(ids[at + column], other.ids[other.at + column]);
        }
    }
}
