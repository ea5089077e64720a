package org.climgraph.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.lang3.EnumUtils;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.Sheet;
import org.climgraph.model.Decision;

/**
 * A decision as a curator words it.
 *
 * @param subject an item's id, which for one end of a fact ends in {@code :subject} or {@code :object}; for a merge an
 *     entity, and for an alias the new name
 * @param target an entity's IRI or name, or the number of one of the item's options; empty where none is needed
 * @param origin where it was written, for messages; may be empty
 */
public record ReviewRequest(Decision.Action action, String subject, String target, String note, String origin) {
    /** The rows of a sheet that have a decision. Bad rows go to {@code onFault} with their file and line. */
    public static List<ReviewRequest> read(Path path, Consumer<String> onFault) {
        List<ReviewRequest> requests = new ArrayList<>();
        InputFiles.walk(
                List.of(path),
                file -> Sheet.open(file, "item|id", "decision|action")
                        .forEach(
                                row -> {
                                    String word = row.get("decision|action");
                                    Decision.Action action = EnumUtils.getEnumIgnoreCase(Decision.Action.class, word);
                                    if (action != null) {
                                        requests.add(new ReviewRequest(
                                                action,
                                                row.get("item|id"),
                                                row.get("target"),
                                                row.get("note"),
                                                file.shown() + ":" + row.line()));
                                    } else if (!word.isEmpty()) {
                                        throw new IllegalArgumentException("'" + word + "' is none of "
                                                + List.of(Decision.Action.values())
                                                        .toString()
                                                        .toLowerCase(Locale.ROOT));
                                    }
                                },
                                onFault));
        return requests;
    }
}
