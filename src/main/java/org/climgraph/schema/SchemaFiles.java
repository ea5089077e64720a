package org.climgraph.schema;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;

/**
 * The text of an ontology and its shapes.
 *
 * @param contents by path, such as {@code ontology/climate.ttl}, in path order
 */
public record SchemaFiles(Map<String, String> contents) {
    private static final String ONTOLOGY = "ontology";
    private static final String SHAPES = "shapes";
    private static final String INTEGRITY = SHAPES + "/integrity";
    private static final String BASE = "built-in/";
    private static final long MAX_BYTES = 64L << 20;
    private static final String CATALOG = "catalog-v001.xml";
    private static final Pattern RDF_FILE = Pattern.compile("(?i)[^.].*\\.(ttl|nt|owl|owx|ofn|rdf)");

    public SchemaFiles {
        contents = Collections.unmodifiableSortedMap(new TreeMap<>(contents));
    }

    /** The files that the build put beside the classes. */
    public static SchemaFiles builtIn() {
        Map<String, String> contents = new TreeMap<>();
        for (String folder : List.of(ONTOLOGY, SHAPES)) {
            Classpath.texts(SchemaFiles.class, "/org/climgraph/" + folder + "/")
                    .forEach((path, text) -> contents.put(folder + "/" + path, text));
        }
        return new SchemaFiles(contents);
    }

    /** The RDF files and the Protégé catalog under {@code ontology/} and {@code shapes/} of a folder. */
    public static SchemaFiles read(Path dir) {
        if (!Files.exists(dir)) {
            throw new InputException(dir + ": no such folder");
        }
        Map<String, String> contents = new TreeMap<>();
        for (String folder : List.of(ONTOLOGY, SHAPES)) {
            List<Path> files = list(dir.resolve(folder));
            if (files.stream().noneMatch(file -> isRdf(file.getFileName().toString()))) {
                throw new InputException(dir + ": no .ttl, .nt, .owl or .rdf file in " + folder + "/");
            }
            files.forEach(file -> contents.put(dir.relativize(file).toString().replace('\\', '/'), text(file)));
        }
        return new SchemaFiles(contents).onBase();
    }

    /** One ontology file, with no shapes. */
    static SchemaFiles ofOntology(Path file) {
        String name = String.valueOf(file.getFileName());
        return new SchemaFiles(Map.of(ONTOLOGY + "/" + name + (isRdf(name) ? "" : ".owl"), text(file))).onBase();
    }

    /**
     * An ontology that is no edited copy of the built-in one still needs its terms for claims, evidence and the
     * vocabulary. They become part of the schema, so that a newer program does not change it unasked.
     */
    private SchemaFiles onBase() {
        Model own = ontology();
        if (own.contains(own.createResource(Terms.cg("Claim")), RDFS.label)) {
            return this;
        }
        Map<String, String> all = new TreeMap<>(contents);
        builtIn().contents.forEach((path, text) -> {
            if (path.startsWith(INTEGRITY) || (path.startsWith(ONTOLOGY) && isRdf(path))) {
                all.put(BASE + path, text);
            }
        });
        return new SchemaFiles(all);
    }

    /** Writes the files that are the user's to edit, and gives their paths. It overwrites none. */
    public List<Path> write(Path dir) {
        for (String folder : List.of(ONTOLOGY, SHAPES)) {
            if (!list(dir.resolve(folder)).isEmpty()) {
                throw new InputException(dir + ": has files in " + folder + "/ already; name a new folder");
            }
        }
        List<Path> written = new ArrayList<>();
        try {
            for (Map.Entry<String, String> file : contents.entrySet()) {
                if (!file.getKey().startsWith(BASE)) {
                    Path path = dir.resolve(file.getKey());
                    Files.createDirectories(path.getParent());
                    written.add(Files.writeString(path, file.getValue(), StandardOpenOption.CREATE_NEW));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return written;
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

    /** The built-in ontology beneath a user's own; empty if the schema is whole in itself. */
    Model base() {
        return parse(path -> path.startsWith(BASE + ONTOLOGY));
    }

    /** The first of the user's files that says anything of a term. */
    Optional<String> declaring(String iri) {
        return contents.keySet().stream()
                .filter(path -> path.startsWith(ONTOLOGY + "/"))
                .filter(path -> parse(path::equals).contains(ResourceFactory.createResource(iri), RDF.type))
                .findFirst();
    }

    /** Whether a Protégé catalog leads from the IRI to a file of this schema. */
    boolean catalogues(String iri) {
        return contents.entrySet().stream()
                .filter(file -> file.getKey().endsWith(CATALOG))
                .anyMatch(file -> Pattern.compile("<uri\\s[^>]*>")
                        .matcher(file.getValue())
                        .results()
                        .map(MatchResult::group)
                        .filter(entry -> entry.contains("name=\"" + iri + "\""))
                        .map(entry -> entry.replaceFirst("(?s).*\\suri=\"(?:\\./)?([^\"]*)\".*", "$1"))
                        .anyMatch(name ->
                                contents.containsKey(file.getKey().replace(CATALOG, name.replace("%20", " ")))));
    }

    public boolean sameIntegrityShapes(SchemaFiles other) {
        return integrityTexts().equals(other.integrityTexts());
    }

    private List<String> integrityTexts() {
        return contents.keySet().stream()
                .filter(SchemaFiles::isIntegrity)
                .map(contents::get)
                .toList();
    }

    private static boolean isIntegrity(String path) {
        return path.startsWith(INTEGRITY) || path.startsWith(BASE + INTEGRITY);
    }

    /** The licences and guards. */
    Model candidateShapes() {
        return parse(path -> path.startsWith(SHAPES + "/") && !path.startsWith(INTEGRITY));
    }

    Model integrityShapes() {
        return parse(SchemaFiles::isIntegrity);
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
            if (Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": larger than " + (MAX_BYTES >> 20) + " MB");
            }
            // The version must not depend on which editor or checkout wrote the file.
            return Files.readString(file).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": no such file", e);
        } catch (CharacterCodingException e) {
            throw new InputException(file + ": not UTF-8 text", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read", e);
        }
    }
}
