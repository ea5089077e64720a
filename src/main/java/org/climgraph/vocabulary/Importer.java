package org.climgraph.vocabulary;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.climgraph.fetch.Downloader;
import org.climgraph.model.InputException;

/** Turns one kind of upstream files into sources. */
public interface Importer {
    /**
     * Reads files, archives and folders. Each source replaces the one of its name in a store, and no other.
     *
     * @param badRows hears of each row that is left out, with its file and line
     * @throws InputException if a file is broken or cut off, so that nothing must be replaced
     */
    List<Source> read(List<Path> files, Consumer<String> badRows);

    /** Where the files are published; empty if there is no one place. */
    String address();

    /** Fetches files for {@link #read} into a folder. Those in it already are whole, from a recent run that failed. */
    void download(Downloader downloader, String address, Path folder);
}
