package org.climgraph.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.output.CloseShieldWriter;
import org.apache.commons.io.output.WriterOutputStream;
import org.climgraph.model.InputException;

/** Where a command's results go, for libraries that write bytes. */
final class StandardOutput {
    private StandardOutput() {}

    /** A stream of UTF-8 into the writer, which closing flushes and leaves open. */
    static OutputStream text(PrintWriter out) throws IOException {
        return WriterOutputStream.builder()
                .setWriter(CloseShieldWriter.wrap(out))
                .setCharset(StandardCharsets.UTF_8)
                .get();
    }

    /** Java's standard output keeps its failures to itself, and a cut-off result must not pass for whole. */
    static void requireWritten(PrintWriter out) {
        if (out.checkError() || System.out.checkError()) {
            throw new InputException("the output was cut short: its disk is full or its reader has gone");
        }
    }
}
