package org.climgraph.pipeline.eval;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;

/** Reads the files of a labelled set. */
final class LabelFiles {
    static final Comparator<String> CODE_POINT_ORDER =
            Comparator.comparing(name -> name.codePoints().toArray(), Arrays::compare);
    private static final ObjectMapper JSON = new ObjectMapper();

    private LabelFiles() {}

    /** A folder's files with this ending, in code-point order of name. */
    static List<Path> in(Path folder, String ending) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder + ": no such folder");
        }
        return InputFiles.children(folder).stream()
                .filter(file -> name(file).endsWith(ending))
                .sorted(Comparator.comparing(LabelFiles::name, CODE_POINT_ORDER))
                .toList();
    }

    /** The file itself, or the one of this name in a folder. */
    static Path file(Path path, String name) {
        return Files.isDirectory(path) ? path.resolve(name) : path;
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** The objects of a file, whether each has a line or they are indented or in an array. */
    static List<JsonNode> objects(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                MappingIterator<JsonNode> values =
                        JSON.readerFor(JsonNode.class).readValues(in)) {
            return values.readAll();
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new InputException(file + line + ": not JSON: " + e.getOriginalMessage(), e);
        }
    }

    static JsonNode parse(String line) throws IOException {
        return JSON.readTree(line);
    }

    static Stream<JsonNode> each(JsonNode parent, String key) {
        return parent.path(key).valueStream();
    }

    /** Empty for null and for a key that is left out. */
    static String text(JsonNode node, String key) {
        return node.hasNonNull(key) ? node.get(key).asText() : "";
    }
}
