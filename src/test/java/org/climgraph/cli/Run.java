package org.climgraph.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One command, run in this process as a user would type it. */
record Run(int exit, String out, String err) {
    static Run run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
        return new Run(Main.run(new PrintWriter(out), new PrintWriter(err), words), out.toString(), err.toString());
    }
}
