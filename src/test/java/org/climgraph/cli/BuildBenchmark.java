package org.climgraph.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** Times a build of a folder of PDFs beside bare PDFBox text extraction. See docs/performance.md. */
public final class BuildBenchmark {
    private static final int ROUNDS = 3;
    private static final String HEAP = "-Xmx1g";

    record Time(double wall, double cpu) {}

    private BuildBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length != 1) {
            System.err.println("Give one folder of PDFs, and run this from the root of the clone.");
            System.exit(2);
        }
        Path scratch = Files.createTempDirectory("climgraph-benchmark");
        Path store = scratch.resolve("kg");
        List<String> build = List.of("./climgraph", "build", args[0], "--store", store.toString());
        // Not timed: it makes the jar and the class archive, and fills the file cache.
        time(build, scratch);

        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("PDFBox", pdfBox(args[0], "-XX:+TieredCompilation"));
        commands.put("PDFBox, quick compiler only", pdfBox(args[0], "-XX:TieredStopAtLevel=1"));
        commands.put("build", build);
        commands.put("build again", build);
        Map<String, List<Time>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            delete(store);
            for (Map.Entry<String, List<String>> command : commands.entrySet()) {
                times.computeIfAbsent(command.getKey(), name -> new ArrayList<>())
                        .add(time(command.getValue(), scratch));
            }
        }
        delete(scratch);
        print(times);
    }

    /** The first is the baseline. */
    static void print(Map<String, List<Time>> times) {
        List<Time> baseline = times.values().iterator().next();
        System.out.printf(Locale.ROOT, "%-28s %8s %6s %8s %6s%n", "Median", "wall s", "ratio", "CPU s", "ratio");
        times.forEach((name, runs) -> System.out.printf(
                Locale.ROOT,
                "%-28s %8.2f %6.2f %8.2f %6.2f%n",
                name,
                median(runs, Time::wall),
                median(runs, Time::wall) / median(baseline, Time::wall),
                median(runs, Time::cpu),
                median(runs, Time::cpu) / median(baseline, Time::cpu)));
    }

    private static double median(List<Time> runs, ToDoubleFunction<Time> measure) {
        return runs.stream().mapToDouble(measure).sorted().toArray()[runs.size() / 2];
    }

    private static List<String> pdfBox(String folder, String compiler) throws IOException {
        try (Stream<Path> libraries = Files.list(Path.of("target/lib"))) {
            String classPath = libraries
                    .filter(jar -> jar.getFileName().toString().matches("(pdfbox|fontbox|jcl-over|slf4j-api).*"))
                    .map(jar -> File.pathSeparator + jar)
                    .collect(Collectors.joining("", "target/test-classes", ""));
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            return List.of(java, HEAP, compiler, "-cp", classPath, BarePdfBox.class.getName(), folder);
        }
    }

    /** Java cannot tell the CPU time of a process that has ended, so the shell does the timing. */
    static Time time(List<String> command, Path scratch) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(List.of("bash", "-c", "TIMEFORMAT='%R %U %S'; time \"$@\"", "bash"));
        timed.addAll(command);
        Path log = scratch.resolve("log");
        ProcessBuilder process =
                new ProcessBuilder(timed).redirectErrorStream(true).redirectOutput(log.toFile());
        process.environment()
                .putAll(Map.of("JAVA_OPTS", HEAP, "JAVA_HOME", System.getProperty("java.home"), "LC_ALL", "C"));
        int exit = process.start().waitFor();
        List<String> lines = Files.readAllLines(log);
        if (exit != 0) {
            throw new IllegalStateException(command + " failed: " + lines);
        }
        double[] seconds = Stream.of(lines.get(lines.size() - 1).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Time(seconds[0], seconds[1] + seconds[2]);
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path path : walk.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    /** Extracts the text of each PDF, on one thread per core, and does nothing with it. */
    public static final class BarePdfBox {
        private BarePdfBox() {}

        public static void main(String[] args) throws Exception {
            ExecutorService pool =
                    Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
            try (Stream<Path> files = Files.list(Path.of(args[0]))) {
                long characters = 0;
                List<Callable<Integer>> tasks = files.sorted()
                        .<Callable<Integer>>map(file -> () -> length(file))
                        .toList();
                for (Future<Integer> length : pool.invokeAll(tasks)) {
                    characters += length.get();
                }
                System.out.println(characters + " characters");
            } finally {
                pool.shutdown();
            }
        }

        private static int length(Path file) {
            try (PDDocument pdf = Loader.loadPDF(Files.readAllBytes(file))) {
                return new PDFTextStripper().getText(pdf).length();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
