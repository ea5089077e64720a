package org.climgraph.schema;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/**
 * The text of an ontology and its shapes.
 *
 * @param contents by path, such as {@code ontology/climate.ttl}, in path order
 */
public record SchemaFiles(Map<String, String> contents) {
    private static final String ONTOLOGY = "ontology";
    private static final String SHAPES = "shapes";
    private static final String INTEGRITY = SHAPES + "/integrity";
    private static final String CATALOG = "catalog-v001.xml";
    private static final Pattern RDF_FILE = Pattern.compile("(?i)[^.].*\\.(ttl|nt|owl|rdf)");

    public SchemaFiles {
        contents = Collections.unmodifiableSortedMap(new TreeMap<>(contents));
    }

    /** The files that the build put beside the classes. */
    public static SchemaFiles builtIn() {
        try {
            Path code = Path.of(SchemaFiles.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(code)) {
                return read(code.resolve("org/climgraph"));
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return read(jar.getPath("org/climgraph"));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the built-in schema", e);
        }
    }

    /** The RDF files and the Protégé catalog under {@code ontology/} and {@code shapes/} of a folder. */
    public static SchemaFiles read(Path dir) {
        Map<String, String> contents = new TreeMap<>();
        for (String folder : List.of(ONTOLOGY, SHAPES)) {
            List<Path> files = list(dir.resolve(folder));
            if (files.stream().noneMatch(file -> isRdf(file.getFileName().toString()))) {
                throw new InputException(dir + ": no .ttl, .nt, .owl or .rdf file in " + folder + "/");
            }
            files.forEach(file -> contents.put(dir.relativize(file).toString().replace('\\', '/'), text(file)));
        }
        return new SchemaFiles(contents);
    }

    /** A hash of the paths and contents. */
    public String version() {
        return Ids.hash(contents.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new));
    }

    Model ontology() {
        return parse(path -> path.startsWith(ONTOLOGY + "/"));
    }

    /** The licences and guards. */
    Model candidateShapes() {
        return parse(path -> path.startsWith(SHAPES + "/") && !path.startsWith(INTEGRITY));
    }

    Model integrityShapes() {
        return parse(path -> path.startsWith(INTEGRITY));
    }

    private Model parse(Predicate<String> wanted) {
        Model model = ModelFactory.createDefaultModel();
        contents.forEach((path, text) -> {
            if (wanted.test(path) && isRdf(path)) {
                RdfFiles.parse(path, text, model.getGraph());
            }
        });
        return model;
    }

    private static boolean isRdf(String name) {
        return RDF_FILE.matcher(name).matches();
    }

    private static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> isRdf(file.getFileName().toString()) || file.endsWith(CATALOG))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder + ": cannot be listed: " + e.getMessage(), e);
        }
    }

    private static String text(Path file) {
        try {
            // The version must not depend on which editor or checkout wrote the file.
            return Files.readString(file).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
        } catch (CharacterCodingException e) {
            throw new InputException(file + ": not UTF-8 text", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read", e);
        }
    }
}
