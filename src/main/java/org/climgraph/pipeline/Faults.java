package org.climgraph.pipeline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import org.climgraph.model.InputException;

/** Words an exception as the one line that a user sees. */
public final class Faults {
    static final String OUT_OF_MEMORY = "out of memory; allow more, for example with JAVA_OPTS=-Xmx4g";

    private Faults() {}

    public static String describe(Throwable fault) {
        Throwable cause = fault.getCause();
        if (cause != null && (fault instanceof UncheckedIOException || fault instanceof CompletionException)) {
            return describe(cause);
        }
        return oneLine(words(fault));
    }

    /** Keeps line breaks and terminal controls in a file's name or title from acting on the screen. */
    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}+", " ").strip();
    }

    private static String words(Throwable fault) {
        if (fault instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file or folder";
        }
        if (fault instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        }
        if (fault instanceof OutOfMemoryError) {
            return OUT_OF_MEMORY;
        }
        String message = fault.getMessage();
        if (message != null && (fault instanceof InputException || fault instanceof IOException)) {
            return message;
        }
        return "unexpected " + fault + " (--debug shows where)";
    }
}
