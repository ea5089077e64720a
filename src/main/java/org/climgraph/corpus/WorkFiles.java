package org.climgraph.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.model.InputException;

/** Reads works from pages of the API, single records, arrays and the JSON Lines of a snapshot. */
public final class WorkFiles {
    private WorkFiles() {}

    /**
     * The wanted works of the files. Records of authors, institutions and the like are passed over.
     *
     * @throws InputException if a file is cut off or cannot be read
     */
    public static Works read(List<Path> paths, Predicate<Work> wanted, Consumer<String> badRows) {
        Works works = new Works();
        InputFiles.walk(paths, file -> {
            if (file.isJson()) {
                JsonRecords.forEach(file, Set.of("results"), record -> add(record, wanted, works), badRows);
            } else if (file.name().matches("(?i).*\\.(nd)?jsonl?")) {
                throw file.fault(1, "the file is empty or is not JSON");
            } else {
                badRows.accept(file.shown() + ": not JSON");
            }
        });
        return works;
    }

    private static void add(JsonNode record, Predicate<Work> wanted, Works works) {
        if (!WorkRecord.isOtherEntity(record)) {
            Work work = WorkRecord.read(record);
            if (wanted.test(work)) {
                works.add(work);
                works.checkSize();
            }
        }
    }
}
