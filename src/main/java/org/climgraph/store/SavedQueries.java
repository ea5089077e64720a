package org.climgraph.store;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.climgraph.fetch.Classpath;

/** The queries of {@code queries/}, which the build puts in the jar. */
public final class SavedQueries {
    private static final String FOLDER = "/org/climgraph/queries/";

    private SavedQueries() {}

    /** The query of this name, with or without {@code .rq}. */
    public static Optional<QueryText> named(String name) {
        return Optional.of(name.replaceFirst("\\.rq$", ""))
                .filter(plain ->
                        plain.matches("[\\w-]+") && SavedQueries.class.getResource(FOLDER + plain + ".rq") != null)
                .map(plain -> new QueryText(plain, Classpath.text(SavedQueries.class, FOLDER + plain + ".rq")));
    }

    /** Every query, in the order of their names. */
    public static List<QueryText> all() {
        return Classpath.texts(SavedQueries.class, FOLDER).entrySet().stream()
                .map(file -> new QueryText(FilenameUtils.getBaseName(file.getKey()), file.getValue()))
                .sorted(Comparator.comparing(QueryText::name))
                .toList();
    }
}
