package org.climgraph.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The generated papers and stores, which are kept between runs; a part's scratch folder; and the timing of commands. */
final class Workspace implements AutoCloseable {
    /** The root of the clone. */
    static final Path ROOT = Path.of(System.getProperty("climgraph.root", "."));

    private final Path folder;
    private final int length;
    private final String heap;
    private final Path scratch;

    Workspace(Path folder, int length, String heap) {
        this.folder = folder;
        this.length = length;
        this.heap = heap;
        this.scratch = folder.resolve("scratch-" + ProcessHandle.current().pid());
    }

    /** A path that is deleted when the part ends. */
    Path scratch(String name) throws IOException {
        return Files.createDirectories(scratch).resolve(name);
    }

    GeneratedPapers generator() throws IOException {
        return new GeneratedPapers(length);
    }

    /** A folder of generated papers. A smaller one holds the first papers of a larger one. */
    Path papers(int count) throws IOException {
        Path papers = kept("papers", count);
        if (!Files.exists(papers)) {
            Files.move(generator().write(scratch("papers"), 0, count, 0), papers);
        }
        return papers;
    }

    /** The store of those papers, with a catalogue, ESGF records and OpenAlex works. Change only a {@link #copy}. */
    Path store(int count) throws IOException, InterruptedException {
        if (!Files.exists(kept("kg", count))) {
            rebuild(count);
        }
        return kept("kg", count);
    }

    /** Makes that store afresh, and gives the time of its {@code build}. */
    Time rebuild(int count) throws IOException, InterruptedException {
        Path papers = papers(count);
        Path store = scratch("new-kg");
        GeneratedMetadata metadata = new GeneratedMetadata(new Names());
        run("import", "datasets", metadata.catalogue(scratch("catalogue.csv")), "--store", store);
        run("import", "esgf", metadata.holdings(scratch("holdings.jsonl")), "--store", store);
        Time build = run("build", papers, "--store", store);
        run("import", "openalex", metadata.works(scratch("works.jsonl"), count), "--store", store);
        FileUtils.deleteDirectory(kept("kg", count).toFile());
        Files.move(store, kept("kg", count));
        return build;
    }

    /** A scratch copy of a store, whose files keep their holes and times so that its database is trusted. */
    synchronized Path copy(Path store, String name) throws IOException, InterruptedException {
        Path copy = scratch(name);
        FileUtils.deleteDirectory(copy.toFile());
        time(List.of("cp", "-a", store.toString(), copy.toString()));
        return copy;
    }

    /** Times the launcher with these arguments. */
    Time run(Object... arguments) throws IOException, InterruptedException {
        return time(climgraph(arguments));
    }

    static List<String> climgraph(Object... arguments) {
        return Stream.concat(Stream.of(ROOT.resolve("climgraph")), Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    /** A JVM with the benchmark's heap, and its classes before the given jars. */
    List<String> java(List<String> options, List<Path> jars, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Xmx" + heap);
        command.addAll(options);
        StringBuilder classPath =
                new StringBuilder(ROOT.resolve("target/benchmark").toString());
        jars.forEach(jar -> classPath.append(File.pathSeparator).append(jar));
        command.addAll(List.of("-cp", classPath.toString(), main.getName()));
        Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
        return command;
    }

    /** The product's libraries whose file names start with a match of the expression. */
    static List<Path> libraries(String names) throws IOException {
        try (Stream<Path> jars = Files.list(ROOT.resolve("target/lib"))) {
            return jars.filter(jar -> jar.getFileName().toString().matches("(" + names + ").*"))
                    .sorted()
                    .toList();
        }
    }

    /** A process in which the launcher uses this JDK and the benchmark's heap. */
    ProcessBuilder process(List<String> command) {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment()
                .putAll(Map.of(
                        "JAVA_OPTS", "-Xmx" + heap, "JAVA_HOME", System.getProperty("java.home"), "LC_ALL", "C.UTF-8"));
        return process;
    }

    /** Java cannot tell the CPU time of a process that has ended, so the shell does the timing. */
    Time time(List<String> command) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(List.of("bash", "-c", "TIMEFORMAT='%R %U %S'; time \"$@\"", "bash"));
        timed.addAll(command);
        int exit = process(timed)
                .redirectOutput(output().toFile())
                .redirectError(scratch("errors").toFile())
                .start()
                .waitFor();
        List<String> lines = Files.readAllLines(scratch("errors"));
        if (exit != 0) {
            throw new IllegalStateException(command + " ended with " + exit + ": " + lines);
        }
        double[] seconds = Stream.of(lines.get(lines.size() - 1).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Time(seconds[0], seconds[1] + seconds[2]);
    }

    /** The file with the standard output of the command that was timed last. */
    Path output() throws IOException {
        return scratch("output");
    }

    @Override
    public void close() throws IOException {
        FileUtils.deleteDirectory(scratch.toFile());
    }

    private Path kept(String kind, int count) {
        return folder.resolve(kind + count + (length == 1 ? "" : "x" + length));
    }
}
